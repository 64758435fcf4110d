"""The markup of chats and forums, and a player's own words made safe to set among it."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pyrules.core.judgement import Group

LONGEST_MESSAGE = 2000
"""This is Discord's limit."""


def calling_nobody(words: str) -> str:
    """An unseen space breaks up "@everyone", and Slack's "<!channel>" and "<https://a|b>"."""
    return re.sub("@(?!\u200b)|<(?=[!#]|\\w+:)", "\\g<0>\u200b", words)


def on_one_line(words: str) -> str:
    return calling_nobody(" ".join(re.sub(r"[\x00-\x1f\x7f]", " ", words).split()))


def escape_markdown(words: str) -> str:
    special = r"[\\`*_~|\[\]<>#&$^]|:(?=\S)|^[-+=]|(?<=\d)[.)](?= )"
    return re.sub(special, r"\\\g<0>", on_one_line(words))


def escape_bbcode(words: str) -> str:
    # Forums share no escape, but none reads a tag through an unseen space.
    return on_one_line(words).replace("[", "[\u200b")


def _fits(message: str) -> bool:
    # Some chats count an emoji as two.
    return len(message.encode("utf-16-le", "replace")) // 2 <= LONGEST_MESSAGE


def _packed(pieces: list[str], between: str) -> list[str]:
    messages: list[str] = []
    for piece in pieces:
        if messages and _fits(longer := messages[-1] + between + piece):
            messages[-1] = longer
        else:
            messages.append(piece)
    return messages


class Markup(NamedTuple):
    """How one kind of chat marks text up. `struck`, `decided` and `bold` are templates."""

    escape: Callable[[str], str]
    struck: str
    decided: str
    bold: str
    line_break: str = "\n"

    def heading(self, title: str, note: str) -> str:
        return f"{title}: {self.escape(note)}" if note.strip() else title

    def verdict(self, words: str) -> str:
        return self.bold.format(f"{self.escape(words)}.")

    def messages(self, lines: Iterable[str]) -> list[str]:
        """The lines in as few messages as a chat will take.

        Only a line that is too long by itself is cut, and only at spaces, so a link stays whole.
        """
        pieces = []
        for line in lines:
            pieces += [line] if _fits(line) else _packed(line.split(" "), " ")
        return _packed(pieces, self.line_break)

    def group(self, group: Group) -> str:
        faces = [str(die.face) for die in group.dice]
        if group.added is not None:
            shown = f"{' + '.join([*faces, str(group.added)])} = {group.value}"
        elif faces == [str(group.value)]:
            shown = faces[0]
        else:
            shown = f"{','.join(faces)}→{group.value}"
        if group.fate == "unused":
            return shown
        return (self.struck if group.fate == "cancelled" else self.decided).format(shown)


TEXT = Markup(on_one_line, "({})", "[{}]", "{}")
MARKDOWN = Markup(escape_markdown, "~~{}~~", "**{}**", "**{}**", "  \n")
# Stock phpBB has no [s].
BBCODE = Markup(escape_bbcode, "[color=gray]({})[/color]", "[b]{}[/b]", "[b]{}[/b]")
