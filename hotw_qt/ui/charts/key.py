"""The key beneath a chart, and the card of values beside the pointer."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from hotw_qt.ui.charts.inks import Ink
from hotw_qt.ui.charts.plot import LETTERING
from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.theme.painting import faded, round_pen

_LINE, _SYMBOL, _INDENT, _GAP, _PADDING = 17, 10, 17, 12, 6
_WIDEST_NAME = 150
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Item(NamedTuple):
    ink: Ink | None
    name: str
    value: str = ""


def _metrics(bold: bool = False) -> QFontMetricsF:
    return QFontMetricsF(fonts.sans(LETTERING, bold=bold, pixels=True))


def _short(name: str, widest: int = _WIDEST_NAME) -> str:
    return _metrics().elidedText(name, Qt.TextElideMode.ElideRight, widest)


def _paint_item(painter: QPainter, item: Item, box: QRectF, widest: int = _WIDEST_NAME) -> None:
    if item.ink is not None:
        item.ink.paint(painter, QPointF(box.left() + _SYMBOL / 2 + 1, box.center().y()), _SYMBOL)
    painter.setFont(fonts.sans(LETTERING, pixels=True))
    painter.setPen(QColor(theme.colours().ink))
    painter.drawText(box.adjusted(_INDENT, 0, 0, 0), _LEFT, _short(item.name, widest))
    painter.drawText(box, _RIGHT, item.value)


def paint_card(painter: QPainter, heading: str, items: Sequence[Item], beside: QPointF, room: QRectF) -> None:
    """On whichever side of the point has more room."""
    colours, metrics = theme.colours(), _metrics()
    heading = _metrics(True).elidedText(heading, Qt.TextElideMode.ElideRight, room.width() * 0.7)
    widths = [metrics.horizontalAdvance(_short(item.name) + item.value) + _INDENT + _GAP for item in items]
    width = max([_metrics(True).horizontalAdvance(heading), *widths]) + 2 * _PADDING + 1
    height = _LINE * (len(items) + 1) + _PADDING
    left = beside.x() - width - _GAP if beside.x() > room.center().x() else beside.x() + _GAP
    left = max(room.left(), min(left, room.right() - width))
    card = QRectF(left, max(room.top(), min(beside.y() - height / 2, room.bottom() - height)), width, height)
    painter.setPen(round_pen(colours.brass, 1))
    painter.setBrush(faded(colours.panel, 0.95))
    painter.drawRoundedRect(card, 4, 4)
    line = QRectF(card.left() + _PADDING, card.top() + _PADDING / 2, width - 2 * _PADDING, _LINE)
    painter.setFont(fonts.sans(LETTERING, bold=True, pixels=True))
    painter.setPen(QColor(colours.ink))
    painter.drawText(line, _LEFT, heading)
    for number, item in enumerate(items, start=1):
        _paint_item(painter, item, line.translated(0, number * _LINE))


class Key(QWidget):
    def __init__(self, widest: int = _WIDEST_NAME, spread: float = 1.0) -> None:
        """A name is shortened to `widest` pixels, and has `spread` times the room that it needs."""
        super().__init__()
        self._widest, self._spread = widest, spread
        self.items: Sequence[Item] = ()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_items(self, items: Sequence[Item]) -> None:
        if items != self.items:
            self.items = items
            self.setAccessibleName("Key: " + ", ".join(item.name for item in items))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, _LINE if self.items else 0)

    def heightForWidth(self, width: int) -> int:
        return round(max((box.bottom() for box in self._boxes(width)), default=0))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter, self.width())

    def paint(self, painter: QPainter, width: int) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for item, box in zip(self.items, self._boxes(width), strict=True):
            _paint_item(painter, item, box, self._widest)

    def _boxes(self, width: int) -> list[QRectF]:
        boxes, left, top = [], 0.0, 0.0
        for item in self.items:
            wanted = (
                _INDENT + self._spread * _metrics().horizontalAdvance(_short(item.name, self._widest)) + _GAP
            )
            if left and left + wanted > width:
                left, top = 0.0, top + _LINE
            boxes.append(QRectF(left, top, wanted, _LINE))
            left += wanted
        return boxes
