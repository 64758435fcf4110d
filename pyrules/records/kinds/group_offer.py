"""`b`: sealed offers for several players, in one link."""

from dataclasses import replace
from typing import Literal, TypedDict

from pyrules.records.cli_reports import Report
from pyrules.records.kinds import offer
from pyrules.records.link_spelling.envelope import pack
from pyrules.records.link_spelling.fields import exactly, read_bytes, read_note, write_note
from pyrules.records.link_spelling.parts import joined, parted
from pyrules.records.links import to_link
from pyrules.records.record_kind import Kind
from pyrules.sealed import GroupOffer, Offer
from pyrules.text.terminal import Terminal


class GroupOfferJson(TypedDict):
    kind: Literal["offers"]
    link: str
    line: str
    asks: offer.AsksJson
    seals: list[offer.SealJson]


def write(group: GroupOffer) -> list[str]:
    first, *others = group.offers
    seats = ([pack(it.commitment), *write_note(it.labels.actor)] for it in others)
    return joined([offer.write(first), *seats])


def read(fields: list[str]) -> GroupOffer:
    task, *seats = parted(fields, 2)
    first = offer.read(task)

    def seated(seat: list[str]) -> Offer:
        commitment, name = exactly(seat, 2)
        labels = replace(first.labels, actor=read_note([name]))
        return replace(first, labels=labels, commitment=read_bytes(commitment, 32))

    return GroupOffer((first, *map(seated, seats)))


def opened(group: GroupOffer) -> GroupOfferJson:
    return {
        "kind": "offers",
        "link": to_link(group),
        "line": str(group),
        "asks": offer.asks_json(group.offers[0]),
        "seals": list(map(offer.seal_json, group.offers)),
    }


def report(group: GroupOffer, terminal: Terminal) -> Report:
    each = [offer.report(it, terminal) for it in group.offers]
    return Report({"offers": [it.data for it in each]}, [line for it in each for line in it.lines])


KIND = Kind("offers", GroupOffer, [(write, read)], opened, report)
