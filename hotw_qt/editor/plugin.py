"""What a game gives the editor. It is `KIT` in hotw_qt/<id>/ui/editing/kit.py."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hotw_qt.editor.changes.operations import Link, Operations
    from hotw_qt.editor.changes.split_merge import MapTables
    from hotw_qt.editor.document import Document
    from hotw_qt.editor.pages.page import Page
    from hotw_qt.editor.playtest.figures import Measure
    from hotw_qt.editor.playtest.games import Observer
    from hotw_qt.ui.map.description import MapDescription
    from rules_db.rows import Row, RuleSet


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
    cells: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class EditorPlugin:
    operations: Callable[[], Operations]
    pages: tuple[PagePlan, ...]
    describe_map: Callable[[RuleSet], MapDescription]
    map_tables: MapTables
    link_tools: tuple[LinkTool, ...] = ()
    titles: Mapping[str, Callable[[Row], str]] = field(default_factory=dict)  # of a table's rows, in lists
    observer: Observer | None = None
    measures: tuple[Measure, ...] = ()
    playtest_players: int = 4


@cache
def kit_for(game: str) -> EditorPlugin:
    found: EditorPlugin = import_module(f"hotw_qt.games.{game}.editor.plugin").EDITOR
    return found
