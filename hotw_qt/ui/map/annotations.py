"""Passing marks above the counters: badges, arrows, rings and the keyboard's cursor. All in screen pixels."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPolygonF, qGray

from hotw_qt.ui.theme.drawings import paint_drawing
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import faded, round_pen

_PALE, _DARK = "#fffaf0", "#241a12"


@dataclass(frozen=True)
class Badge:
    """A few characters pinned to a place, such as a step's number or the odds."""

    place: str
    text: str
    colour: str = "#1d3f8f"


@dataclass(frozen=True)
class Arrow:
    start: str
    end: str
    colour: str = "#1d3f8f"
    dashed: bool = False


def paint_badge(painter: QPainter, badge: Badge, left: QPointF, counter: int) -> float:
    """Draws it from the middle of its left side, and gives its width."""
    height = max(15.0, 0.55 * counter)
    font = sans(0.76 * height, bold=True, pixels=True)
    width = max(height, QFontMetricsF(font).horizontalAdvance(badge.text) + 0.5 * height)
    box = QRectF(left.x(), left.y() - height / 2, width, height)
    painter.setPen(round_pen(_PALE, 1.3))
    painter.setBrush(QColor(badge.colour))
    painter.drawRoundedRect(box, height / 2, height / 2)
    painter.setFont(font)
    painter.setPen(QColor(_DARK if qGray(QColor(badge.colour).rgb()) > 140 else _PALE))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, badge.text)
    return width


def paint_arrow(painter: QPainter, arrow: Arrow, line: QLineF, counter: int) -> None:
    if line.length() < 1:
        return
    trim = min(0.25, 0.5 * counter / line.length())
    start, tip = line.pointAt(trim), line.pointAt(1 - trim)
    bend = line.center() + QPointF(line.dy(), -line.dx()) * 0.14
    width = max(2.2, counter / 10)
    back = QLineF(tip, bend).unitVector()
    along, across = QPointF(back.dx(), back.dy()) * width, QPointF(-back.dy(), back.dx()) * width
    shaft = QPainterPath(start)
    shaft.quadTo(bend, tip + along * 2.5)
    head = QPolygonF([tip, tip + along * 3.4 + across * 1.8, tip + along * 3.4 - across * 1.8])
    painter.strokePath(shaft, round_pen(faded(_PALE, 0.9), width + 2.4))
    painter.setPen(round_pen(_PALE, 1.2))
    painter.setBrush(QColor(arrow.colour))
    painter.drawPolygon(head)
    pen = round_pen(arrow.colour, width)
    if arrow.dashed:
        pen.setDashPattern([2, 2.2])
    painter.strokePath(shaft, pen)


def paint_ring(painter: QPainter, centre: QPointF, radius: float, colour: QColor, width: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (round_pen(faded(_PALE, 0.7 * colour.alphaF()), width + 2), round_pen(colour, width)):
        painter.setPen(pen)
        painter.drawEllipse(centre, radius, radius)


def paint_cursor(painter: QPainter, centre: QPointF, counter: int) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(counter / 10, counter / 10)
    paint_drawing(painter, "map/cursor")
    painter.restore()
