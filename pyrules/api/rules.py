"""Requests from the Rules view."""

from pyrules.analysis.claim_checks import CHECKS, claim
from pyrules.api.rolls import roll_json
from pyrules.api.shapes import Json
from pyrules.api.slicing import in_slices
from pyrules.contest import Contest
from pyrules.guide import GUIDES
from pyrules.high_roll.game import HighRoll
from pyrules.links.codec import to_link
from pyrules.links.shareable import CompareView, OddsView


def op_guide(key: str) -> Json:
    guide = GUIDES[key]
    return {
        "credit": guide.credit,
        "points": [point._asdict() for point in guide.points],
        "examples": [
            {"caption": caption, "roll": roll_json(game.resolve(actor, opponent, ours, theirs))}
            for caption, game, actor, opponent, ours, theirs in guide.examples
        ],
    }


def op_claims(start: int) -> Json:
    def claim_json(place: int) -> Json:
        checked = claim(place)
        contest = checked.contest
        # A yardstick appears in comparisons only.
        view: OddsView | CompareView = (
            OddsView(contest)
            if contest.game.key in GUIDES
            else CompareView(Contest(HighRoll(), contest.actor, contest.opponent), contest)
        )
        return {**checked._asdict(), "contest": str(contest), "link": to_link(view)}

    return in_slices(range(len(CHECKS)), start, claim_json)
