"""A list of plain lines, with headings, as a model and its view."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QItemSelectionModel, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView

from hotw_qt.editor.widgets.grid_model import NO_PARENT, Index, Role
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import serif
from hotw_qt.ui.widgets.text import tooltip

_Selection = QItemSelectionModel.SelectionFlag


class Line(NamedTuple):
    text: str
    key: object = None  # a line without one is a heading
    icon: QIcon | None = None
    ink: str = ""  # a field of the theme's colours


class _Lines(QAbstractListModel):
    lines: Sequence[Line] = ()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or self.lines[index.row()].key is None:
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        line = self.lines[index.row()]
        match role:
            case Role.DisplayRole:
                return line.text
            case Role.DecorationRole:
                return line.icon
            case Role.ToolTipRole:
                return tooltip(line.text)
            case Role.FontRole if line.key is None:
                return serif(14, bold=True, pixels=True)
            case Role.ForegroundRole if line.ink or line.key is None:
                return QColor(getattr(theme.colours(), line.ink or "muted"))
        return None


class LineList(QListView):
    moved = Signal(object)  # the user has moved to the line with this key
    picked = Signal(object)  # and has clicked it or pressed Enter

    def __init__(self, name: str, padding: int = 2, empty: str = "") -> None:
        super().__init__()
        self._empty = empty
        self._model = _Lines(self)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setIconSize(QSize(18, 18))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(f"QListView::item {{ padding: {padding}px 4px; }}")
        self.selectionModel().currentChanged.connect(self._moved)
        self.clicked.connect(self._picked)
        self.activated.connect(self._picked)

    @property
    def lines(self) -> Sequence[Line]:
        return self._model.lines

    @property
    def key(self) -> object:
        index = self.currentIndex()
        return self.lines[index.row()].key if index.isValid() else None

    def show_lines(self, lines: Sequence[Line]) -> None:
        model = self._model
        if [line.key for line in lines] == [line.key for line in model.lines]:
            model.lines = lines
            if lines:
                model.dataChanged.emit(model.index(0), model.index(len(lines) - 1))
            return
        scrolled = self.verticalScrollBar().value()
        model.beginResetModel()
        model.lines = lines
        model.endResetModel()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def index_of(self, key: object) -> Index:
        rows = (row for row, line in enumerate(self.lines) if line.key is not None and line.key == key)
        return self._model.index(next(rows, -1))

    def choose(self, key: object) -> None:
        """Without a signal."""
        if key != self.key:
            with QSignalBlocker(self):
                self.selectionModel().setCurrentIndex(self.index_of(key), _Selection.ClearAndSelect)

    def selected_keys(self) -> list[object]:
        return [self.lines[index.row()].key for index in self.selectedIndexes()]

    def select_too(self, keys: Iterable[object]) -> None:
        for key in keys:
            self.selectionModel().select(self.index_of(key), _Selection.Select)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.lines:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(16, 0, -16, 0), flags, self._empty)

    def _moved(self) -> None:
        if self.key is not None:
            self.moved.emit(self.key)

    def _picked(self, index: Index) -> None:
        if (key := self.lines[index.row()].key) is not None:
            self.picked.emit(key)
