"""The window in which one variant is edited. It only assembles."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QMainWindow,
    QSizePolicy,
    QStackedWidget,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.core.tasks import spawn
from hotw_qt.editor.commands import build_menus
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.fault_list import FaultList
from hotw_qt.editor.pages.map_page import MapPage
from hotw_qt.editor.pages.overview_page import OverviewPage
from hotw_qt.editor.pages.page import Page
from hotw_qt.editor.pages.tables_page import TablesPage
from hotw_qt.editor.plugin import PagePlan
from hotw_qt.editor.search_box import SearchBox
from hotw_qt.editor.widgets.line_list import Line, LineList
from hotw_qt.editor.widgets.questions import Question
from hotw_qt.ui.tasks import answer, busy
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import button, literal, tooltip
from rules_db.reading import SUFFIX
from rules_db.rows import Fault, RuleSetError
from rules_db.wording import shortened

if TYPE_CHECKING:
    from hotw_qt.editor.windows import EditorWindows

_USUAL_SIZE = QSize(1400, 860)
_TITLE_BAR = 40


def _playtest_page(document: Document) -> Page:
    from hotw_qt.editor.playtest.page import PlaytestPage  # pyqtgraph is slow to import

    return PlaytestPage(document)


def _dropped_variant(event: QDropEvent) -> Path | None:
    paths = (Path(url.toLocalFile()) for url in event.mimeData().urls())
    return next((path for path in paths if path.suffix.lower() == SUFFIX), None)


def _plans(document: Document) -> dict[str, PagePlan]:
    tables = document.kit.map_tables
    links = (tables.borders, tables.coasts, tables.water_borders, *tables.crossings, *tables.sides)
    plans = (
        PagePlan("overview", "Overview", "notebook", OverviewPage),
        *document.kit.pages,
        PagePlan(
            "map",
            "Map",
            "map-trifold",
            MapPage,
            (tables.lands, tables.waters, *(each.table for each in links)),
        ),
        PagePlan("tables", "All tables", "table", TablesPage),
        PagePlan("playtest", "Playtest", "scales", _playtest_page),
    )
    return {plan.id: plan for plan in plans}


class EditorWindow(QMainWindow):
    closed = Signal()

    def __init__(self, windows: EditorWindows, document: Document) -> None:
        super().__init__()
        self.windows, self.document = windows, document
        document.setParent(self)
        self.setAcceptDrops(True)
        self._plans = _plans(document)
        self._pages: dict[str, Page] = {}
        self._stack = QStackedWidget()
        self._may_close = self._is_asking = False
        self.contents = LineList("Pages", padding=7)
        self.contents.setFixedWidth(146)
        self.contents.show_lines(
            [Line(plan.title, plan.id, icon(plan.icon)) for plan in self._plans.values()]
        )
        self.contents.moved.connect(self.show_page)
        self.faults = FaultList(document)
        self.faults.picked.connect(self._go_to_fault)
        self.search = SearchBox(document)
        self.search.found.connect(self.go_to)
        self.commands = build_menus(self)
        self.play_button = button("Play this variant", self.commands["play"].trigger, primary=True)
        self._lay_out()
        for signal in (document.changed, document.checked, document.saved):
            signal.connect(self._show_state)
        self._show_state()
        self.show_page("overview")
        self.contents.setFocus()

    def show_page(self, page_id: str) -> Page:
        """A page is built when it is first wanted."""
        if page_id not in self._pages:
            with busy():
                self._pages[page_id] = self._plans[page_id].build(self.document)
                self._stack.addWidget(self._pages[page_id])
        self.contents.choose(page_id)
        if self._stack.currentWidget() is not self._pages[page_id]:
            self.faults.tidy()
        self._stack.setCurrentWidget(self._pages[page_id])
        return self._pages[page_id]

    def go_to(self, location: Location) -> None:
        for plan in self._plans.values():
            if location.table in plan.tables and self.show_page(plan.id).reveal(location):
                return
        self.show_page("tables").reveal(location)

    def save(self) -> bool:
        self.finish_typing()
        if saved := self.document.save():
            self.document.say(f"Saved as {self.document.path}.")
        return saved

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_variant(event):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_variant(event):
            event.acceptProposedAction()
            try:
                self.windows.open_file(path)
            except RuleSetError as error:
                self.document.say(str(error), "error")

    def closeEvent(self, event: QCloseEvent) -> None:
        self.finish_typing()
        if self.document.is_modified and not self._may_close:
            self.document.autosave()  # the system may be shutting down, and will not wait for an answer
            event.ignore()
            if not self._is_asking:
                spawn(self._ask_and_close())
            return
        self.document.drop_draft()
        for page in self._pages.values():
            page.close()
        self.closed.emit()

    async def _ask_and_close(self) -> None:
        heading = f"Save the changes to {shortened(self.document.rule_set.name)}?"
        self._is_asking = True
        choice = await answer(Question(self, heading, "Otherwise they are lost.", ["Save", "Discard"]))
        self._is_asking = False
        if choice == 2 or (choice == 1 and self.save()):
            self._may_close = True
            self.close()

    def finish_typing(self) -> None:
        """A grid's cell counts only when the focus leaves it."""
        if focused := self.focusWidget():
            focused.clearFocus()
            if focused.isVisible():
                focused.setFocus()

    def _go_to_fault(self, fault: Fault) -> None:
        """A row that is itself broken may not appear on the page of the thing that it describes."""
        location = Location(fault.table, fault.row, fault.column)
        is_broken_row = fault.row is not None and fault.severity == "error"
        if is_broken_row and self.document.schema.tables[fault.table].secondary:
            self.show_page("tables").reveal(location)
        else:
            self.go_to(location)

    def _show_state(self) -> None:
        document, commands = self.document, self.commands
        name = shortened(document.rule_set.name or "Unnamed variant").replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – Rules editor")
        self.setWindowModified(document.is_modified)
        for verb, what in (("Undo", document.to_undo), ("Redo", document.to_redo)):
            action = commands[verb.lower()]
            action.setEnabled(bool(what))
            action.setText(f"&{verb} {literal(what)}".strip())
            action.setIconText(verb)
            action.setToolTip(tooltip(f"{verb} {what}"))
        self.play_button.setEnabled(not document.errors)
        self.play_button.setToolTip("Mend the errors listed below first." if document.errors else "")

    def _lay_out(self) -> None:
        toolbar = QToolBar("Toolbar", movable=False, iconSize=QSize(18, 18))
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        toolbar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        toolbar.addActions([self.commands[name] for name in ("library", "save", "share")])
        toolbar.addSeparator()
        toolbar.addActions([self.commands[name] for name in ("undo", "redo")])
        toolbar.addSeparator()
        toolbar.addAction(self.commands["guide"])
        right = QWidget()
        right.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        strip = QHBoxLayout(right)
        strip.setContentsMargins(0, 1, 4, 3)
        strip.addStretch()
        strip.addWidget(self.search)
        strip.addWidget(self.play_button)
        toolbar.addWidget(right)
        self.addToolBar(toolbar)
        sheet = QWidget(autoFillBackground=True)
        column = QVBoxLayout()
        column.addWidget(self._stack, 1)
        column.addWidget(self.faults)
        row = QHBoxLayout(sheet)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.contents)
        row.addLayout(column, 1)
        self.contents.setStyleSheet(f"{self.contents.styleSheet()} QListView {{ border-width: 0 1px 0 0; }}")
        self.setCentralWidget(sheet)
        self.resize(_USUAL_SIZE)
        room = self.screen().availableGeometry()
        if room.width() < _USUAL_SIZE.width() or room.height() < _USUAL_SIZE.height() + _TITLE_BAR:
            self.resize(room.size().boundedTo(_USUAL_SIZE))
            self.setWindowState(Qt.WindowState.WindowMaximized)
