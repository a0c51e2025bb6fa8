"""The manual's pages, as they are found in its folder: their order, sections, links, index and search."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from PySide6.QtGui import QFont, QTextBlock, QTextCursor, QTextDocument, QTextFragment

from rules_db.folding import folded

CONTENTS = "README.md"
UNLISTED = "More"
RULE_NUMBER = re.compile(r"\b[A-Z]\d+\.\d+\b")

_LONGEST_TERM = 4  # words
_SNIPPET = 90  # characters
_SECTION_NUMBER = re.compile(r"^\d+\.\s+")


class Spot(NamedTuple):
    page: str  # its file's name
    block: int = 0  # a paragraph of the page's document


class Reference(NamedTuple):
    """A line of the index, or something that a search has found."""

    text: str
    detail: str
    spot: Spot


@dataclass
class Section:
    heading: str
    level: int
    block: int
    paragraphs: dict[int, str] = field(default_factory=dict)


def blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def fragments(block: QTextBlock) -> list[QTextFragment]:
    return [each.fragment() for each in block]  # type: ignore[attr-defined]


def slug(heading: str) -> str:
    """The anchor that code forges give a heading, so that one link works there and here."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class Page:
    def __init__(self, path: Path, preface: str = "") -> None:
        """`preface` goes under the title, which is the first line."""
        self.name = path.name
        self.markdown = path.read_text(encoding="utf-8-sig", errors="replace")
        if preface:
            title, _, body = self.markdown.partition("\n")
            self.markdown = f"{title}\n\n{preface}\n{body}"
        self.sections: list[Section] = []
        self.links: list[tuple[str, str]] = []  # each with the heading that it stands under
        self.terms: list[tuple[str, Section, int]] = []
        self.anchors: dict[str, int] = {}  # headings' slugs and rules' numbers
        document = QTextDocument()
        document.setMarkdown(self.markdown)
        if not document.begin().blockFormat().headingLevel():
            self.sections.append(Section(path.stem.replace("-", " ").capitalize(), 1, 0))
        for block in blocks(document):
            self._read(block)
        self.title = self.sections[0].heading

    def _read(self, block: QTextBlock) -> None:
        text, number = block.text(), block.blockNumber()
        if level := block.blockFormat().headingLevel():
            self.sections.append(Section(text, level, number))
            self.anchors.setdefault(slug(text), number)
            return
        section = self.sections[-1]
        section.paragraphs[number] = text
        if rule := RULE_NUMBER.match(text):
            self.anchors.setdefault(rule[0], number)
        for fragment in fragments(block):
            style, words = fragment.charFormat(), fragment.text().strip(" .,:")
            if style.anchorHref():
                self.links.append((style.anchorHref(), section.heading))
            elif (
                style.fontWeight() >= QFont.Weight.Bold and _is_term(words) and not _is_column_heading(block)
            ):
                self.terms.append((words, section, number))


def _is_column_heading(block: QTextBlock) -> bool:
    table = QTextCursor(block).currentTable()
    return bool(table) and table.cellAt(block.position()).row() == 0


def _is_term(words: str) -> bool:
    is_menu_path = any(arrow in words for arrow in "→>")
    is_short = len(words) > 2 and len(words.split()) <= _LONGEST_TERM
    return is_short and words[0].isalpha() and not is_menu_path and not RULE_NUMBER.match(words)


