"""Requests about where challenges stand. The page stores each copy as it is given here."""

import re
from contextlib import suppress
from functools import cache
from typing import NotRequired, TypedDict

from pyrules.core.work import Work, paced
from pyrules.errors import LinkError, RulesError
from pyrules.page.request import request
from pyrules.records.finding_links import LONGEST_TEXT, links_in
from pyrules.records.kind_table import kind_of
from pyrules.records.kinds.proof import list_row
from pyrules.records.links import from_link, from_link_to, to_link
from pyrules.records.page_json.rolls import HistoryRowJson
from pyrules.records.sharing import SharedJson, shared_json
from pyrules.sealed import Answer, GroupOffer, Offer, Proof
from pyrules.sealed.copies import ChallengeCopy, HeldCopies, after_opening, after_pasting
from pyrules.sealed.messages import Message, sealed_side
from pyrules.sealed.secret import read_secret
from pyrules.sealed.status import (
    ChallengeStatus,
    Move,
    NextMove,
    is_listed,
    is_under_wrong_name,
    status_of_copy,
    status_of_link,
)
from pyrules.sealed.trust import Trust, brief, check_proof
from pyrules.text.forces import total_and_forces


class ChallengeCopyJson(TypedDict):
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
    wasSent: NotRequired[str]
    needsCheck: NotRequired[bool]


CopiesById = dict[str, ChallengeCopyJson]


class ProofCheckJson(TypedDict):
    trust: Trust
    text: str


class ChallengeStatusJson(TypedDict):
    """`opponent` is the GM's own until the roll shows it. `others` are answers, for the GM."""

    move: Move
    status: str
    action: NextMove
    about: SharedJson
    text: str
    finding: ProofCheckJson | None
    opponent: str
    others: list[SharedJson]


class InboxRowJson(ChallengeStatusJson):
    """A GM's trial answer is not listed, nor is a draft that was begun under a wrong name."""

    isListed: bool


class ChallengeNewsJson(TypedDict):
    """`learnt` are the copies that some links add to. `rolls` are for History to keep."""

    learnt: list[ChallengeCopyJson]
    rolls: list[HistoryRowJson]


class OpenedStatusJson(ChallengeStatusJson, ChallengeNewsJson):
    pass


class PastedJson(ChallengeNewsJson):
    """`taken` are the links that the inbox now lists. `problem` is of those that will not open."""

    links: list[SharedJson]
    taken: list[str]
    problem: str


@request(may_retry=True, urgency="tap")
def op_challenge_status(link: str, held: list[ChallengeCopyJson], pasted: str) -> OpenedStatusJson:
    """Where this link's challenge stands, given the copies that the device holds.

    `pasted` is any text in which the reader has the answer that was sent.
    """
    message = from_link(link)
    if not isinstance(message, Offer | Answer | Proof):
        raise LinkError("That is no part of a sealed roll.")
    # The answer inside a proof does not count, since it cannot vouch for itself.
    opened, _ = _opened_links(pasted)
    answers = [record for record in opened.values() if isinstance(record, Answer)]
    if pasted.strip() and not answers:
        raise LinkError("There is no whole answer in that. Paste the link that the player sent.")
    copies = {kept["id"]: kept for kept in held}
    before = _copies_of(message, copies)
    if isinstance(message, Proof) and not (before.gm or before.player):
        before = HeldCopies(awaited=_awaited_answers(copies))
    after = after_opening(before, message)
    status = _status_json(status_of_link(after, message, answers), after.gm)
    learnt = _learnt(before, after, message)
    return {**status, "learnt": learnt, "rolls": _own_rolls(after, message)}


