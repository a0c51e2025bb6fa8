"""The window in which one variant is edited. It only assembles."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QToolBar

from hotw_qt.core.tasks import spawn, spawn_if_awaitable
from hotw_qt.editor import saving
from hotw_qt.editor.commands import build_menus, finish_typing
from hotw_qt.editor.document import Document
from hotw_qt.editor.fault_list import FaultList
from hotw_qt.editor.opener import Opener
from hotw_qt.editor.page_stack import PageStack
from hotw_qt.editor.plugin import EditorPlugin
from hotw_qt.editor.search_box import SearchBox
from hotw_qt.editor.widgets.layouts import Growing, across, down, panel, within_screen
from hotw_qt.editor.widgets.questions import Question
from hotw_qt.ui.screens import bring_forward
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.widgets.text import button, literal, tooltip
from rules_db.reading import SUFFIX
from rules_db.rows import RuleSetError
from rules_db.wording import shortened

_USUAL_SIZE = QSize(1400, 860)
_ROOM_FOR_WORDS = 1024  # in a narrower window, the list of pages gives way to the page
_ICONS_AND_WORDS, _ICONS_ALONE = 146, 32


def _dropped_variant(event: QDropEvent) -> Path | None:
    paths = (Path(url.toLocalFile()) for url in event.mimeData().urls())
    return next((path for path in paths if path.suffix.lower() == SUFFIX), None)


class EditorWindow(QMainWindow):
    closed = Signal()

    def __init__(self, opener: Opener, document: Document, plugin: EditorPlugin) -> None:
        super().__init__()
        self._opener, self.document = opener, document
        document.setParent(self)
        self.setAcceptDrops(True)
        self._may_close = self._is_asking = False
        self.pages = PageStack(document, plugin)
        self.faults, self.search = FaultList(document, self.pages.shows), SearchBox(document)
        self.pages.currentChanged.connect(self.faults.tidy)
        self.faults.picked.connect(self.pages.go_to_fault)
        self.search.found.connect(self.pages.go_to)
        document.visit_requested.connect(self.pages.go_to)
        document.keep_requested.connect(
            lambda: spawn(saving.save_as(self, document, opener, document.rule_set.name))
        )
        self.commands = build_menus(self, self.pages, self.search, opener, plugin)
        if bring := plugin.bring:
            document.bring_requested.connect(
                lambda *copied: spawn_if_awaitable(bring(self, document, *copied))
            )
        self.play_button = button("Play this variant", self.commands["play"].trigger, primary=True)
        self._lay_out()
        for signal in (document.changed, document.checked, document.saved):
            signal.connect(self._show_state)
        self._show_state()
        self.pages.show_page("overview")
        self.pages.contents.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pages.contents.setFixedWidth(
            _ICONS_AND_WORDS if self.width() >= _ROOM_FOR_WORDS else _ICONS_ALONE
        )

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_variant(event):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_variant(event):
            event.acceptProposedAction()
            try:
                self._opener.open_file(path)
            except RuleSetError as error:
                self.document.say(str(error), "error")

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing(self)
        if self.document.is_modified and not self._may_close:
            self.document.autosave()  # the system may be shutting down, and will not wait for an answer
            event.ignore()
            spawn(self.ask_and_close())
            return
        self.document.drop_draft()
        for page in self.pages.built.values():
            page.close()
        self.closed.emit()

    async def ask_and_close(self) -> bool:
        """False if the window stays open."""
        finish_typing(self)
        if self.document.is_modified and not await self._save_or_discard():
            return False
        self._may_close = True
        return self.close()

    async def _save_or_discard(self) -> bool:
        bring_forward(self)
        if self._is_asking:
            return False
        heading = f"Save the changes to {shortened(self.document.rule_set.name)}?"
        self._is_asking = True
        choice = await answer(Question(self, heading, "Otherwise they are lost.", ["Save", "Discard"]))
        is_settled = choice == 2 or (choice == 1 and await saving.save(self, self.document, self._opener))
        self._is_asking = False
        return is_settled

    def _show_state(self) -> None:
        document, commands = self.document, self.commands
        name = shortened(document.rule_set.name or "Unnamed variant").replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – Rules editor")
        self.setWindowModified(document.is_modified)
        # Qt's ready-made actions would skip `finish_typing`, and take an ampersand for a shortcut.
        for verb, what in (("Undo", document.history.undoText()), ("Redo", document.history.redoText())):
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
        right = panel(across(Growing(), Growing(self.search), self.play_button), (0, 1, 4, 3))
        right.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        toolbar.addWidget(right)
        self.addToolBar(toolbar)
        sheet = panel(across(self.pages.contents, Growing(down(Growing(self.pages), self.faults)), spacing=0))
        sheet.setAutoFillBackground(True)
        self.setCentralWidget(sheet)
        self.resize(within_screen(self, _USUAL_SIZE))
        if self.size() != _USUAL_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)