class Manual:
    def __init__(self, folder: Path, prefaces: Mapping[str, str] | None = None) -> None:
        """`prefaces` are by a page's name."""
        self.folder, self.prefaces = folder, dict(prefaces or {})
        found = {
            path.name: Page(path, self.prefaces.get(path.name, "")) for path in sorted(folder.glob("*.md"))
        }
        self.pages = {CONTENTS: found.pop(CONTENTS)} if CONTENTS in found else {}
        self.parts: dict[str, list[Page]] = {}  # by the contents page's headings
        listed = self.pages[CONTENTS].links if self.pages else []
        for name, part in [*listed, *((name, UNLISTED) for name in found)]:
            if page := found.pop(name, None):
                self.pages[name] = page
                self.parts.setdefault(part, []).append(page)

    def follow(self, link: str, origin: str = CONTENTS) -> Spot | None:
        """Where a link on the page `origin` leads, if that is in the manual."""
        name, _, anchor = unquote(link).removeprefix("./").partition("#")
        page = self.pages.get(name or origin)
        if page is None or (anchor and anchor not in page.anchors):
            return None
        return Spot(page.name, page.anchors.get(anchor, 0))

    def index(self) -> list[Reference]:
        """Every heading, and every term in bold."""
        lines: dict[tuple[str, str], Reference] = {}
        for page in (page for pages in self.parts.values() for page in pages):
            headings = [(_SECTION_NUMBER.sub("", each.heading), None, each.block) for each in page.sections]
            for words, section, block in (*headings, *page.terms):
                term = re.sub(r"^(The|An?) (.*)", r"\2", words)
                line = Reference(term[:1].upper() + term[1:], _where(page, section), Spot(page.name, block))
                lines.setdefault((term.casefold(), page.name), line)
        return sorted(lines.values(), key=lambda line: line.text.casefold())

    def search(self, query: str) -> list[Reference]:
        """The sections that hold every word, best first."""
        patterns = word_patterns(query)
        found: list[tuple[tuple[bool, bool, int, int], Reference]] = []
        for page in self.pages.values() if patterns else ():
            for section in page.sections:
                whole = " ".join(map(folded, [page.title, section.heading, *section.paragraphs.values()]))
                passages = {**section.paragraphs, section.block: section.heading}
                merits = {block: _merit(text, patterns) for block, text in passages.items()}
                best = max(merits, key=lambda block: merits[block])
                if merits[best][0] and all(pattern.search(whole) for pattern in patterns):
                    is_heading = _merit(section.heading, patterns)[0] == len(patterns)
                    is_rule = bool(RULE_NUMBER.fullmatch(query.strip().upper())) and merits[best][1]
                    rank = (is_rule, is_heading, merits[best][0], len(patterns[0].findall(whole)))
                    opening = next(filter(None, section.paragraphs.values()), "")
                    text = _snippet(opening if best == section.block else passages[best], patterns)
                    spot = Spot(page.name, section.block if is_heading else best)
                    found.append((rank, Reference(_where(page, section), text, spot)))
        return [line for _, line in sorted(found, key=lambda each: each[0], reverse=True)]


def word_patterns(query: str) -> list[re.Pattern[str]]:
    """Each word is found at the start of a word, in text that has been folded."""
    words = filter(None, (word.strip('"“”,.?!') for word in folded(query).split()))
    return [re.compile(r"(?<!\w)" + re.escape(word)) for word in words]


def spans_in(text: str, patterns: Sequence[re.Pattern[str]]) -> list[range]:
    """Where the words stand in the text as it is written, whose length folding may change."""
    found = [match.span() for pattern in patterns for match in pattern.finditer(folded(text))]
    origins = [at for at, character in enumerate(text) for _ in folded(character)] if found else []
    return [range(origins[start], origins[end - 1] + 1) for start, end in found]


def _merit(text: str, patterns: list[re.Pattern[str]]) -> tuple[int, bool]:
    plain = folded(text)
    return sum(bool(pattern.search(plain)) for pattern in patterns), bool(patterns[0].match(plain))


def _snippet(text: str, patterns: list[re.Pattern[str]]) -> str:
    first = min((span.start for span in spans_in(text, patterns)), default=0)
    start = text.rfind(" ", 0, max(0, first - _SNIPPET // 4)) + 1
    return ("…" if start else "") + text[start : start + 2 * _SNIPPET]


def _where(page: Page, section: Section | None) -> str:
    if section is None or section is page.sections[0]:
        return page.title
    return f"{_SECTION_NUMBER.sub('', section.heading)} · {page.title}"