@request(may_retry=True)
def op_inbox(held: list[ChallengeCopyJson]) -> Work[list[InboxRowJson | None]]:
    """The status of each copy, or None for one that cannot be read."""
    copies = {kept["id"]: kept for kept in held}
    answered = cache(lambda: _answered_offers(copies))

    def is_worth_listing(key: str, copy: ChallengeCopy) -> bool:
        if copy.secret:
            return True
        if key.replace("player", "gm") in copies:
            return False
        if copy.is_draft:
            return not any(is_under_wrong_name(copy.offer, offer) for offer in answered())
        return True

    def status_of(kept: ChallengeCopyJson) -> InboxRowJson | None:
        # A GM may have tried answering their own challenge on this device.
        tried = copies.get(kept["id"].replace("gm", "player")) if "secret" in kept else None
        try:
            copy = _read_copy(kept)
            trial = _read_copy(tried).answer if tried else None
            status = _status_json(status_of_copy(copy, trial), copy)
        except RulesError:
            return None
        return {**status, "isListed": is_worth_listing(kept["id"], copy)}

    return paced(held, status_of)


@request(may_retry=True, urgency="tap")
def op_paste(text: str, held: list[ChallengeCopyJson]) -> PastedJson:
    """Every different link in a message, with all that they tell of this device's challenges."""
    records, errors = _opened_links(text)
    if not records:
        from_link(text)  # This raises, and says why.
    copies = {kept["id"]: kept for kept in held}
    learnt: CopiesById = {}
    taken: list[str] = []
    chat = [message for record in records.values() for message in _messages_in(record)]
    for link, record in records.items():
        for message in _messages_in(record):
            before = _copies_of(message, copies)
            after = after_pasting(before, message, [] if errors else chat)
            if is_listed(after, message) and link not in taken:
                taken.append(link)
            for news in _learnt(before, after, message):
                copies[news["id"]] = copies[news["id"]] | news
                learnt[news["id"]] = copies[news["id"]]
    # A roll is judged last, since the answer that vouches for it may be later in the paste.
    proofs = [message for message in chat if isinstance(message, Proof)]
    rolls = [row for proof in proofs for row in _own_rolls(_copies_of(proof, copies), proof)]
    problem = ""
    if errors:
        count = "A link" if len(errors) == 1 else f"{len(errors)} links"
        problem = f"{count} in that will not open. {errors[-1].sentence}"
    links: list[SharedJson] = [
        {"link": link, "line": kind_of(record).caption(record)} for link, record in records.items()
    ]
    return {
        "links": links,
        "taken": taken,
        "learnt": list(learnt.values()),
        "rolls": rolls,
        "problem": problem,
    }


def _own_rolls(held: HeldCopies, message: Message) -> list[HistoryRowJson]:
    """The message's roll, if it is a proof that this device's own copy vouches for."""
    if isinstance(message, Proof) and check_proof(held, message).trust == "verified":
        return [list_row(message, to_link(message))]
    return []


def _messages_in(record: object) -> list[Message]:
    """A group's link holds an offer for each player."""
    if isinstance(record, GroupOffer):
        return list(record.offers)
    return [record] if isinstance(record, Offer | Answer | Proof) else []


def _read_copy(kept: ChallengeCopyJson) -> ChallengeCopy:
    def answer_at(link: str | None) -> Answer | None:
        return from_link_to(link, Answer, "a sealed link") if link else None

    def proof_at(link: str | None) -> Proof | None:
        return from_link_to(link, Proof, "a sealed link") if link else None

    seen = [kept.get("seen"), *kept.get("seenLater", ())]
    offer, proof = from_link_to(kept["offer"], Offer, "a sealed offer"), proof_at(kept.get("proof"))
    last_sent: Offer | Proof | None = None
    if was_sent := kept.get("wasSent"):
        last_sent = proof if was_sent == kept.get("proof") else offer
    return ChallengeCopy(
        offer=offer,
        secret=read_secret(kept["secret"]) if "secret" in kept else None,
        seen=tuple(from_link_to(link, Answer, "a sealed answer") for link in seen if link),
        answer=answer_at(kept.get("answer")),
        is_draft=kept.get("isDraft", False),
        proof=proof,
        other_proof=proof_at(kept.get("otherProof")),
        is_removed=kept.get("isRemoved", False),
        last_sent=last_sent,
        needs_check=kept.get("needsCheck", False),
    )


