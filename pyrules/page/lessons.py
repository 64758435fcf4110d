"""Both games taught briefly, with who says so and why. The page's Rules view draws this."""

from typing import NamedTuple

from pyrules.analysis.rulebook.assumptions import CREDITS
from pyrules.core.options import Source
from pyrules.games.high_roll.game import HighRoll
from pyrules.games.mechanic import Mechanic
from pyrules.games.tales.game import Tales


class Point(NamedTuple):
    source: Source
    text: str
    reason: str = ""


class Example(NamedTuple):
    caption: str
    game: Mechanic
    actor: str
    opponent: str
    actor_faces: str
    opponent_faces: str


class Guide(NamedTuple):
    credit: str
    reading: str
    """How to read a roll, in one line."""
    points: tuple[Point, ...]
    examples: tuple[Example, ...]


_HIGH_ROLL = Guide(
    CREDITS[HighRoll.key],
    "Equal pairs cancel, and the ringed pair decides.",
    (
        Point(
            "rule",
            "Throw a d6 for each point of skill. The GM throws dice for the task's difficulty. "
            "3d is a little below average, and ordinary people top out near 6d.",
        ),
        Point(
            "rule",
            "Line both throws up from high to low. Equal pairs cancel. The first unequal pair "
            "picks the winner, and its difference is the Balance.",
        ),
        Point(
            "rule",
            "The Rule of 6: every six past the first adds 1, so three sixes make 8. Throw nothing "
            "but sixes and you get a bonus die, again and again while they are sixes.",
        ),
        Point(
            "rule",
            "With no skill (0d), throw one die and take away 1. It never gets the Rule of 6.",
        ),
        Point(
            "ruling",
            "Sixes merge into one value: 6 6 6 4 2 reads 8 4 2.",
            "Keeping the spare sixes in line would give the same winner and Balance.",
        ),
        Point(
            "ruling",
            "A bonus die is always taken, and the last one joins the throw: 6, 6, 3 reads 7 3.",
            "The draft does not say what becomes of the die that ends the chain, and an extra "
            "die can only help.",
        ),
        Point(
            "ruling",
            "A modifier (−5 to +5) changes each of that side's dice, within 0 to 6. A modified 6 "
            "is a six. Bonus dice are not modified.",
            "The 0d rule needs its exception only if modified sixes count, and the Rule of 6 is "
            "the only stated way past 6. Unmodified bonus dice mean that every chain ends.",
        ),
        Point(
            "variant",
            "Or a modifier changes only the highest die, and the dice are sorted again. With −2, "
            "6 5 2 reads 5 4 2, where changing each die gives 4 3 0.",
            "The draft says only that a modifier raises “the result”, which can be read either "
            "way. Here +1 is worth about one more die, and on each die it is worth far more.",
        ),
        Point(
            "ruling",
            "If every pair cancels, the highest leftover die wins and is the Balance.",
            "It is the highest unmatched die: the missing one counts as 0.",
        ),
        Point(
            "ruling",
            "Named dice, such as “Rope +1d”, are the last ones that the app throws, before any "
            "bonus die. A roll says so if it would have ended otherwise without them.",
            "The draft does not tell dice apart. Tying a name to a place, and not to a face, "
            "favours no result.",
        ),
        Point("ruling", "Ties stand.", "The draft admits ties and does not settle them."),
        Point(
            "variant",
            "Play on any die from d4 to d20. Its top face plays the part of the six: three 10s on "
            "d10s make 12, and bonus dice are d10s.",
            "A reader of the post suggests d10s, for fewer ties.",
        ),
    ),
    (
        Example("The designer's example", HighRoll(), "4d", "3d", "5421", "544"),
        Example("The designer's upset", HighRoll(), "6d", "1d", "443332", "5"),
        Example("Sixes stack", HighRoll(), "5d", "2d", "66642", "65"),
        Example("Bonus dice", HighRoll(), "1d", "3d", "663", "662"),
        Example("A leftover die", HighRoll(), "3d", "2d", "542", "54"),
        Example("No skill, no bonus die", HighRoll(), "0d+1", "1d", "6", "62"),
        Example("A modifier makes sixes", HighRoll(), "2d+1", "2d", "561", "63"),
        Example(
            "The variant on the highest die",
            HighRoll(modifiers="highest"),
            "3d-2",
            "2d",
            "652",
            "53",
        ),
        Example("The variant on d10s", HighRoll(sides=10), "4d", "3d", "10 10 10 4", "10 10 7"),
    ),
)

_TALES = Guide(
    CREDITS[Tales.key],
    "Each die plus its force makes a total, in gold.",
    (
        Point(
            "rule",
            "The actor throws one die and adds the forces for the change. The opponent throws one "
            "and adds the forces against it. The higher total wins, by the difference.",
        ),
        Point(
            "rule",
            "Forces come in five ranks, half a die apart: none, weak, average, strong and "
            "powerful. On a d6 that is +0, +3, +6, +9 and +12. Any die from d4 to d20 works.",
        ),
        Point("rule", "A 1 fails and the top face succeeds, whatever the totals."),
        Point("rule", "Nobody knows the opponent's forces in full before the attempt."),
        Point(
            "ruling",
            "That luck rule is for the actor's die only.",
            "The post promises the weaker side one chance in as many as the die has sides. On "
            "both dice it would be larger, the same at every gap from one step down, and force "
            "would stop mattering.",
        ),
        Point(
            "ruling",
            "When luck picks a winner without the higher total, the margin is 0.",
            "That winner has no lead to measure.",
        ),
        Point("ruling", "Ties stand.", "The post does not settle them."),
        Point(
            "house rule",
            "When luck decides, read it as “Yes, and…” or “No, and…” if the totals agree, and as "
            "“Yes, but…” or “No, but…” if they do not. It never changes the winner.",
            "The post breaks off before its own twist on 1s and top faces, so this one is ours. "
            "You can hide it in Settings.",
        ),
    ),
    (
        Example("Luck beats force", Tales(), "+3", "+9", "6", "4"),
        Example("The favourite slips", Tales(), "+9", "+3", "1", "2"),
        Example("A stalemate", Tales(), "+6", "+6", "4", "4"),
        Example("With exploding dice", Tales(luck="explode"), "+0", "+9", "662", "3"),
    ),
)

GUIDES = {HighRoll.key: _HIGH_ROLL, Tales.key: _TALES}
