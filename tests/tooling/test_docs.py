"""The docs' links, pictures and paths lead somewhere."""

import re

import pytest

from tools.environment import ROOT, WEB

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def targets_in(page):
    return re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', prose_of(page))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target in targets_in(page):
        name, _, anchor = target.partition("#")
        file = page.parent / name if name else page
        assert file.exists(), target
        assert not anchor or anchor in anchors_of(file), target


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_file_that_is_named_exists(page):
    for path in re.findall(r"`([\w.-]+/[\w./-]+\.(?:py|tsx?|js|json|toml|yml))`", prose_of(page)):
        assert (ROOT / path).exists() or (WEB / "src" / path).exists(), path


def test_every_picture_is_shown():
    shown = {(page.parent / target).resolve() for page in PAGES for target in targets_in(page)}
    pictures = {file for file in (ROOT / "docs").rglob("*") if file.suffix in (".png", ".webp")}
    assert pictures
    assert pictures <= shown
