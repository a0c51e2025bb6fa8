"""The compass rose, the title and the frame."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QTransform

from hotw_qt.ui.map.description import MapDescription
from hotw_qt.ui.map.palette import Palette
from hotw_qt.ui.map.terrain.linework import Linework
from hotw_qt.ui.theme.drawings import paint_drawing
from hotw_qt.ui.theme.fonts import serif
from hotw_qt.ui.theme.painting import faded, polygon, round_pen, segments

FRAME_WIDTH = 22


def open_water(description: MapDescription, lines: Linework, count: int) -> list[QRectF]:
    """The roomiest squares of water that keep clear of the fleets and of each other."""
    unit = lines.unit
    waters = [place for place in description.places if not place.kind.is_land]
    taken = [(QPointF(*water.anchor), 150 * unit) for water in waters if water.anchor]
    spots = [(line.points.first(), line.points.boundingRect().width()) for line in lines.layers["open"]]
    squares: list[QRectF] = []
    while spots and len(squares) < count:
        for other, radius in taken:
            spots = [(centre, min(room, QLineF(centre, other).length() - radius)) for centre, room in spots]
        centre, room = max(spots, key=lambda spot: spot[1])
        if room < 110 * unit:
            break
        room = min(room, 235 * unit)
        squares.append(QRectF(centre.x() - room, centre.y() - room, 2 * room, 2 * room))
        taken = [(centre, room + 300 * unit)]
    return squares


def paint_rose(painter: QPainter, square: QRectF, palette: Palette) -> None:
    painter.save()
    painter.translate(square.center())
    painter.scale(square.width() / 270, square.width() / 270)
    light, dark = ("#d9cfae", "#2b3c55") if palette.dark else (palette.paper, palette.water_ink)
    line = round_pen(palette.gold if palette.dark else palette.ink, 0.7)
    painter.setPen(line)
    painter.setBrush(faded(palette.paper, 0.5))
    for radius in (74, 71, 63, 38):
        painter.drawEllipse(QPointF(), radius, radius)
        painter.setBrush(Qt.BrushStyle.NoBrush)
    for _ in range(64):
        painter.drawLine(0, 63, 0, 71)
        painter.rotate(360 / 64)
    for points, start, length, width, shade in (
        (8, 22.5, 56, 6, palette.gold),
        (4, 45, 72, 9, palette.accent),
        (4, 0, 100, 12, dark),
    ):
        for point in range(points):
            painter.save()
            painter.rotate(start + point * 360 / points)
            for side, colour in ((-1, light), (1, shade)):
                painter.setBrush(QColor(colour))
                painter.drawPath(polygon((0, 0), (0, -length), (side * width, -width)))
            painter.restore()
    painter.setBrush(QColor(palette.gold))
    painter.drawEllipse(QPointF(), 5, 5)
    painter.fillPath(
        _lettering("N", QRectF(-15, -122, 30, 17), serif(60, bold=True, pixels=True)), line.color()
    )
    painter.restore()


def paint_rhumb_lines(painter: QPainter, centre: QPointF, reach: float, palette: Palette) -> None:
    """They fade with distance from the rose."""
    rays = [QLineF.fromPolar(reach, 22.5 * point).translated(centre) for point in range(16)]
    for stage, opacity in enumerate((0.42, 0.3, 0.2, 0.1)):
        painter.setPen(QPen(faded(palette.water_ink, opacity), 0))
        painter.drawLines([QLineF(ray.pointAt(stage / 4), ray.pointAt((stage + 1) / 4)) for ray in rays])


def paint_title(painter: QPainter, square: QRectF, title: str, palette: Palette) -> None:
    painter.save()
    painter.translate(square.center())
    painter.scale(square.width() / 205, square.width() / 205)
    ink = palette.gold if palette.dark else palette.ink
    paint_drawing(painter, "map/cartouche", fill=palette.paper, ink=ink, accent=palette.accent)
    first, *middle, last = words if len(words := title.split()) > 1 else [title, ""]
    capitals = serif(60, bold=True, pixels=True)
    capitals.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 6)
    painter.fillPath(_lettering(first.upper(), QRectF(-78, -34, 156, 19), capitals), QColor(ink))
    painter.fillPath(_lettering(last.upper(), QRectF(-78, 15, 156, 19), capitals), QColor(ink))
    italic = serif(60, italic=True, pixels=True)
    painter.fillPath(_lettering(" ".join(middle), QRectF(-26, -8, 52, 17), italic), QColor(palette.accent))
    rule = segments(((-74, 0), (-32, 0)), ((32, 0), (74, 0))) if middle else segments(((-60, 0), (60, 0)))
    painter.strokePath(rule, round_pen(palette.accent, 0.7))
    painter.restore()


def _lettering(text: str, box: QRectF, font: QFont) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, font, text)
    bounds = path.boundingRect()
    if bounds.isEmpty():
        return path
    scale = min(box.width() / bounds.width(), box.height() / bounds.height())
    fit = QTransform().translate(box.center().x(), box.center().y()).scale(scale, scale)
    return fit.translate(-bounds.center().x(), -bounds.center().y()).map(path)


def paint_frame(painter: QPainter, bounds: QRectF, unit: float, palette: Palette) -> None:
    """A margin with the chequered scale of degrees that old maps have."""
    ink = QColor(palette.gold if palette.dark else palette.ink)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for distance, width, colour, chequered in (
        (FRAME_WIDTH / 2, FRAME_WIDTH, QColor(palette.paper), False),
        (FRAME_WIDTH - 2, 4, ink, False),
        (0.5, 1.5, ink, False),
        (9, 1.5, ink, False),
        (4.5, 8, faded(ink, 0.75), True),
    ):
        pen = QPen(colour, width * unit, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.MiterJoin)
        if chequered:
            pen.setDashPattern([12.5, 12.5])
        painter.setPen(pen)
        out = distance * unit
        painter.drawRect(bounds.adjusted(-out, -out, out, out))
