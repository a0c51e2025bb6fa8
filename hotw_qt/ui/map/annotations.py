"""Passing marks above the counters: badges, arrows, rings and the keyboard's cursor. All in screen pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPolygonF, qGray

from hotw_qt.ui.map.tag_places import POINTER
from hotw_qt.ui.map.terrain.sprites import Sprite, sprite
from hotw_qt.ui.theme.drawings import paint_drawing
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import faded, round_pen, segments

_PALE, _DARK = "#fffaf0", "#241a12"
_GAP = 4  # between tags, so that two figures are not read as one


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


def tags_size(badges: Sequence[Badge], counter: int) -> QSizeF:
    height = round(max(14, 0.5 * counter))
    return QSizeF(sum(_tag_width(badge, height) for badge in badges) + _GAP * len(badges[1:]), height)


def paint_tags(painter: QPainter, badges: Sequence[Badge], row: QRectF, spot: QPointF) -> None:
    """Side by side, with a pointer towards the spot, so that none can be taken for a counter."""
    is_above, left = row.center().y() < spot.y(), row.left()
    near, far = (row.bottom(), row.top()) if is_above else (row.top(), row.bottom())
    painter.setFont(_tag_font(row.height()))
    for badge in badges:
        box = QRectF(left, row.top(), _tag_width(badge, row.height()), row.height())
        is_pale = qGray(QColor(badge.colour).rgb()) > 140
        outline = [
            QPointF(left, near),
            QPointF(left, far),
            QPointF(box.right(), far),
            QPointF(box.right(), near),
        ]
        if left - _GAP <= spot.x() < box.right():
            middle = min(max(left + POINTER, spot.x()), box.right() - POINTER)
            tip = QPointF(spot.x(), near + (POINTER if is_above else -POINTER))
            outline += [QPointF(middle + POINTER, near), tip, QPointF(middle - POINTER, near)]
        painter.setPen(round_pen(_DARK if is_pale else _PALE, 1))
        painter.setBrush(QColor(badge.colour))
        painter.drawPolygon(outline)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, badge.text)
        left = box.right() + _GAP


def _tag_font(height: float) -> QFont:
    return sans(0.8 * height, bold=True, pixels=True)


def _tag_width(badge: Badge, height: float) -> float:
    return max(height, QFontMetricsF(_tag_font(height)).horizontalAdvance(badge.text)) + 0.4 * height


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


@lru_cache(maxsize=48)
def ring_sprite(radius: int, colour: str, has_plus: bool, ratio: float) -> Sprite:
    def paint(painter: QPainter) -> None:
        if has_plus:
            arm = 0.62 * radius
            plus = segments(((-arm, 0), (arm, 0)), ((0, -arm), (0, arm)))
            casing = _DARK if qGray(QColor(colour).rgb()) > 140 else _PALE
            painter.strokePath(plus, round_pen(faded(casing, 0.85), 0.36 * radius + 2.6))
            painter.strokePath(plus, round_pen(colour, 0.36 * radius))
        else:
            paint_ring(painter, QPointF(), radius, QColor(colour), 2)

    return sprite(QRectF(-radius - 3, -radius - 3, 2 * radius + 6, 2 * radius + 6), ratio, paint)


def paint_cursor(painter: QPainter, centre: QPointF, counter: int) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(counter / 10, counter / 10)
    paint_drawing(painter, "map/cursor")
    painter.restore()
