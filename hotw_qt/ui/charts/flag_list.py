"""The turning points as a list."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from hotw_qt.ui.charts.chart import Flag
from hotw_qt.ui.charts.inks import Ink
from hotw_qt.ui.charts.line_plot import paint_flag
from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.lettering import write

Index = QModelIndex | QPersistentModelIndex
_LEFT, _RIGHT, _LINE = 28, 22, 16
_WRAPPED = int(Qt.TextFlag.TextWordWrap)


class FlagList(QListView):
    picked = Signal(int)  # a flag's index

    def __init__(self, plays: bool) -> None:
        """If a pick `plays` the moves, the arrow keys alone do not make one."""
        super().__init__()
        self.flags: Sequence[Flag] = ()
        self.inks: Sequence[Ink] = ()
        self.plays = plays
        self._words = QStringListModel(self)
        self.setModel(self._words)
        self.setItemDelegate(_PointPainter(self))
        self.setAccessibleName("Turning points")
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)  # or Qt keeps the rows' heights when a scroll bar narrows them
        self.setMinimumHeight(40)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._pick)
        self.activated.connect(self._pick)

    def sizeHint(self) -> QSize:
        return QSize(300, 150)

    def show_flags(self, flags: Sequence[Flag], inks: Sequence[Ink]) -> None:
        self.inks = inks
        if flags != self.flags:
            self.flags = flags
            self._words.setStringList([f"{flag.when}. {flag.what}. {flag.figures}" for flag in flags])

    def select(self, row: int | None) -> None:
        if row is None:
            self.clearSelection()
        else:
            self.setCurrentIndex(self._words.index(row))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        super().keyPressEvent(event)
        if not self.plays and self.currentIndex() != before:
            self._pick(self.currentIndex())

    def _pick(self, index: QModelIndex) -> None:
        self.picked.emit(index.row())


class _PointPainter(QStyledItemDelegate):
    def __init__(self, owner: FlagList) -> None:
        super().__init__(owner)
        self._list = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        room = QRect(0, 0, max(self._list.viewport().width() - _LEFT - _RIGHT, 1), 0)
        flag = self._list.flags[index.row()]
        text = QFontMetrics(fonts.sans(14, pixels=True)).boundingRect(room, _WRAPPED, flag.what)
        figures = QFontMetrics(fonts.sans(12, pixels=True)).boundingRect(room, _WRAPPED, flag.figures)
        return QSize(1, _LINE + text.height() + figures.height() + 9)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        point, colours, row = self._list.flags[index.row()], theme.colours(), option.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            painter.fillRect(row, QColor(colours.selection))
        paint_flag(painter, QPointF(row.left() + 14, row.top() + _LINE + 1), index.row() + 1)
        if self._list.plays:
            icon("play-fill", "brass").paint(painter, row.right() - 18, row.top() + _LINE - 6, 13, 13)
        line = QRectF(row.left() + _LEFT, row.top() + 2, row.width() - _LEFT - _RIGHT, _LINE)
        small = fonts.sans(12, bold=True, pixels=True)
        line = write(painter, line, point.when, small, colours.muted)
        self._list.inks[point.seat].paint(painter, QPointF(line.left() + 8, line.center().y()), 10)
        painter.setFont(fonts.sans(14, pixels=True))
        painter.setPen(QColor(colours.ink))
        words = row.adjusted(_LEFT, _LINE + 2, -_RIGHT, 0)
        painter.drawText(words, _WRAPPED, point.what)
        words.setTop(painter.boundingRect(words, _WRAPPED, point.what).bottom() + 1)
        painter.setFont(fonts.sans(12, pixels=True))
        painter.setPen(QColor(colours.muted))
        painter.drawText(words, _WRAPPED, point.figures)
        painter.restore()
