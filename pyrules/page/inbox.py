"""Requests about where challenges stand. The page stores each part as it is given here."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NotRequired, TypedDict, cast

from pyrules.core.work import Work, paced
from pyrules.errors import LinkError, RulesError
from pyrules.page.request import request
from pyrules.records.finding_links import LONGEST_TEXT, links_in
from pyrules.records.links import from_link, is_known, kind_of, to_link
from pyrules.records.sharing import SharedJson, expected, shared_json
from pyrules.sealed import Answer, GroupOffer, Offer, Proof
from pyrules.sealed.copies import ChallengeCopy, HeldCopies
from pyrules.sealed.secret import read_secret
from pyrules.sealed.status import (
    Action,
    ChallengeStatus,
    Message,
    Move,
    after_opening,
    is_listed,
    status_of_copy,
    status_of_link,
)
from pyrules.sealed.trust import Trust, brief


class PartJson(TypedDict):
    """`id` is "gm " or "player ", and the commitment. The rest are links, but for the secret."""

    id: str
    offer: str
    secret: NotRequired[str]
    seen: NotRequired[str]
    seenLater: NotRequired[list[str]]
    answer: NotRequired[str]
    isDraft: NotRequired[bool]
    proof: NotRequired[str]
    otherProof: NotRequired[str]
    isRemoved: NotRequired[bool]


def _part(kept: PartJson) -> ChallengeCopy:
    def message(field: Literal["answer", "proof", "otherProof"], kind: type) -> Any:
        return expected(kept[field], kind, "a sealed link") if kept.get(field) else None

    seen = filter(None, (kept.get("seen"), *kept.get("seenLater", ())))
    return ChallengeCopy(
        offer=expected(kept["offer"], Offer, "a sealed offer"),
        secret=read_secret(kept["secret"]) if "secret" in kept else None,
        seen=tuple(expected(it, Answer, "a sealed answer") for it in seen),
        answer=message("answer", Answer),
        is_draft=kept.get("isDraft", False),
        proof=message("proof", Proof),
        other_proof=message("otherProof", Proof),
        is_removed=kept.get("isRemoved", False),
    )


def _part_json(key: str, part: ChallengeCopy) -> PartJson:
    kept: dict[str, object] = {"id": key, "offer": to_link(part.offer), "isDraft": part.is_draft}
    links = {"answer": part.answer, "proof": part.proof, "otherProof": part.other_proof}
    kept |= {field: to_link(it) for field, it in links.items() if it}
    if seen := list(map(to_link, part.seen)):
        kept |= {"seen": seen[0], "seenLater": seen[1:]}
    return cast(PartJson, kept)


def _ids(link: Message) -> tuple[str, str]:
    answer = link.answer if isinstance(link, Proof) else link
    commitment = (answer.offer if isinstance(answer, Answer) else answer).commitment.hex()
    return f"gm {commitment}", f"player {commitment}"


def _parts(
    held: dict[str, PartJson], link: Message
) -> tuple[ChallengeCopy | None, ChallengeCopy | None]:
    gm, player = (_part(held[key]) if key in held else None for key in _ids(link))
    return gm, player


def _holding(held: dict[str, PartJson], link: Message) -> HeldCopies:
    gm, player = _parts(held, link)
    awaited = _awaited(held) if isinstance(link, Proof) and not (gm or player) else ()
    return HeldCopies(gm, player, tuple(awaited))


def _awaited(held: dict[str, PartJson]) -> Iterator[Answer]:
    for key, kept in held.items():
        is_settled = any(kept.get(it) for it in ("secret", "proof", "otherProof", "isRemoved"))
        # An answer to one's own challenge was only a trial.
        if not is_settled and key.replace("player", "gm") not in held:
            with suppress(RulesError):
                yield from filter(None, [_part(kept).sent])


def _learnt(before: HeldCopies, after: HeldCopies, link: Message) -> list[PartJson]:
    parts = zip(_ids(link), (before.gm, before.player), (after.gm, after.player), strict=True)
    return [_part_json(key, new) for key, old, new in parts if new and new != old]


class FindingJson(TypedDict):
    trust: Trust
    text: str


class StandingJson(TypedDict):
    """`opposition` is the GM's own, and only for them. So are the `others`, which are answers."""

    move: Move
    status: str
    action: Action
    about: SharedJson
    text: str
    finding: FindingJson | None
    opposition: str
    others: list[SharedJson]


