"""A scene as the Table shares it: one round as messages for a chat, or the whole as a recap."""

from typing import TypedDict

from pyrules.combat.round import round_title
from pyrules.core.work import Work
from pyrules.errors import RulesError
from pyrules.page.request import request
from pyrules.page.table.open_scene import OpenSceneJson, as_it_stands
from pyrules.page.table.round_log import line_text, lines_in
from pyrules.records.links import link_of_any_length
from pyrules.scene.recap import COLUMNS, recap_work
from pyrules.scene.scene import Scene
from pyrules.text.markup import BBCODE, LONGEST_MESSAGE, MARKDOWN, TEXT, Markup


class RoundMessagesJson(TypedDict):
    """Each form is split into messages that a chat will take. `link` shows its dice."""

    title: str
    link: str | None
    text: list[str]
    markdown: list[str]
    bbcode: list[str]


@request(may_retry=True)
def op_round_messages(scene: OpenSceneJson, number: int, address: str) -> RoundMessagesJson:
    """`address` is the page's own, which a link is added to."""
    shown = as_it_stands(scene)
    state, covered = shown.state, scene["covered"]
    lines, title = lines_in(state, number), round_title(state.name, number)
    texts = [line_text(state, line, covered) for line in lines]
    link = None if covered else _round_link(shown, number)

    def messages(markup: Markup, linked: str) -> list[str]:
        url = linked.format(f"{address}{link}")
        ending = [url] if link and len(url) <= LONGEST_MESSAGE else []
        heading = markup.bold.format(markup.escape(title))
        return markup.messages([heading, *map(markup.escape, texts), *ending])

    return {
        "title": title,
        "link": link,
        "text": messages(TEXT, "{}"),
        "markdown": messages(MARKDOWN, "<{}>"),
        "bbcode": messages(BBCODE, "[url={}]See the dice[/url]"),
    }


def _round_link(scene: Scene, number: int) -> str | None:
    """A round has no link if it has no lines."""
    try:
        return link_of_any_length(scene.shared_round(number))
    except RulesError:
        return None


class RecapJson(TypedDict):
    title: str
    outcome: str
    columns: list[str]
    rows: list[list[str]]
    sections: dict[str, list[str]]
    markdown: str


@request(may_retry=True)
def op_recap(scene: OpenSceneJson) -> Work[RecapJson]:
    told = yield from recap_work(as_it_stands(scene), scene["covered"])
    return {
        "title": told.title,
        "outcome": told.outcome,
        "columns": list(COLUMNS),
        "rows": told.rows,
        "sections": told.sections,
        "markdown": told.to_markdown(),
    }
