"""Paints any part of the map, at any scale: all that lies beneath the counters and names."""

import math
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property, lru_cache
from statistics import median

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from hotw_qt.ui.map.description import Kind, MapDescription, Place
from hotw_qt.ui.map.palette import Highlight, Palette
from hotw_qt.ui.map.terrain import ornaments, paper
from hotw_qt.ui.map.terrain.grid import Grid
from hotw_qt.ui.map.terrain.highlighting import paint_glow, paint_outline
from hotw_qt.ui.map.terrain.inking import fill_with_texture, plain_pen, stroke
from hotw_qt.ui.map.terrain.linework import Line, linework
from hotw_qt.ui.map.terrain.relief import Relief
from hotw_qt.ui.map.terrain.sprites import draws_pixels
from hotw_qt.ui.theme.painting import blend, faded

Tints = Mapping[str, QColor]
Highlights = Mapping[Highlight, frozenset[str]]

_RHUMB_REACH = 1000
_RIPPLES = {"ripple0": 0.5, "ripple1": 0.34, "ripple2": 0.22, "ripple3": 0.12}


class Terrain:
    def __init__(self, description: MapDescription, palette: Palette) -> None:
        self.description = description
        self.palette = palette
        self.lines = linework(description)
        self.unit = self.lines.unit
        self.bounds = self._grown(self.lines.bounds, ornaments.FRAME_WIDTH)
        self.places = {place.id: place for place in description.places if place.id in self.lines.paths}
        self._shapes: Grid[tuple[Place, QPainterPath]] = Grid(250 * self.unit)
        for place in sorted(self.places.values(), key=lambda place: place.kind.is_land):
            path = self.lines.paths[place.id]
            self._shapes.add(path.boundingRect(), (place, path))

    def place_at(self, point: QPointF) -> Place | None:
        near = self._shapes.touching(self._grown(QRectF(point, point), 1))
        return next((place for place, path in reversed(near) if path.contains(point)), None)

    def land_at(self, point: QPointF) -> Place | None:
        """Only a land in play. Quicker than `place_at`, since a water's long outline is never tried."""
        near = self._shapes.touching(self._grown(QRectF(point, point), 1))
        lands = (place for place, path in reversed(near) if place.kind.is_land and path.contains(point))
        found = next(lands, None)
        return found if found and found.kind is Kind.LAND else None

    def paint(
        self, painter: QPainter, rect: QRectF, tints: Tints, highlights: Highlights, ratio: float = 1.0
    ) -> None:
        """`painter` maps the map's plane to device pixels, of which `ratio` make one on the screen."""
        palette, pixel = self.palette, ratio / painter.transform().m11()
        near = rect.adjusted(-5 * pixel, -5 * pixel, 5 * pixel, 5 * pixel).intersected(self.bounds)
        shapes = self._shapes.touching(near)
        strokes: dict[str, list[Line]] = defaultdict(list)
        for layer, line in self._strokes.touching(near):
            strokes[layer].append(line)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(self.lines.bounds)
        self._paint_washes(painter, near, shapes, tints, ratio)
        for style in Highlight:
            for place, path in shapes:
                if place.id in highlights.get(style, ()):
                    paint_glow(painter, style, path, place.kind.is_land, palette, ratio)
        self._paint_lines(painter, strokes, pixel)
        self._paint_ornaments(painter, near)
        self.relief.paint(painter, near, palette, pixel)
        for style in Highlight:
            chosen = highlights.get(style, frozenset())
            # A water's coast is left alone, or every land along it would seem highlighted too.
            outline = [line for line in strokes["outline"] if line.place in chosen]
            outline += [line for line in strokes["limit"] if line.place in chosen or line.neighbour in chosen]
            paint_outline(painter, style, outline, palette, pixel)
        painter.setClipping(False)
        if not self.lines.bounds.contains(near):
            ornaments.paint_frame(painter, self.lines.bounds, self.unit, palette)
        if draws_pixels(painter):
            sheet = QPainterPath()
            sheet.addRect(near)
            fill_with_texture(painter, sheet, paper.grain(palette.dark))
        painter.restore()

    def paint_sketch(self, painter: QPainter, tints: Tints) -> None:
        """The whole map in flat colours, for small maps and for the moment before the tiles are ready."""
        palette = self.palette
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(self.bounds, QColor(palette.paper))
        painter.fillRect(self.lines.bounds, blend(palette.ocean, palette.open_water, 0.4))
        for place, path in self._shapes.touching(self.bounds):
            if place.kind is not Kind.OCEAN or place.id in tints:
                fill = blend(
                    palette.fill(place), palette.paper if place.kind.is_land else palette.open_water, 0.4
                )
                painter.fillPath(path, _tinted(fill, tints.get(place.id)))
        stroke(painter, self.lines.layers["border"], QPen(faded(palette.ink, 0.2), 0))
        stroke(painter, self.lines.layers["coast"], QPen(faded(palette.ink, 0.5), 0))

    def _paint_washes(
        self,
        painter: QPainter,
        rect: QRectF,
        shapes: list[tuple[Place, QPainterPath]],
        tints: Tints,
        ratio: float,
    ) -> None:
        palette = self.palette
        painter.fillRect(rect, QColor(palette.ocean))
        for place, path in shapes:
            if not place.kind.is_land and (place.kind is not Kind.OCEAN or place.id in tints or place.tint):
                painter.fillPath(path, _tinted(palette.fill(place), tints.get(place.id)))
        if self.ornaments and self._grown(rect, _RHUMB_REACH).contains(rose := self.ornaments[-1].center()):
            ornaments.paint_rhumb_lines(painter, rose, _RHUMB_REACH * self.unit, palette)
        for place, path in shapes:
            if place.kind.is_land:
                painter.fillPath(path, _tinted(palette.fill(place), tints.get(place.id)))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self.lines.bounds, self._veil)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        for place, path in shapes:
            if place.id in tints:  # or the veil would leave too little of a tint to read
                painter.fillPath(path, faded(tints[place.id], 0.4 * tints[place.id].alphaF()))
            if place.kind in (Kind.BARREN, Kind.CLOSED_LAND):
                fill_with_texture(painter, path, paper.stipple(palette.ink, ratio))

    def _paint_lines(self, painter: QPainter, strokes: dict[str, list[Line]], pixel: float) -> None:
        palette, unit = self.palette, self.unit
        weight = min(1.0, 0.35 + unit / pixel)  # lines are lighter where the whole world is in view
        stroke(painter, strokes["graticule"], QPen(faded(palette.water_ink, 0.1), 0))
        for layer, opacity in _RIPPLES.items():
            stroke(painter, strokes[layer], QPen(faded(palette.water_ink, opacity * weight), 0))
        limit = plain_pen(faded(palette.water_ink, 0.75), max(pixel, 1.6 * unit))
        limit.setDashPattern([4, 3])
        stroke(painter, strokes["limit"], limit)
        stroke(
            painter, strokes["river"], plain_pen(blend(palette.water_ink, palette.ocean, 0.55), 1.7 * unit)
        )
        stroke(painter, strokes["border"], plain_pen(faded(palette.ink, 0.7), max(pixel, 1.25 * unit)))
        stroke(
            painter, strokes["frontier"], plain_pen(faded(palette.ink, 0.85), max(1.1 * pixel, 2.1 * unit))
        )
        coast = blend(palette.ink, palette.ocean, 0.3 if palette.dark else 0.1)
        stroke(painter, strokes["coast"], plain_pen(coast, max(0.9 * pixel, min(1.7 * unit, 2.2 * pixel))))

    def _paint_ornaments(self, painter: QPainter, rect: QRectF) -> None:
        for number, square in enumerate(self.ornaments):
            if square.intersects(rect):
                if number == 0 and self.description.title:
                    ornaments.paint_title(painter, square, self.description.title, self.palette)
                else:
                    ornaments.paint_rose(painter, square, self.palette)

    @cached_property
    def roominess(self) -> float:
        """How much larger than usual the pieces and the relief are, to suit the size of the lands."""
        radii = [place.radius for place in self.places.values() if place.kind is Kind.LAND and place.radius]
        if not radii or not (usual := self.description.usual_radius):
            return 1
        return min(max(round(math.sqrt(median(radii) / self.unit / usual), 1), 0.7), 2.2)

    @property
    def span(self) -> float:
        """The width of a map like the standard one on which the pieces would be as large."""
        return max(self.bounds.width(), self.bounds.height()) * self.roominess

    @cached_property
    def relief(self) -> Relief:
        return Relief(self.description, self.lines, self.unit * self.roominess)

    @cached_property
    def ornaments(self) -> list[QRectF]:
        return ornaments.open_water(self.description, self.lines, 2 if self.description.title else 1)

    @cached_property
    def _veil(self) -> QImage:
        layers = self.lines.layers
        edges = [line.points for line in layers["coast"]]
        edges += [line.points for line in layers["border"] if self._is_frontier(line)]
        lands = [self.lines.paths[place.id] for place in self.places.values() if place.kind.is_land]
        return paper.veil(self.lines.bounds, lands, edges, self.palette)

    def _is_frontier(self, border: Line) -> bool:
        return self.places[border.place].tint != self.places[border.neighbour].tint

    @cached_property
    def _strokes(self) -> Grid[tuple[str, Line]]:
        grid: Grid[tuple[str, Line]] = Grid(250 * self.unit)
        layers = self.lines.layers | {"graticule": self._graticule()}
        for layer in ("graticule", *_RIPPLES, "limit", "river", "border", "coast", "outline"):
            for line in layers.get(layer, ()):
                name = "frontier" if layer == "border" and self._is_frontier(line) else layer
                grid.add(self._grown(line.points.boundingRect(), 2), (name, line))
        return grid

    def _graticule(self) -> list[Line]:
        bounds, step = self.lines.bounds, 200 * self.unit
        lines = []
        for number in range(1, 20):
            x, y = bounds.left() + number * step, bounds.top() + number * step
            lines.append(QPolygonF([QPointF(x, bounds.top()), QPointF(x, bounds.bottom())]))
            lines.append(QPolygonF([QPointF(bounds.left(), y), QPointF(bounds.right(), y)]))
        return [Line("", "", points) for points in lines]

    def _grown(self, rect: QRectF, units: float) -> QRectF:
        margin = units * self.unit
        return rect.adjusted(-margin, -margin, margin, margin)


@lru_cache(maxsize=4)
def terrain(description: MapDescription, palette: Palette) -> Terrain:
    """Shared by every view and picture of the same map."""
    return Terrain(description, palette)


def _tinted(fill: QColor, tint: QColor | None) -> QColor:
    return fill if tint is None else blend(fill, tint, tint.alphaF())
