"""Shares of a whole through a game, stacked as bands, like a chess program's graph of winning chances."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPolygonF

from hotw_qt.ui.charts.declaration import Part
from hotw_qt.ui.charts.inks import Ink
from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.theme.painting import blend, faded, round_pen
from hotw_qt.ui.widgets.lettering import CENTRE, fits, write

_LABEL_HEIGHT, _SYMBOL, _WIDEST_NAME = 15, 9, 130
_WARNINGS = "Too early to tell", "Too early"


def paint_bands(
    painter: QPainter,
    parts: Sequence[Part],
    inks: Sequence[Ink],
    at: Callable[[float, float], QPointF],
    hazy_until: float,
) -> None:
    """`at` places a stop and a percentage. The stops as far as `hazy_until` are veiled."""
    if not parts:
        return
    colours, last = theme.colours(), max(1, len(parts[0].values) - 1)
    levels = [0.0] * (last + 1)
    edges = [[at(stop, 0) for stop in range(last + 1)]]
    for part in parts:  # a lone stop is stretched across the plot
        levels = [level + part.values[min(stop, len(part.values) - 1)] for stop, level in enumerate(levels)]
        edges.append([at(stop, level) for stop, level in enumerate(levels)])
    painter.setPen(round_pen(faded(theme.LIGHT.ink, 0.55), 0.8))
    for ink, lower, upper in zip(inks, edges, edges[1:], strict=False):
        painter.setBrush(blend(ink.colour, colours.field, 0.14))
        painter.drawPolygon(QPolygonF([*lower, *reversed(upper)]))
    haze = QRectF(at(0, 100), at(last if len(parts[0].values) == 1 else hazy_until, 0))
    painter.fillRect(haze, faded(colours.field, 0.5))
    plate = _paint_warning(painter, haze)
    for part, ink, lower, upper in zip(parts, inks, edges, edges[1:], strict=False):
        _name_band(painter, part.name, ink, partial(_rooms, lower, upper, plate), haze.right())


def _paint_warning(painter: QPainter, haze: QRectF) -> QRectF:
    """Gives the room that it took."""
    colours, font = theme.colours(), fonts.serif(14, italic=True, pixels=True)
    text = next((each for each in _WARNINGS if fits(each, font, haze.width() - 10)), "")
    if not text:
        return QRectF()
    plate = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(text) + 8, 21)
    plate.moveCenter(QPointF(haze.center().x(), haze.top() + 14))
    painter.fillRect(plate, faded(colours.field, 0.92))
    write(painter, plate, text, font, colours.ink, CENTRE)
    return plate


def _name_band(
    painter: QPainter, name: str, ink: Ink, rooms_for: Callable[[float], list[QRectF]], clear: float
) -> None:
    """Where the band has most room, and right of `clear` if it can be. A thin one has only its symbol."""
    font = fonts.sans(13, bold=True, pixels=True)
    metrics = QFontMetricsF(font)
    for text in (metrics.elidedText(name, Qt.TextElideMode.ElideRight, _WIDEST_NAME), ""):
        width = _SYMBOL + 8 + metrics.horizontalAdvance(text)
        if rooms := rooms_for(width):
            room = max(rooms, key=lambda room: (room.left() >= clear, room.height()))
            colour = ink.lettering if room.center().x() >= clear else theme.colours().ink
            left = room.center().x() - width / 2
            Ink(colour, ink.shape).paint(painter, QPointF(left + 6, room.center().y()), _SYMBOL, colour)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(QPointF(left + _SYMBOL + 6, room.center().y() + 4.5), text)
            return


def _rooms(lower: Sequence[QPointF], upper: Sequence[QPointF], taken: QRectF, width: float) -> list[QRectF]:
    """The tallest box of at least that width which fits in the band, from each stop."""
    span = 1 + int(width / max(lower[1].x() - lower[0].x(), 1))
    boxes = [
        QRectF(
            QPointF(lower[first].x(), max(point.y() for point in upper[first : first + span + 1])),
            QPointF(lower[first + span].x(), min(point.y() for point in lower[first : first + span + 1])),
        )
        for first in range(len(lower) - span)
    ]
    return [box for box in boxes if box.height() >= _LABEL_HEIGHT and not box.intersects(taken)]
