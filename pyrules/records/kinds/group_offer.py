"""`b`: sealed offers for several players, in one link."""

from dataclasses import replace
from typing import Literal, TypedDict

from pyrules.records.cli_reports import Report
from pyrules.records.kinds.offer import (
    AsksJson,
    SealJson,
    asks_json,
    offer_report,
    read_offer,
    seal_json,
    with_ending,
    write_offer,
)
from pyrules.records.link_spelling import values
from pyrules.records.link_spelling.challenges import split_ending, write_ending
from pyrules.records.link_spelling.envelope import exactly, join_sections, pack, split_sections
from pyrules.records.link_spelling.old_versions import NO_ENDING
from pyrules.records.links import link_of_any_length
from pyrules.records.record_kind import RecordKind
from pyrules.sealed import GroupOffer, Offer
from pyrules.text.terminal import Terminal


class GroupOfferJson(TypedDict):
    kind: Literal["offers"]
    link: str
    line: str
    asks: AsksJson
    seals: list[SealJson]


def write_group_offer(group: GroupOffer) -> list[str]:
    first, *others = group.offers
    seats = ([pack(offer.commitment), *values.write_note(offer.labels.actor)] for offer in others)
    return [*join_sections([write_offer(first), *seats]), *write_ending(None, first.opponent)]


def read_group_offer(fields: list[str]) -> GroupOffer:
    fields, ending = split_ending(fields)
    task, *seats = split_sections(fields, 2)
    first = with_ending(read_offer(task), ending)

    def seated(seat: list[str]) -> Offer:
        commitment, name = exactly(seat, 2)
        labels = replace(first.labels, actor=values.read_note([name]))
        return replace(first, labels=labels, commitment=values.read_bytes(commitment, 32))

    return GroupOffer((first, *map(seated, seats)))


def group_offer_json(group: GroupOffer) -> GroupOfferJson:
    return {
        "kind": "offers",
        "link": link_of_any_length(group),
        "line": str(group),
        "asks": asks_json(group.offers[0]),
        "seals": list(map(seal_json, group.offers)),
    }


def group_offer_report(group: GroupOffer, terminal: Terminal) -> Report:
    reports = [offer_report(offer, terminal) for offer in group.offers]
    lines = [line for report in reports for line in report.lines]
    return Report({"offers": [report.data for report in reports]}, lines)


KIND = RecordKind(
    name="offers",
    record_type=GroupOffer,
    write_link=write_group_offer,
    read_link=read_group_offer,
    page_json=group_offer_json,
    cli_report=group_offer_report,
    old_versions=[NO_ENDING],
)
