"""Settling thousands of stored rolls, of which only the outcomes are wanted."""

from pyrules.core.dice import Faces
from pyrules.core.judgement import leader
from pyrules.core.side import Role, Side
from pyrules.games.contest import Contest
from pyrules.games.high_roll import rules
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Result
from pyrules.games.tales import rules as tales
from pyrules.games.tales.game import Tales

_UNTOLD = {"actor_groups": (), "opponent_groups": (), "explanation": "", "story": ""}


class Skimmer:
    """For one contest. Its results may lack their groups, explanation and story."""

    def __init__(self, contest: Contest) -> None:
        self._game, self._actor, self._opponent = contest.game, contest.actor, contest.opponent
        self._known = {**_UNTOLD, **vars(contest), "throw_again": False}

    def settle(self, ours: Faces, theirs: Faces, **undecided: object) -> Result:
        """`undecided` are the fields that the dice have no say in, such as the labels."""
        # `Result`'s own checks would take longer than all the rest.
        result = object.__new__(Result)
        winner, margin = self._outcome(ours, theirs)
        if winner:
            vars(result).update(self._known, actor_faces=ours, opponent_faces=theirs)
            vars(result).update(undecided, winner=winner, margin=margin)
        else:
            in_full = self._game.resolve(self._actor, self._opponent, ours, theirs)
            vars(result).update(vars(in_full), **undecided)
        return result

    def _outcome(self, ours: Faces, theirs: Faces) -> tuple[Role | None, int]:
        """There is no winner for a tie, a rare throw or a fault of any kind."""
        game, actor, opponent = self._game, self._actor, self._opponent
        if type(game) is HighRoll:
            our_values, their_values = _values(game, actor, ours), _values(game, opponent, theirs)
            if our_values and their_values:
                lead = rules.lead_of(our_values, their_values, game.leftover)[1]
                return leader(lead), abs(lead)
        elif type(game) is Tales and _is_one_die(game, ours) and _is_one_die(game, theirs):
            our_luck = tales.fortune("actor", ours[0], game.sides, game.luck)
            their_luck = tales.fortune("opponent", theirs[0], game.sides, game.luck)
            lead = ours[0] + actor.level - theirs[0] - opponent.level
            return tales.outcome(lead, our_luck - their_luck)
        return None, 0


def _is_one_die(game: Tales, faces: Faces) -> bool:
    is_a_face = len(faces) == 1 and 1 <= faces[0] <= game.sides
    return is_a_face and not tales.explodes(faces, game.sides, game.luck)


def _values(game: HighRoll, pool: Side, faces: Faces) -> list[int]:
    """High to low, with the sixes merged. Empty unless it is a whole throw with no bonus due."""
    top, ranked = game.sides, sorted(faces, reverse=True)
    if len(ranked) != rules.dice_in(pool) or ranked[0] > top or ranked[-1] < 1:
        return []
    if pool.modifier or not pool.level:
        ranked = sorted(rules.values_of(pool, faces, top, game.modifiers), reverse=True)
    if game.sixes != "off" and (sixes := ranked.count(top)):
        return [top + sixes - 1, *ranked[sixes:]] if sixes < len(ranked) else []
    return ranked
