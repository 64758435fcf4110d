"""Requests from the Rules view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyrules.analysis.claim_checks import IN_WORDS, Claim, claims_work
from pyrules.api.rolls import roll_json
from pyrules.core.checks import check_one_of
from pyrules.core.work import Work, each, paced
from pyrules.games.contest import Contest
from pyrules.games.high_roll.game import HighRoll
from pyrules.guide.lessons import GUIDES, Example
from pyrules.links.codec import to_link
from pyrules.links.shareable import CompareView, OddsView

if TYPE_CHECKING:
    from pyrules.api import shapes


def op_guide(key: str) -> Work[shapes.Guide]:
    check_one_of("key", key, list(GUIDES))
    guide = GUIDES[key]
    return {
        "credit": guide.credit,
        "points": [
            {"source": source, "text": text, "reason": reason}
            for source, text, reason in guide.points
        ],
        "examples": (yield from each(guide.examples, _example_json)),
    }


def _example_json(example: Example) -> Work[shapes.Example]:
    caption, game, actor, opponent, ours, theirs = example
    roll = yield from roll_json(game.resolve(actor, opponent, ours, theirs))
    return {"caption": caption, "roll": roll}


def op_claims() -> Work[list[shapes.Claim]]:
    return (yield from paced((yield from claims_work()), _claim_json))


def _claim_json(claim: Claim) -> shapes.Claim:
    contest = claim.contest
    # A claim about a yardstick or another die is a claim about how it compares.
    view: OddsView | CompareView = (
        OddsView(contest)
        if contest.game.key in GUIDES and contest.game.die_sides == HighRoll().sides
        else CompareView(Contest(HighRoll(), contest.actor, contest.opponent), contest)
    )
    return {
        "about": claim.about,
        "claim": {"text": claim.claim, "words": IN_WORDS.get(claim.claim, claim.claim)},
        "verdict": claim.verdict,
        "finding": claim.finding,
        "contest": str(contest),
        "link": to_link(view),
    }
