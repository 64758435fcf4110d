"""The entries after a name: skills with their levels, health and damage."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pyrules.characters.notes.tokens import LEVEL_KINDS, Token, text_of, tokens_in, unquoted
from pyrules.errors import RulesError
from pyrules.games.mechanic import Mechanic
from pyrules.text.notation import in_ranks

_POINTS = r"(?:health|hit|life|body|wound|vitality) ?(?:points?|pts\.?)"
_HEART = "[❤♥]\ufe0f?"
_FULL = rf"(?:max(?:imum|\.)?|full|total|{_HEART})"
HEALTH = rf"(?:{_FULL} )?(?:{_POINTS}|health|h\.?p\.?|hits|life|wounds|{_HEART})"
DAMAGE = r"(?:damage|dmg\.?|dam\.?)"

_LONGEST_ENTRY = 1000
_IN_A_LEVEL = (*LEVEL_KINDS, "sign", "dash", "open", "close")
_VALUE = r"[\d(+-].*?|d[\d%].*?|margin|balance"


class Stat(NamedTuple):
    """A skill, a health or a damage, as typed. Only its shape has been checked so far."""

    kind: Literal["skill", "health", "damage"]
    value: str
    name: str = ""
    damage: str = ""
    """A skill's own."""
    is_unclear: bool = False
    """Whether the number that ends its name might be its level."""


def entries_in(text: str, game: Mechanic) -> list[Stat]:
    return [_entry(part, game) for part in parts_of(text, game)]


def parts_of(text: str, game: Mechanic) -> Iterator[list[Token]]:
    """The tokens of each entry."""
    part: list[Token] = []
    for token in [*_tokens(text, game), Token("comma", 0, 0, "")]:
        if token.kind != "comma":
            part.append(token)
        elif len(text_of(part)) > _LONGEST_ENTRY:
            raise RulesError(f"“{text_of(part)[:30]}…” is too long for a skill.")
        elif part := _trimmed(part):
            yield from _cut_after_levels(part)
            part = []


def _trimmed(part: list[Token]) -> list[Token]:
    """Without the "and" and the full stop of a list that is written as a sentence."""
    while part and part[-1].text == ".":
        part = part[:-1]
    return part[1:] if part[1:] and part[0].text == "and" else part


def _cut_after_levels(part: list[Token]) -> Iterator[list[Token]]:
    """With no comma, an entry ends only at a level that could not be part of a name."""
    start = 0
    for at in range(2, len(part)):
        is_joined = part[at].kind == "slash" or part[at].text.lower() in ("and", "&", ".")
        is_joined |= [token.kind for token in part[at : at + 2]] == ["dash", "word"]
        next_start = at + 1 if is_joined else at
        before, rest = part[start:at], part[next_start:]
        level = level_start(before)
        if not (rest and rest[0].kind in ("word", "quoted", "rank") and level < len(before)):
            continue
        is_label = re.fullmatch(DAMAGE, rest[0].text, re.I) or _labelled(text_of(part[at - 1 :]))
        if (is_label and part[at].text != "and") or (not is_joined and rest[0].kind == "rank"):
            continue
        has_later_colon = any(token.kind == "colon" for token in rest)
        has_colons = before[level - 1].kind == "colon" and has_later_colon
        is_plain = has_colons or any(token.kind in ("close", "dice") for token in before[level:])
        if (is_joined or is_plain) and any(token.kind in LEVEL_KINDS for token in rest):
            yield before
            start = next_start
    yield part[start:]


def level_start(tokens: list[Token]) -> int:
    """Where the closing run of numbers, dice and ranks begins. The first token is always a name."""
    at = len(tokens)
    while at > 1 and tokens[at - 1].kind in _IN_A_LEVEL:
        at -= 1
    while at < len(tokens) and tokens[at].kind in ("close", "dash"):
        at += 1
    run = tokens[at:]
    is_whole = run and run[-1].kind in (*LEVEL_KINDS, "close")
    return at if is_whole and any(token.kind in LEVEL_KINDS for token in run) else len(tokens)


def is_entry(part: list[Token]) -> bool:
    """Whether it has an entry's shape, and not that of a name with entries after it."""
    if _labelled(text_of(part)):
        return True
    skill, _ = _without_damage(part)
    level = level_start(skill)
    if level == len(skill) or skill[level - 1].text == "the":  # As in "Conan the Strong".
        return False
    return all(token.kind != "colon" for token in skill[: level - 1])


def is_level(text: str, game: Mechanic) -> bool:
    """Whether it has the shape of one, and no words."""
    return has_level(text, game) and all(token.kind != "word" for token in _tokens(text, game))


def has_level(text: str, game: Mechanic) -> bool:
    return any(token.kind in LEVEL_KINDS for token in _tokens(text, game))


