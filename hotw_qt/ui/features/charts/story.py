"""The turning points as a list. Choosing one plays it on the map."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from hotw_qt.ui.charts.line_plot import paint_flag
from hotw_qt.ui.charts.turning_points import TurningPoint
from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.theme.icons import icon

Index = QModelIndex | QPersistentModelIndex
_LEFT, _RIGHT, _LINE = 28, 22, 16
_WRAPPED = int(Qt.TextFlag.TextWordWrap)


class Story(QListView):
    watched = Signal(int, int)  # the journal entries between which to play

    def __init__(self) -> None:
        super().__init__()
        self.points: Sequence[TurningPoint] = ()
        self._words = QStringListModel(self)
        self.setModel(self._words)
        self.setItemDelegate(_PointPainter(self))
        self.setAccessibleName("Turning points")
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(40)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._watch)
        self.activated.connect(self._watch)

    def sizeHint(self) -> QSize:
        return QSize(300, 150)

    def show_points(self, points: Sequence[TurningPoint]) -> None:
        if points != self.points:
            self.points = points
            self._words.setStringList([f"{point.when}: {point.what}" for point in points])

    def _watch(self, index: QModelIndex) -> None:
        point = self.points[index.row()]
        self.watched.emit(point.start, point.end)


class _PointPainter(QStyledItemDelegate):
    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self._story = story

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        room = QRect(0, 0, max(self._story.viewport().width() - _LEFT - _RIGHT, 1), 0)
        words = self._story.points[index.row()].what
        text = QFontMetrics(fonts.sans(13, pixels=True)).boundingRect(room, _WRAPPED, words)
        return QSize(1, _LINE + text.height() + 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        point, colours, row = self._story.points[index.row()], theme.colours(), option.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            painter.fillRect(row, QColor(colours.selection))
        paint_flag(painter, QPointF(row.left() + 14, row.top() + _LINE + 1), index.row() + 1)
        icon("play-fill", "brass").paint(painter, row.right() - 18, row.top() + _LINE - 6, 13, 13)
        painter.setFont(fonts.sans(12, bold=True, pixels=True))
        painter.setPen(QColor(colours.muted))
        painter.drawText(row.adjusted(_LEFT, 2, -_RIGHT, 0), int(Qt.TextFlag.TextSingleLine), point.when)
        painter.setFont(fonts.sans(13, pixels=True))
        painter.setPen(QColor(colours.ink))
        painter.drawText(row.adjusted(_LEFT, _LINE + 1, -_RIGHT, 0), _WRAPPED, point.what)
        painter.restore()
