"""What a player calls out after throwing alone, and why the dice read so."""

from pyrules.core.judgement import Group, LoneReading
from pyrules.core.side import Side
from pyrules.text.explanations import named_group, with_article, with_minus
from pyrules.text.wording import count_of


def call(reading: LoneReading) -> str:
    """Such as "8, 4, 2", "Total 13" or "Natural 6, total 15"."""
    first = reading.groups[0]
    if first.added is None:
        return ", ".join(str(group.value) for group in reading.groups)
    if reading.effect:
        return f"Natural {first.dice[0].face}, total {first.value}"
    return f"Total {first.value}"


def explanation(side: Side, reading: LoneReading) -> str:
    """Each rule that made the call differ from the bare faces."""
    if reading.groups[0].added is None:
        return _about_pool(side, reading.groups)
    return _about_total(reading)


def _about_pool(pool: Side, groups: tuple[Group, ...]) -> str:
    dice = [die for group in groups for die in group.dice]
    sentences = []
    if pool.level == 0:
        sentences.append(
            f"At {with_minus(pool.text)}, the {dice[0].face} counts as {dice[0].value}."
        )
    elif any(die.value != die.face for die in dice):
        sentences.append(with_minus(f"The {pool.modifier:+} modifier is counted in."))
    if bonus := [die for die in dice if die.extra]:
        sentences.append(f"The throw earned {count_of(len(bonus), 'bonus die', 'bonus dice')}.")
    if len(groups[0].dice) > 1:
        sentences.append(f"The top value is {named_group(groups[0])}.")
    return " ".join(sentences) or "Call them out from the highest down."


def _about_total(reading: LoneReading) -> str:
    (total,) = reading.groups
    face = with_article(total.dice[0].face)
    faces = " + ".join(str(die.face) for die in total.dice)
    sentences = [f"Threw {faces}, plus a force of {total.added}."]
    if len(total.dice) > 1:
        sentences.append("The top face exploded.")
    if reading.effect:
        unless = "whatever the GM throws"
        if reading.can_be_matched:
            unless = f"unless the GM throws {face} too"
        sentences.append(f"{face.capitalize()} {reading.effect}, {unless}.")
    return " ".join(sentences)
