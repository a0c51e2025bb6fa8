"""The README and docs, read as a code forge shows them."""

import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from hotw_qt.ui.features.help.manual import slug

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def links_in(page):
    text = re.sub(r"`[^`\n]*`", "", prose_of(page))
    found = re.findall(r'\]\(([^)\s]+)|(?:src|href)="([^"]+)"|^\[[^\]]+\]: (\S+)', text, re.MULTILINE)
    return [link for link in map("".join, found) if not urlsplit(link).scheme]


def anchors_of(page):
    headings = Counter(map(slug, re.findall(r"^#+ +(.+?) *$", prose_of(page), re.MULTILINE)))
    return {name + (f"-{repeat}" if repeat else "") for name in headings for repeat in range(headings[name])}


def resolves(page, link):
    name, _, anchor = unquote(link).partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_and_anchor_resolves(page):
    assert [link for link in links_in(page) if not resolves(page, link)] == []


def test_a_missing_page_or_heading_is_noticed(tmp_path):
    page = tmp_path / "a.md"
    page.write_text(
        "# 7. Combat\n[a](#7-combat) [b](a.md#8-war) ![c](c.png) [d](https://example.org) `[e](e)`"
    )
    assert [link for link in links_in(page) if not resolves(page, link)] == ["a.md#8-war", "c.png"]


def test_every_page_of_the_manual_is_in_its_contents():
    contents = ROOT / "docs/manual/README.md"
    assert {page.name for page in contents.parent.glob("*.md")} - set(links_in(contents)) == {"README.md"}
