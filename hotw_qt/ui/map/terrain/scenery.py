"""Mountains, trees and walls: where each one stands, and how it is drawn."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from hotw_qt.ui.map.description import Barrier
from hotw_qt.ui.map.palette import Palette
from hotw_qt.ui.map.terrain.linework import Linework
from hotw_qt.ui.theme.drawings import paint_drawing
from hotw_qt.ui.theme.painting import blend, round_pen

GLYPH_BOUNDS = QRectF(-27, -24, 54, 44)

_DRAWINGS = {"mountain": 3, "forest": 2, "wall": 1}  # how many there are of each
# Rows of glyphs, each as its distance from the border, its spacing and its sizes.
_ROWS = {
    "mountain": ((16.5, 15, (0.74, 0.86, 0.98)), (29, 44, (0.55, 0.62))),
    "forest": ((12, 13, (0.85, 0.98)), (24, 19, (0.75, 0.88))),
    "wall": ((11, 46, (1.15,)),),
}


@dataclass(frozen=True)
class Glyph:
    kind: str
    drawing: int
    size: float

    def paint(self, painter: QPainter, palette: Palette) -> None:
        forest = self.kind == "forest"
        fill, shade = (palette.leaf, palette.leaf_shade) if forest else (palette.rock, palette.rock_shade)
        name = f"map/{self.kind}-{self.drawing + 1}"
        painter.scale(self.size, self.size)
        paint_drawing(painter, name, fill=fill, shade=shade, ink=palette.scenery_ink)


def glyphs_along(barrier: Barrier, lines: Linework, unit: float) -> Iterator[tuple[QPointF, Glyph]]:
    chance = random.Random(f"{barrier.place} {barrier.facing}")
    for distance, spacing, sizes in _ROWS.get(barrier.kind, ()):
        for border in lines.border(barrier.place, barrier.facing):
            for spot in _beside(border, lines.paths[barrier.place], distance * unit, spacing * unit):
                nudged = spot + QPointF(chance.uniform(-2.5, 2.5), chance.uniform(-1.5, 1.5)) * unit
                if barrier.kind != "wall" and lines.paths[barrier.place].contains(nudged):
                    spot = nudged
                drawing = chance.randrange(_DRAWINGS[barrier.kind])
                yield spot, Glyph(barrier.kind, drawing, chance.choice(sizes))


def ramparts(barrier: Barrier, lines: Linework, unit: float) -> Iterator[QPolygonF]:
    """The lines along which a wall runs, just inside the land that it protects."""
    for border in lines.border(barrier.place, barrier.facing):
        spots = list(_beside(border, lines.paths[barrier.place], 11 * unit, 5 * unit))
        if len(spots) > 1:
            yield QPolygonF(spots)


def paint_rampart(painter: QPainter, line: QPolygonF, unit: float, palette: Palette) -> None:
    brick = blend(palette.accent, palette.rock, 0.3)
    battlements = line.translated(0, -3.5 * unit)
    for colour, spread in ((QColor(palette.scenery_ink), 2.2), (brick, 0.0)):
        pen = round_pen(colour, (6 + spread) * unit)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setDashPattern([(4 + spread) / (6 + spread), (4.5 - spread) / (6 + spread)])
        pen.setDashOffset(spread / 2 / (6 + spread))
        painter.setPen(pen)
        painter.drawPolyline(battlements)
        painter.setPen(round_pen(colour, (7.5 + spread) * unit))
        painter.drawPolyline(line.translated(0, unit))


def _beside(border: QPolygonF, land: QPainterPath, distance: float, spacing: float) -> Iterator[QPointF]:
    """Evenly spaced spots at a distance from the border, on the land's side of it."""
    path = QPainterPath()
    path.addPolygon(border)
    path.setCachingEnabled(True)
    length = path.length()
    count = max(1, round(length / spacing))
    reach = min(0.5, distance / length)
    steps = []
    for step in range(count):
        share = (step + 0.5) / count
        along = path.pointAtPercent(min(1, share + reach)) - path.pointAtPercent(max(0, share - reach))
        across = QPointF(-along.y(), along.x()) * (distance / (math.hypot(along.x(), along.y()) or 1))
        steps.append((path.pointAtPercent(share), across))
    middle, across = steps[count // 2]
    side = 1 if land.contains(middle + across * 0.2) else -1
    for point, across in steps:
        if land.contains(spot := point + across * side):
            yield spot


def crossing(first: QPainterPath, second: QPainterPath) -> QLineF:
    """Roughly the shortest line between two lands."""
    shores = [[(point.x(), point.y()) for point in _shore(path)] for path in (first, second)]
    start, end = min(product(shores[0][::4], shores[1][::4]), key=lambda pair: math.dist(*pair))
    start = min(shores[0], key=partial(math.dist, end))
    end = min(shores[1], key=partial(math.dist, start))
    return QLineF(*start, *end)


def _shore(path: QPainterPath) -> list[QPointF]:
    points = path.toFillPolygon().toList()
    return points[:: 1 + len(points) // 400]
