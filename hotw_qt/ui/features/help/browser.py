"""The Help window: the ways into the manual on the left, and the page on the right."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QDialog, QHBoxLayout, QSplitter, QTabWidget, QToolButton, QVBoxLayout, QWidget

from hotw_qt.ui.features.help.finding import Contents, LookUp
from hotw_qt.ui.features.help.manual import Manual, Reference, Spot, word_patterns
from hotw_qt.ui.features.help.reader import Reader
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import label
from rules_db.folding import folded

_FRAME = QSize(16, 40)  # what the system adds around a window


class HelpBrowser(QDialog):
    def __init__(self, manual: Manual, parent: QWidget) -> None:
        """The manual has at least one page."""
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Help")
        self.manual = manual
        self._index = manual.index()
        self.reader = Reader(manual)
        self.contents = Contents(manual)
        self.index = LookUp("Look up a word", self._look_up)
        self.search = LookUp("Search every page", manual.search)
        self.tabs = QTabWidget()
        self.tabs.setMinimumWidth(220)
        for tab, title in ((self.contents, "&Contents"), (self.index, "&Index"), (self.search, "&Search")):
            self.tabs.addTab(tab, title)
            tab.chosen.connect(self.reader.go_to)
        self.back = self._tool("arrow-left", "Back", "Alt+Left", self.reader.go_back)
        self.forward = self._tool("arrow-right", "Forward", "Alt+Right", self.reader.go_forward)
        self.home = self._tool("house", "First page", "Alt+Home", self._go_home)
        self._trail = label(role="muted")
        self._lay_out()
        self.reader.moved.connect(self._follow)
        self.reader.viewport().installEventFilter(self)
        self.search.box.textChanged.connect(self._mark_words)
        self.tabs.currentChanged.connect(self._change_tab)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.begin_search)
        self._place_on_screen()

    def begin_search(self) -> None:
        self.tabs.setCurrentWidget(self.search)
        self.search.box.setFocus()
        self.search.box.selectAll()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The side buttons of a mouse."""
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            buttons = {Qt.MouseButton.BackButton: self.back, Qt.MouseButton.ForwardButton: self.forward}
            if tool := buttons.get(event.button()):
                tool.click()
                return True
        return False

    def _lay_out(self) -> None:
        bar = QHBoxLayout()
        bar.setSpacing(2)
        for tool in (self.back, self.forward, self.home):
            bar.addWidget(tool)
        bar.addSpacing(10)
        bar.addWidget(self._trail, 1)
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(6, 0, 0, 0)
        column.setSpacing(2)
        column.addLayout(bar)
        column.addWidget(self.reader, 1)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.tabs)
        splitter.addWidget(page)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([300, 760])
        QHBoxLayout(self).addWidget(splitter)
        self.reader.setFocus()

    def _place_on_screen(self) -> None:
        room = self.screen().availableGeometry()
        self.setMinimumSize(600, 320)
        self.resize(QSize(1100, 780).boundedTo(room.size() - _FRAME))
        spare = room.size() - _FRAME - self.size()
        self.move(room.topLeft() + QPoint(spare.width(), spare.height()) / 2)

    def _tool(self, picture: str, name: str, keys: str, clicked: Callable[[], object]) -> QToolButton:
        tool = QToolButton()
        tool.setIcon(icon(picture))
        tool.setIconSize(QSize(20, 20))
        tool.setAccessibleName(name)
        tool.setToolTip(f"{name} ({QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)})")
        tool.clicked.connect(lambda: clicked())
        QShortcut(QKeySequence(keys), self).activated.connect(tool.click)
        return tool

    def _look_up(self, text: str) -> list[Reference]:
        patterns = word_patterns(text)
        return [
            line for line in self._index if all(pattern.search(folded(line.text)) for pattern in patterns)
        ]

    def _go_home(self) -> None:
        self.reader.go_to(Spot(next(iter(self.manual.pages))))

    def _change_tab(self) -> None:
        if not self.tabs.tabBar().hasFocus() and self.tabs.currentWidget() is not self.contents:
            self.tabs.currentWidget().setFocus()
        self._mark_words()

    def _mark_words(self) -> None:
        is_searching = self.tabs.currentWidget() is self.search
        self.reader.mark_words(word_patterns(self.search.box.text()) if is_searching else ())

    def _follow(self) -> None:
        page = self.manual.pages[self.reader.page]
        parts = [part for part, pages in self.manual.parts.items() if page in pages]
        self._trail.setText("  ›  ".join([*parts, page.title]))
        self.back.setEnabled(bool(self.reader.behind))
        self.forward.setEnabled(bool(self.reader.ahead))
        self.contents.follow(page.name)