def _tokens(text: str, game: Mechanic) -> list[Token]:
    return tokens_in(text, dict(game.scale.ranks))


def _labelled(text: str) -> Stat | None:
    """A label before its value or after it, as in "hp: 6" and "6 hp"."""
    labels: dict[Literal["health", "damage"], str] = {"health": HEALTH, "damage": DAMAGE}
    for kind, label in labels.items():
        form = rf"{label}(?: -+ |[ :=]*)({_VALUE}|(?<=[ :=])\S*)?|({_VALUE}) ?{label}"
        if found := re.fullmatch(form, text, re.I):
            return Stat(kind, found[1] or found[2] or "")
    return None


def _without_damage(part: list[Token]) -> tuple[list[Token], str]:
    """A skill's own damage follows its level: "Bow 3 (damage 2d4)" or "Bow 3 / 2d4 dmg"."""
    for at in reversed(range(2, len(part))):
        is_opened = part[at].kind in ("open", "slash")
        own = part[at:]
        if is_opened:
            own = own[1:-1] if part[-1].kind == "close" else own[1:]
        found = _labelled(text_of(own))
        is_apart = is_opened or part[at - 1].end < part[at].start
        skill = _trimmed(part[:at])
        follows_a_level = is_apart and level_start(skill) < len(skill)
        if found and found.kind == "damage" and found.value and follows_a_level:
            return skill, found.value
    return part, ""


def _entry(part: list[Token], game: Mechanic) -> Stat:
    if labelled := _labelled(text_of(part)):
        return labelled
    typed, (skill, damage) = text_of(part), _without_damage(part)
    starts = [at for at in range(level_start(skill), len(skill)) if skill[at].kind != "dash"]
    if not starts:
        _check_is_one(skill, typed)
        example = game.scale.side(game.scale.typical).level
        raise RulesError(f"“{typed}” needs a name and a level, like “Melee {example}”.")
    # A name may end in a number, so the level starts at the first place from which it can be read.
    refusals = []
    for at in starts:
        if at > starts[0] and _is_within_a_level(skill, at):
            continue  # That would tear "3d + 9" in two.
        try:
            value = level_of(text_of(skill[at:]), game)
        except RulesError as refused:
            refusals.append(refused)
            continue
        if re.search(r"(?i)^(\d+) ?\((?!\1d)\d*d", text_of(skill[at:])):
            raise _two_levels(typed)  # The brackets could hold the level, or the damage.
        return _named(skill[:at], skill[at:], typed, game)._replace(value=value, damage=damage)
    raise RulesError(f"{text_of(_undivided(skill[: starts[0]]))}: {refusals[0].sentence}")


def _is_within_a_level(skill: list[Token], at: int) -> bool:
    is_summed = skill[at].kind == "sign" and skill[at - 1].kind != "number"
    return is_summed or skill[at - 1].kind in ("sign", "open")


def level_of(typed: str, game: Mechanic) -> str:
    """In its plainest spelling. A rank stays a rank, so that it holds on any die."""
    side = game.side(typed)
    return in_ranks(typed, dict(game.scale.ranks)) or side.text


def _undivided(name: list[Token]) -> list[Token]:
    return _undivided(name[:-1]) if name[1:] and name[-1].kind in ("colon", "dash") else name


def _named(words: list[Token], level: list[Token], typed: str, game: Mechanic) -> Stat:
    name = _undivided(words)
    last, is_divided = name[-1], name != words and words[-1].kind == "colon"
    _check_is_one(name[:-1], typed)
    _check_is_one([name[0], *(token for token in name[1:][-1:] if token.kind == "word")], typed)
    could_be_level = last.kind == "number" and float(last.text) <= game.scale.everyday_high
    is_dice = any(token.kind == "dice" for token in level)
    if name[1:] and not is_divided:
        if last.kind in ("dice", "rank") or (could_be_level and is_dice):
            raise _two_levels(typed)
        return Stat("skill", "", text_of(name), is_unclear=could_be_level)
    return Stat("skill", "", unquoted(text_of(name)))


def _two_levels(typed: str) -> RulesError:
    return RulesError(
        f"“{typed}” has two levels. Write damage as in “Melee 3 (damage 1d6)”, "
        "or put a colon after a name that ends in a number."
    )


def _check_is_one(name: list[Token], typed: str) -> None:
    """A name may be any words, so it would swallow an entry whose comma was left out."""
    for token in name[1:]:
        if token.kind in (*LEVEL_KINDS, "colon") or token.text.lower() in ("damage", "dmg", "hp"):
            raise RulesError(
                f"“{typed}” reads as several entries. Put a comma between them, "
                'or "quotes" round a name that has a number in it.'
            )
