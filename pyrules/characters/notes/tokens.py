"""The words, numbers and marks that a line of notes is made of."""

import json
import re
from collections.abc import Collection
from typing import Literal, NamedTuple, cast

from pyrules.errors import RulesError
from pyrules.text.notation import DICE

TokenKind = Literal[
    "quoted", "dice", "number", "rank", "word", "sign", "dash", "open", "close", "colon", "slash",
    "comma", "mark",
]  # fmt: skip
LEVEL_KINDS = ("dice", "number", "rank")

QUOTED = r'"(?:[^"\\]|\\.)*"'
_STYLE = re.compile(r"\*\*|__|\[/?(?:[biu]|list)\]")
_STYLED = re.compile(r"(?<!\w)([*_`])(?=\w)([^*_`]+)\1(?!\w)")
_ANY_DICE = re.sub(r"\?P<\w+>", "?:", DICE)
_TOKEN = re.compile(
    rf"""(?P<quoted>(?<!\\){QUOTED})
    | (?P<dice>(?=\d|[dw]\d)(?-x:{_ANY_DICE})(?!\w))
    | (?P<number>\d+(?:\.\d+)?(?!\w))
    | (?P<word>\w+(?:['’-][^\W\d]\w*)*)
    | (?P<dash>(?<=\s)-+(?=\s)) | (?P<sign>[+-])
    | (?P<open>[(\[{{]) | (?P<close>[)\]}}])
    | (?P<colon>[:=]|\.{{4,}}) | (?P<slash>/) | (?P<comma>[,;|\t、]+|(?<=\s)[·•](?=\s))
    | (?P<mark>\S)""",
    re.IGNORECASE | re.VERBOSE,
)


class Token(NamedTuple):
    kind: TokenKind
    start: int
    end: int
    line: str

    @property
    def text(self) -> str:
        return self.line[self.start : self.end]


def tokens_in(line: str, ranks: Collection[str]) -> list[Token]:
    return [
        Token(
            "rank" if match[0].lower() in ranks else cast(TokenKind, match.lastgroup),
            *match.span(),
            line,
        )
        for match in _TOKEN.finditer(line)
    ]


def unstyled(text: str) -> str:
    """Without the bold, italics and code of Markdown and forums."""
    return _STYLED.sub(r"\2", _STYLE.sub("", text))


def text_of(tokens: list[Token]) -> str:
    """As it was typed, from the first of them to the last."""
    return tokens[0].line[tokens[0].start : tokens[-1].end] if tokens else ""


def unquoted(name: str) -> str:
    """A name that is wholly in straight quotes is taken as it stands, with JSON's escapes."""
    if not re.fullmatch(QUOTED, name):
        return name
    try:
        return str(json.loads(name, strict=False))
    except ValueError as error:
        raise RulesError(f"In {name}, write a backslash twice.") from error
