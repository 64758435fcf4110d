"""Requests from the Rules view."""

from typing import TypedDict

from pyrules.analysis.claim_checks import IN_WORDS, Claim, Verdict, claims_about_work, claims_work
from pyrules.core.checks import check_one_of
from pyrules.core.options import Source
from pyrules.core.work import Work, paced
from pyrules.games.contest import Contest
from pyrules.games.high_roll.game import HighRoll
from pyrules.page.lessons import GUIDES, Example
from pyrules.page.play import RollJson
from pyrules.page.request import request
from pyrules.records.kinds.compare_view import CompareView
from pyrules.records.kinds.odds_view import OddsView
from pyrules.records.kinds.roll.page import roll_json
from pyrules.records.links import to_link
from pyrules.records.page_json.contests import GameJson, WordedJson, game_from


class PointJson(TypedDict):
    source: Source
    text: str
    reason: str


class ExampleJson(TypedDict):
    caption: str
    roll: RollJson


class GuideJson(TypedDict):
    credit: str
    points: list[PointJson]
    examples: list[ExampleJson]


@request(may_retry=True)
def op_guide(key: str) -> GuideJson:
    check_one_of("key", key, list(GUIDES))
    guide = GUIDES[key]
    return {
        "credit": guide.credit,
        "points": [
            {"source": source, "text": text, "reason": reason}
            for source, text, reason in guide.points
        ],
        "examples": list(map(_example_json, guide.examples)),
    }


def _example_json(example: Example) -> ExampleJson:
    caption, game, actor, opponent, ours, theirs = example
    drawn = roll_json(game.resolve(actor, opponent, ours, theirs))
    return {"caption": caption, "roll": drawn}


class ClaimJson(TypedDict):
    about: str
    claim: WordedJson
    verdict: Verdict
    finding: str
    contest: str
    link: str


@request(may_retry=True)
def op_claims(games: list[GameJson] | None) -> Work[list[ClaimJson]]:
    """Every claim, or only those that bear on these games."""
    work = claims_about_work(*map(game_from, games)) if games else claims_work()
    return (yield from paced((yield from work), _claim_json))


def _claim_json(claim: Claim) -> ClaimJson:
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
