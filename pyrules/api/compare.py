"""Requests from the Compare view."""

from pyrules.analysis.compare import curve, everyday_contests, profile, profile_basis, translate
from pyrules.analysis.margins import margin_bars
from pyrules.api.charts import bar_json
from pyrules.api.shapes import Json, chance_json, contest_json, odds_json, read_contest, read_game
from pyrules.api.slicing import after_counting, in_slices
from pyrules.contest import Contest
from pyrules.wording import points, signed


def op_overlay(left: Json, right: Json) -> list[list[Json]]:
    both = [read_contest(left).odds, read_contest(right).odds]
    return [[bar_json(bar) for bar in margin_bars(odds, alongside=both)] for odds in both]


def op_translate(contest: Json, into: Json, start: int) -> Json:
    now, game = read_contest(contest), read_game(into)

    def answer() -> Json:
        found = translate(now.game, now.actor, now.opponent, game)
        return {
            "contest": contest_json(found.contest),
            "odds": odds_json(found.contest.odds),
            "gaps": {
                "win": points(found.win_gap),
                "tie": points(found.tie_gap),
                "lose": points(found.lose_gap),
                "margin": signed(found.margin_gap, 2).replace("-", "−"),
            },
        }

    needed = everyday_contests(game)
    return after_counting(needed, len(needed), start, answer)


def op_curve(contest: Json, start: int) -> Json:
    now = read_contest(contest)

    def point(item: tuple[int, Contest]) -> Json:
        advantage, at = item
        return {"advantage": advantage, "sides": str(at), "win": chance_json(at.odds.win)}

    return in_slices(list(curve(now.game, now.actor, now.opponent).items()), start, point)


def op_profile(game: Json) -> Json:
    mechanic = read_game(game)
    return {"basis": profile_basis(mechanic), "figures": profile(mechanic).as_text()}