def _copy_json(key: str, copy: ChallengeCopy) -> ChallengeCopyJson:
    kept: ChallengeCopyJson = {"id": key, "offer": to_link(copy.offer), "isDraft": copy.is_draft}
    if copy.secret:
        kept["needsCheck"] = copy.needs_check
    if copy.last_sent:
        kept["wasSent"] = to_link(copy.last_sent)
    if copy.answer:
        kept["answer"] = to_link(copy.answer)
    if copy.proof:
        kept["proof"] = to_link(copy.proof)
    if copy.other_proof:
        kept["otherProof"] = to_link(copy.other_proof)
    if copy.seen:
        kept["seen"] = to_link(copy.seen[0])
        kept["seenLater"] = [to_link(answer) for answer in copy.seen[1:]]
    return kept


def _ids(message: Message) -> tuple[str, str]:
    """The ids under which the GM's copy and the player's are stored."""
    answer = message.answer if isinstance(message, Proof) else message
    offer = answer.offer if isinstance(answer, Answer) else answer
    return f"gm {offer.commitment.hex()}", f"player {offer.commitment.hex()}"


def _copies_of(message: Message, copies: CopiesById) -> HeldCopies:
    gm, player = (_read_copy(copies[key]) if key in copies else None for key in _ids(message))
    return HeldCopies(gm, player)


def _answered_offers(copies: CopiesById) -> list[Offer]:
    """The offers to which this device has sent an answer."""
    offers = []
    for kept in copies.values():
        if "secret" not in kept and not kept.get("isDraft"):
            with suppress(RulesError):
                offers.append(from_link_to(kept["offer"], Offer, "a sealed offer"))
    return offers


def _awaited_answers(copies: CopiesById) -> tuple[Answer, ...]:
    """The answers that this device has sent, and that have had no roll yet."""
    answers = []
    for key, kept in copies.items():
        is_settled = any(kept.get(name) for name in ("secret", "proof", "otherProof", "isRemoved"))
        # An answer to one's own challenge was only a trial.
        if is_settled or key.replace("player", "gm") in copies:
            continue
        with suppress(RulesError):
            if sent := _read_copy(kept).sent:
                answers.append(sent)
    return tuple(answers)


def _learnt(before: HeldCopies, after: HeldCopies, message: Message) -> list[ChallengeCopyJson]:
    """The copies that opening the message has changed."""
    gm_id, player_id = _ids(message)
    changes = ((gm_id, before.gm, after.gm), (player_id, before.player, after.player))
    return [_copy_json(key, new) for key, old, new in changes if new and new != old]


def _status_json(status: ChallengeStatus, gm: ChallengeCopy | None) -> ChallengeStatusJson:
    finding = status.proof_check
    return {
        "move": status.move,
        "status": status.status,
        "action": status.action,
        "about": shared_json(status.about),
        "text": status.text,
        "finding": {"trust": finding.trust, "text": finding.text} if finding else None,
        "opponent": "" if isinstance(status.about, Proof) else _hidden_opponent(gm),
        "others": [{"link": to_link(answer), "line": brief(answer)} for answer in status.others],
    }


def _hidden_opponent(gm: ChallengeCopy | None) -> str:
    if not (gm and gm.secret and gm.offer.hidden):
        return ""
    strength = total_and_forces(sealed_side(gm.offer.game, gm.secret))
    return " ".join(filter(None, (gm.secret.name, gm.secret.skill, strength)))


def _opened_links(text: str) -> tuple[dict[str, object], list[LinkError]]:
    """What each link holds, and why the rest will not open."""
    if len(text) > LONGEST_TEXT:
        said = f"That has {len(text):,} characters. Paste it in parts of up to {LONGEST_TEXT:,}."
        raise LinkError(said, "limit")
    items, errors = dict[str, object](), dict[str, LinkError]()
    for found in links_in(text):
        try:
            items[found.text] = from_link(found.text)
        except LinkError as error:
            errors[found.text] = error

    def is_quoted(start: str) -> bool:
        """A reply may show the start of a link that the chat also has whole."""
        # A link is found without the dots, slashes and hyphens that it was cut off after.
        is_cut = re.search(rf"{re.escape(start)}[./-]*(?:…|\.\.\.)", text) is not None
        return is_cut and any(link.startswith(start) for link in items)

    return items, [error for start, error in errors.items() if not is_quoted(start)]
