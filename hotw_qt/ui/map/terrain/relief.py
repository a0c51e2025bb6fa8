"""The layer of the map that stands up from the paper: ranges, forests, walls, straits and passages."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from hotw_qt.ui.map.description import MapDescription
from hotw_qt.ui.map.palette import DAY, Palette
from hotw_qt.ui.map.terrain import scenery
from hotw_qt.ui.map.terrain.grid import Grid
from hotw_qt.ui.map.terrain.linework import Linework
from hotw_qt.ui.map.terrain.passages import Passage, paint_passage, passages
from hotw_qt.ui.map.terrain.sprites import Sprite, draws_pixels, sprite
from hotw_qt.ui.map.terrain.straits import strait_line
from hotw_qt.ui.theme.painting import round_pen


class Relief:
    def __init__(self, description: MapDescription, lines: Linework, unit: float) -> None:
        self._unit = unit
        self._glyphs: Grid[tuple[QPointF, scenery.Glyph]] = Grid(250 * unit)
        self._footings: Grid[QPointF] = Grid(60 * unit)
        box = QTransform.fromScale(unit, unit).mapRect(scenery.GLYPH_BOUNDS)
        glyphs = [
            each for barrier in description.barriers for each in scenery.glyphs_along(barrier, lines, unit)
        ]
        for spot, glyph in sorted(glyphs, key=lambda each: each[0].y() + 10 * each[1].size * unit):
            self._glyphs.add(box.translated(spot), (spot, glyph))
            self._footings.add(QRectF(spot, spot) + QMarginsF(5, 5, 5, 5) * unit, spot)
        walls = [barrier for barrier in description.barriers if barrier.kind == "wall"]
        self._ramparts = [line for wall in walls for line in scenery.ramparts(wall, lines, unit)]
        self.passages = passages(description, lines)
        self._straits = []
        for first, second, water in description.straits:
            if first in lines.paths and second in lines.paths:
                line = strait_line(description, lines, first, second, water)
                inland = 8 * unit / max(line.length(), 0.01)
                self._straits.append(QLineF(line.pointAt(-inland), line.pointAt(1 + inland)))

    def stands_in(self, rect: QRectF) -> bool:
        return bool(self._footings.touching(rect))

    def paint(self, painter: QPainter, rect: QRectF, palette: Palette, pixel: float) -> None:
        unit, plane = self._unit, painter.transform()
        near = rect + QMarginsF(20, 20, 20, 20) * unit
        for strait in self._straits:
            if near.intersects(QRectF(strait.p1(), strait.p2()).normalized() + QMarginsF(1, 1, 1, 1)):
                _paint_strait(painter, strait, max(1.7 * pixel, 3.6 * unit), palette)
        for passage in self.passages:
            if near.intersects(
                QRectF(passage.line.p1(), passage.line.p2()).normalized() + QMarginsF(1, 1, 1, 1)
            ):
                paint_passage(painter, passage, max(1.6 * pixel, 3.2 * unit), palette)
        for rampart in self._ramparts:
            if near.intersects(rampart.boundingRect() + QMarginsF(1, 1, 1, 1)):
                scenery.paint_rampart(painter, rampart, unit, palette)
        vectors = not draws_pixels(painter)
        painter.resetTransform()
        for spot, glyph in self._glyphs.touching(rect):
            if vectors:
                painter.setTransform(QTransform(unit, 0, 0, unit, spot.x(), spot.y()) * plane)
                glyph.paint(painter, palette)
            else:
                stamp = _stamp(glyph, palette, plane.m11() * unit)
                # Rounded apart from the tile's offset, so that neighbouring tiles agree.
                offset = QPointF(plane.dx(), plane.dy()).toPoint()
                painter.drawImage((spot * plane.m11()).toPoint() + offset + stamp.corner, stamp.image)
        painter.setTransform(plane)


@dataclass(frozen=True)
class Specimen:
    """A marker that shows one kind of barrier, a strait or a passage, in a legend."""

    kind: str

    def bounds(self) -> QRectF:
        return QRectF(-50, -50, 100, 100)

    def paint(self, painter: QPainter) -> None:
        painter.setPen(round_pen(DAY.rock_shade, 3))
        painter.setBrush(QColor(DAY.sea if self.kind == "strait" else DAY.paper))
        painter.drawRoundedRect(self.bounds(), 14, 14)
        if self.kind == "strait":
            _paint_strait(painter, QLineF(-26, 14, 26, -14), 9, DAY)
        elif self.kind == "passage":
            paint_passage(painter, Passage(QLineF(-30, 16, 30, -16), False), 7, DAY)
        else:
            scenery.Glyph(self.kind, 0, 2.3 if self.kind == "mountain" else 3.2).paint(painter, DAY)


def _paint_strait(painter: QPainter, strait: QLineF, width: float, palette: Palette) -> None:
    for colour, spread in ((palette.paper, 0.9 * width), (palette.accent, 0.0)):
        painter.setPen(round_pen(colour, width + spread))
        painter.drawLine(strait)
        painter.setPen(round_pen(colour, 2.3 * width + spread))
        painter.drawPoints([strait.p1(), strait.p2()])


@lru_cache(maxsize=64)
def _stamp(glyph: scenery.Glyph, palette: Palette, scale: float) -> Sprite:
    return sprite(scenery.GLYPH_BOUNDS, scale, lambda painter: glyph.paint(painter, palette))
