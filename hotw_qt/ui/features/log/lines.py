"""The log's lines on screen: wrapped words, the player's colour, and a pin for a link to the map."""

from functools import lru_cache

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from hotw_qt.ui.features.log.model import LogModel
from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.theme.icons import icon

_LEFT, _RIGHT, _ABOVE = 12, 16, 3
_WRAPPED = int(Qt.TextFlag.TextWordWrap)


class LogLines(QTableView):
    """A table of one column, since a QListView would measure every line again for each new one."""

    def __init__(self, model: LogModel) -> None:
        super().__init__()
        self._lines = model
        self._following = True
        self.setAccessibleName("Game log")
        self.setModel(model)
        self.setItemDelegate(_LinePainter(self, model))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().hide()
        self._rewrap = QTimer(self, singleShot=True, interval=60)
        self._rewrap.timeout.connect(self._fit_all)
        model.rowsInserted.connect(self._fit)
        model.modelReset.connect(self._fit_all)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.verticalScrollBar().rangeChanged.connect(self._follow)

    def sizeHint(self) -> QSize:
        return QSize(240, 220)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._rewrap.start()

    def _fit_all(self) -> None:
        self._fit(QModelIndex(), 0, len(self._lines.rows) - 1)

    def _fit(self, _parent: QModelIndex, first: int, last: int) -> None:
        width = self.viewport().width()
        for row in range(first, last + 1):
            message = self._lines.rows[row]
            self.setRowHeight(row, _height(message.text, message.heading, width))

    def _scrolled(self, value: int) -> None:
        self._following = value >= self.verticalScrollBar().maximum()

    def _follow(self, _least: int, most: int) -> None:
        if self._following:
            self.verticalScrollBar().setValue(most)


class _LinePainter(QStyledItemDelegate):
    def __init__(self, view: QTableView, model: LogModel) -> None:
        super().__init__(view)
        self._model = model

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        message, colours, row = self._model.rows[index.row()], theme.colours(), option.rect
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(row, QColor(colours.selection))
        elif message.heading:
            painter.fillRect(row, QColor(colours.panel))
        if colour := self._model.colour_of(message):
            painter.fillRect(row.left() + 3, row.top(), 4, row.height(), QColor(colour))
        if message.place:
            icon("map-pin", "brass").paint(painter, row.right() - 14, row.top() + _ABOVE + 2, 13, 13)
        painter.setFont(_font(message.heading))
        painter.setPen(QColor(colours.ink))
        painter.drawText(row.adjusted(_LEFT, _ABOVE, -_RIGHT, 0), _WRAPPED, message.text)
        painter.restore()


@lru_cache(maxsize=2)
def _font(heading: bool) -> QFont:
    return fonts.serif(14, bold=True, pixels=True) if heading else fonts.sans(13, pixels=True)


@lru_cache(maxsize=8192)
def _height(text: str, heading: bool, width: int) -> int:
    room = QRect(0, 0, max(1, width - _LEFT - _RIGHT), 0)
    return QFontMetrics(_font(heading)).boundingRect(room, _WRAPPED, text).height() + 2 * _ABOVE
