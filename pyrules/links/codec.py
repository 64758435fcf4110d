"""Each kind of link, to and from its fields."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pyrules import plain
from pyrules.contest import Contest
from pyrules.errors import LinkError, RulesError, refusal
from pyrules.labels import Labels
from pyrules.links import fields as field
from pyrules.links.envelope import damaged, pack, seal, unpack, unseal
from pyrules.links.shareable import Challenge, CompareView, OddsView
from pyrules.result import Result
from pyrules.sides import Role

Shareable = Result | plain.Throw | Challenge | OddsView | CompareView

_BY_HAND: dict[str, tuple[Role, ...]] = {
    "t": (),
    "a": ("actor",),
    "o": ("opponent",),
    "h": ("actor", "opponent"),
}
_BY_HAND_CODES = {roles: code for code, roles in _BY_HAND.items()}


def to_link(item: Shareable) -> str:
    """The text after "#" that opens a roll, a throw, a challenge or a view.

    >>> from pyrules import HighRoll
    >>> to_link(HighRoll().resolve("4d", "3d", "5421", "544"))
    'r1.h.fws.4.3.5421.544.h.7eUvZA'
    """
    return seal(*_write(item))


def from_link(link: str) -> Shareable:
    """What a fragment or whole URL holds. A cut or altered link raises LinkError."""
    kind, fields = unseal(link)
    if kind not in _READERS:
        raise field.unknown("a kind of link")
    try:
        item = _READERS[kind](iter(fields))
    except LinkError:
        raise
    except RulesError as error:
        if error.field.endswith("faces"):
            raise damaged() from error
        raise LinkError(f"This link is past a limit. {error}", "limit") from error
    except (ValueError, LookupError, StopIteration) as error:
        raise damaged() from error
    # There is one spelling for each item, so nothing was skipped or filled in by default.
    if _write(item) != (kind, fields):
        raise damaged()
    return item


def _write(item: Shareable) -> tuple[str, list[str]]:
    match item:
        case Result():
            return "r", [
                *field.write_contest(Contest(item.game, item.actor, item.opponent)),
                field.write_faces(item.actor_faces),
                field.write_faces(item.opponent_faces),
                f"{_BY_HAND_CODES[item.by_hand]}{item.rerolls or ''}",
                *field.write_labels(item.labels),
            ]
        case plain.Throw():
            return "p", [
                field.write_side(item.dice),
                field.write_faces(item.faces),
                "h" if item.by_hand else "t",
                *field.write_labels(Labels(note=item.note)),
            ]
        case Challenge():
            side = field.write_side(item.opponent)
            # Packed, so that a glance at the address bar does not give it away.
            opposition = f"h{pack(side.encode())}" if item.hidden else f"s{side}"
            return "c", [*field.write_game(item.game), opposition, *field.write_labels(item.labels)]
        case OddsView():
            size = "large" if item.large_table else "small"
            settings = [item.reading, item.measure, size, str(item.target)]
            return "o", [*field.write_contest(item.contest), *settings]
        case CompareView():
            return "v", [*field.write_contest(item.left), *field.write_contest(item.right)]
    raise refusal("item", item, "has no link", "a result, a throw, a challenge or a view")


def _read_roll(fields: Iterator[str]) -> Result:
    contest = field.read_contest(fields)
    faces = field.read_faces(next(fields)), field.read_faces(next(fields))
    origin = next(fields)
    labels = field.read_labels(fields)
    result = contest.game.resolve(contest.actor, contest.opponent, *faces, labels=labels)
    return replace(result, by_hand=_BY_HAND[origin[0]], rerolls=abs(int(origin[1:] or 0)))


def _read_throw(fields: Iterator[str]) -> plain.Throw:
    dice, faces = field.read_side(next(fields), plain.SCALE), field.read_faces(next(fields))
    by_hand = next(fields) == "h"
    thrown = plain.throw(dice, faces=faces, note=field.read_labels(fields).note)
    return replace(thrown, by_hand=by_hand)


def _read_challenge(fields: Iterator[str]) -> Challenge:
    game, opposition = field.read_game(fields), next(fields)
    hidden = opposition[0] == "h"
    side = field.read_side(
        unpack(opposition[1:]).decode() if hidden else opposition[1:], game.scale
    )
    return Challenge(game, side, hidden=hidden, labels=field.read_labels(fields))


def _read_odds_view(fields: Iterator[str]) -> OddsView:
    contest = field.read_contest(fields)
    reading, measure, size, target = fields
    return OddsView(contest, reading, measure, size == "large", int(target))


def _read_compare_view(fields: Iterator[str]) -> CompareView:
    return CompareView(field.read_contest(fields), field.read_contest(fields))


_READERS: dict[str, Callable[[Iterator[str]], Shareable]] = {
    "r": _read_roll,
    "p": _read_throw,
    "c": _read_challenge,
    "o": _read_odds_view,
    "v": _read_compare_view,
}
