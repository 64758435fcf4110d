"""Requests that open and make links."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from pyrules import chat
from pyrules.api.convert import contest_json, labels_json, read_contest, read_game, summary_json
from pyrules.api.fights import fight_line, fight_view_json
from pyrules.api.rolls import roll_json
from pyrules.api.scenes import attack_json, cast_json, cast_line, group_json, round_json
from pyrules.api.sealed import sealed_json
from pyrules.core.labels import Labels
from pyrules.core.work import Work
from pyrules.games.contest import Contest
from pyrules.links.codec import FORMATS, from_link, to_link
from pyrules.links.finding import links_in, unseal
from pyrules.links.shareable import Challenge, CompareView, FightView, OddsView, Shareable
from pyrules.registry import describe
from pyrules.scenes.attacks import Attack
from pyrules.scenes.cast import Cast
from pyrules.scenes.groups.rolls import GroupRoll
from pyrules.scenes.rounds import Round
from pyrules.sealed import Answer, Offer, Proof
from pyrules.text.parsing import parse_percentage

if TYPE_CHECKING:
    from pyrules.api import shapes
    from pyrules.scenes.records import Rolled


def op_open(link: str) -> Work[shapes.Opened]:
    match item := from_link(link):
        case Challenge():
            # The player's side starts at the typical level, which gives nothing away.
            contest = Contest(item.game, item.game.scale.typical, item.opponent)
            return {
                "kind": "challenge",
                "summary": (yield from summary_json(contest)),
                "hidden": item.hidden,
                "labels": labels_json(item.labels),
                "line": str(item),
                "link": to_link(item),
            }
        case OddsView():
            view: shapes.OddsSettings = {
                "reading": cast("shapes.Reading", item.reading),
                "measure": cast("shapes.Measure", item.measure),
                "large_table": item.large_table,
                "target": str(item.target),
            }
            return {
                "kind": "odds",
                "summary": (yield from summary_json(item.contest)),
                "view": view,
            }
        case CompareView():
            left, right = contest_json(item.left), contest_json(item.right)
            return {"kind": "compare", "left": left, "right": right, "note": item.note}
        case FightView():
            return fight_view_json(item)
        case Offer() | Answer() | Proof():
            return (yield from sealed_json(item))
        case Cast():
            return {"kind": "cast", "members": cast_json(item)}
        case Attack():
            return (yield from attack_json(item))
        case Round():
            return (yield from round_json(item))
        case GroupRoll():
            return (yield from group_json(item))
        case _:
            return (yield from roll_json(item))


def op_find_links(text: str) -> list[shapes.Shared]:
    """Each different link in a message. Its last must open, since that is likeliest the news."""
    last = unseal(text, FORMATS)
    links = dict.fromkeys(
        [*(each.text for each in links_in(text, FORMATS) if each.is_intact), last]
    )
    return [{"link": link, "line": _told(from_link(link))} for link in links]


def op_roll_text(link: str) -> shapes.RollText:
    roll = cast("Rolled", from_link(link))
    return {"text": chat.text(roll), "markdown": chat.markdown(roll), "bbcode": chat.bbcode(roll)}


def op_challenge_link(
    game: shapes.Game, opponent: str, hidden: bool, labels: shapes.LabelsInput
) -> shapes.Shared:
    challenge = Challenge(read_game(game), opponent, hidden=hidden, labels=Labels(**labels))
    return _shared(challenge)


def op_odds_link(contest: shapes.ContestInput, view: shapes.OddsSettings) -> shapes.Shared:
    now, target = read_contest(contest), parse_percentage(view["target"], "target")
    shown = OddsView(now, view["reading"], view["measure"], view["large_table"], target)
    return _shared(shown)


def op_compare_link(
    left: shapes.ContestInput, right: shapes.ContestInput, note: str
) -> shapes.Shared:
    return _shared(CompareView(read_contest(left), read_contest(right), note))


def _shared(item: Shareable) -> shapes.Shared:
    return {"link": to_link(item), "line": _told(item)}


def _told(item: Shareable) -> str:
    if isinstance(item, OddsView):
        return f"Odds for {_named(item.contest)}"
    if isinstance(item, CompareView):
        compared = f"{_named(item.left)} beside {_named(item.right)}"
        return f"{item.note}: {compared}" if item.note else compared
    if isinstance(item, FightView):
        return fight_line(item)
    return cast_line(item) if isinstance(item, Cast) else str(item).partition("\n")[0]


def _named(contest: Contest) -> str:
    return f"{describe(contest.game)} {contest}"
