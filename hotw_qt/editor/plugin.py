"""What a game gives the editor."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from PySide6.QtWidgets import QWidget

from hotw_qt.editor.changes.map_tables import MapTables
from hotw_qt.editor.changes.operations import Link, Operations
from hotw_qt.editor.document import Document, Titles
from hotw_qt.editor.page import Page
from hotw_qt.editor.playtest.balance import Balance
from hotw_qt.editor.playtest.figures import Measure
from hotw_qt.editor.playtest.games import Observer
from hotw_qt.ui.map.description import MapDescription
from rules_db.rows import Cell, Row, RuleSet
from rules_db.schema import Schema

# Asks what to bring from another variant. It may be given one to offer, and what to tick, by table and id.
Bring = Callable[[QWidget, Document, RuleSet | None, list[tuple[str, Cell]]], Awaitable[None]]


@dataclass(frozen=True)
class PagePlan:
    id: str
    title: str
    icon: str
    build: Callable[[Document], Page]
    tables: tuple[str, ...] = ()  # faults and search results in these lead here


@dataclass(frozen=True)
class LinkTool:
    """A tool of the map page that joins the chosen land to each land that is clicked."""

    title: str
    icon: str
    hint: str  # may name the chosen land as {place}
    link: Link
    cells: Row = field(default_factory=dict)


class MapMaker(Protocol):
    """Makes whole rule sets around new maps. Each method may raise RuleSetError."""

    def blank(self, name: str, width: int, height: int) -> RuleSet: ...

    def from_file(self, name: str, path: Path) -> tuple[RuleSet, tuple[str, ...]]:
        """With notes on what was mended or guessed. It is called off the window's thread."""

    def starters_follow(self, rule_set: RuleSet) -> bool:
        """Whether the rest of the rules are still made afresh at each change of the map."""

    def advice(self, rule_set: RuleSet) -> str:
        """How many players the map suits, if that needs saying."""

    def with_new_starters(self, rule_set: RuleSet) -> RuleSet: ...


@dataclass(frozen=True)
class MapPlan:
    describe: Callable[[RuleSet], MapDescription]
    tables: MapTables
    link_tools: tuple[LinkTool, ...] = ()
    maker: Callable[[], MapMaker] | None = None  # for a game that can be played on a new map


@dataclass(frozen=True)
class PlaytestPlan:
    players: int
    measures: tuple[Measure, ...]
    observer: Observer | None = None
    balance: Balance | None = None
    lands: str = ""  # their table, in a game that can be played on a new map


@dataclass(frozen=True)
class EditorPlugin:
    operations: Callable[[Schema], Operations]
    pages: tuple[PagePlan, ...]
    map: MapPlan
    playtest: PlaytestPlan
    titles: Titles
    # A game that has one of these gets its item in the File menu. Each takes the window and its Document.
    bring: Bring | None = None
    print_cards: Callable[[QWidget, Document], Awaitable[None]] | None = None