def _standing_json(stands: ChallengeStatus, gm: ChallengeCopy | None) -> StandingJson:
    found, secret = stands.finding, gm.secret if gm and gm.offer.hidden else None
    return {
        "move": stands.move,
        "status": stands.status,
        "action": stands.action,
        "about": shared_json(stands.about),
        "text": stands.text,
        "finding": {"trust": found.trust, "text": found.text} if found else None,
        "opposition": " ".join(filter(None, (secret.name, secret.skill, secret.opponent)))
        if secret
        else "",
        "others": [{"link": to_link(it), "line": brief(it)} for it in stands.others],
    }


class OpenedStandingJson(StandingJson):
    """`learnt` are the parts that this link adds to."""

    learnt: list[PartJson]


@request(may_retry=True, urgency="tap")
def op_standing(link: str, held: list[PartJson], pasted: str) -> OpenedStandingJson:
    """`pasted` is any text in which the reader has the answer that was sent."""
    message = from_link(link)
    if not isinstance(message, Offer | Answer | Proof):
        raise LinkError("That is no part of a sealed roll.")
    # Only answers proper: the one inside a proof is no witness to itself.
    answers = [it for it in _opened_links(pasted)[0].values() if isinstance(it, Answer)]
    if pasted.strip() and not answers:
        raise LinkError("There is no whole answer in that. Paste the link that the player sent.")
    before = _holding({it["id"]: it for it in held}, message)
    after = after_opening(before, message)
    stands = _standing_json(status_of_link(after, message, answers), after.gm)
    return {**stands, "learnt": _learnt(before, after, message)}


@request(may_retry=True)
def op_inbox(held: list[PartJson]) -> Work[list[StandingJson | None]]:
    """One for each, or nothing for one that cannot be read."""
    parts = {it["id"]: it for it in held}

    def listed(kept: PartJson) -> StandingJson | None:
        with suppress(RulesError):
            tried = parts.get(kept["id"].replace("gm", "player")) if "secret" in kept else None
            part, trial = _part(kept), _part(tried).answer if tried else None
            return _standing_json(status_of_copy(part, trial), part)
        return None

    return paced(held, listed)


class PastedJson(TypedDict):
    """`taken` are the links that the inbox now lists. `problem` is of those that will not open."""

    links: list[SharedJson]
    taken: list[str]
    learnt: list[PartJson]
    problem: str


@request(may_retry=True, urgency="tap")
def op_paste(text: str, held: list[PartJson]) -> PastedJson:
    """Every different link in a message, with all that they tell of this device's challenges."""
    items, errors = _opened_links(text)
    if not items:
        from_link(text)  # Raises, and says why.
    parts, learnt, taken = {it["id"]: it for it in held}, dict[str, PartJson](), []
    for link, item in items.items():
        # A group's link is listed if any of its offers is.
        for message in item.offers if isinstance(item, GroupOffer) else [item]:
            if isinstance(message, Offer | Answer | Proof):
                before = HeldCopies(*_parts(parts, message))
                after = after_opening(before, message)
                taken += [link] * (is_listed(after, message) and link not in taken)
                for new in _learnt(before, after, message):
                    parts[new["id"]] = learnt[new["id"]] = parts[new["id"]] | new
    count = f"{len(errors)} links" if errors[1:] else "A link"
    problem = f"{count} in that will not open. {errors[-1].sentence}" if errors else ""
    links: list[SharedJson] = [
        {"link": link, "line": kind_of(it).line(it)} for link, it in items.items()
    ]
    return {"links": links, "taken": taken, "learnt": list(learnt.values()), "problem": problem}


def _opened_links(text: str) -> tuple[dict[str, object], list[LinkError]]:
    """What each link holds, and why the rest will not open."""
    if len(text) > LONGEST_TEXT:
        said = f"That has {len(text):,} characters. Paste it in parts of up to {LONGEST_TEXT:,}."
        raise LinkError(said, "limit")
    items, errors = dict[str, object](), dict[str, LinkError]()
    for found in links_in(text, is_known):
        try:
            items[found.text] = from_link(found.text)
        except LinkError as error:
            errors[found.text] = error

    def is_quoted(start: str) -> bool:
        """A reply may show the start of a link that the chat also has whole."""
        is_cut = f"{start}…" in text or f"{start}..." in text
        return is_cut and any(it.startswith(start) for it in items)

    return items, [error for start, error in errors.items() if not is_quoted(start)]
