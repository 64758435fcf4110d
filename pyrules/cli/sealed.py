"""The commands about sealed rolls: offer, answer, reveal and check."""

from argparse import Namespace
from dataclasses import asdict
from typing import TypeVar

from pyrules import sealed
from pyrules.cli.games import game_from
from pyrules.cli.report import Report, game_data
from pyrules.cli.results import result_report
from pyrules.cli.terminal import Terminal
from pyrules.core.labels import Labels
from pyrules.errors import LinkError
from pyrules.links.codec import from_link, to_link

_Message = TypeVar("_Message", sealed.Offer, sealed.Answer, sealed.Proof)


def offer(options: Namespace, terminal: Terminal) -> Report:
    labels = Labels(options.player, options.name, options.skill, note=options.task)
    made, secret = sealed.offer(
        game_from(options, options.game), options.opponent, options.hidden, labels=labels
    )
    data, lines = sealed_report(made, terminal)
    kept = ["Keep this back, and reveal it to one answer only:", secret.text]
    return Report(data | {"secret": secret.text}, [*lines, *kept])


def answer(options: Namespace, terminal: Terminal) -> Report:
    task = _opened(options.offer, sealed.Offer)
    return sealed_report(
        sealed.answer(task, options.actor, name=options.name, skill=options.skill), terminal
    )


def reveal(options: Namespace, terminal: Terminal) -> Report:
    return sealed_report(
        sealed.reveal(_opened(options.answer, sealed.Answer), options.secret), terminal
    )


def check(options: Namespace, terminal: Terminal) -> Report:
    proof = _opened(options.proof, sealed.Proof)
    data, lines = sealed_report(proof, terminal)
    if options.answer is None:
        return Report(data | {"matches_answer": None}, lines)
    if _opened(options.answer, sealed.Answer) != proof.answer:
        raise LinkError("This roll was made from another answer than that one. Do not accept it.")
    said = "Verified: these dice come from that answer, and from the challenge as it was sealed."
    return Report(data | {"matches_answer": True}, [*lines[:-1], said])


def _opened(link: str, kind: type[_Message]) -> _Message:
    if not isinstance(item := from_link(link), kind):
        raise LinkError(f"That link is not a sealed {kind.__name__.lower()}.")
    return item


def sealed_report(item: sealed.Offer | sealed.Answer | sealed.Proof, terminal: Terminal) -> Report:
    link = to_link(item)
    if isinstance(item, sealed.Proof):
        data, lines = result_report(item.result, terminal, link)
        caveat = "The link fits together. To be sure of its answer, run: check PROOF ANSWER"
        return Report(data | {"answer": to_link(item.answer)}, [*lines, caveat])
    task = item if isinstance(item, sealed.Offer) else item.offer
    data = game_data(task.game) | {
        "opponent": task.opponent and task.opponent.text,
        "hidden": task.hidden,
    }
    data |= {"labels": asdict(task.labels), "link": link}
    if isinstance(item, sealed.Answer):
        data |= {"actor": item.actor.text, "name": item.name, "skill": item.skill}
    return Report(data, [terminal.quoted(str(item)), f"Link: #{link}"])
