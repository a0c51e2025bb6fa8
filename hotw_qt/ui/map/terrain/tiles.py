"""The terrain as cached tiles: stretched during a gesture, and redrawn sharp between frames."""

from collections import OrderedDict
from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QRegion, QTransform

from hotw_qt.ui.map.terrain.painter import Terrain

TILE = 256  # device pixels
_SKETCH_WIDTH = 1200
_SCREENFULS_KEPT = 2

Cell = tuple[int, int]
Key = tuple[float, int, int]  # device pixels to a unit of the plane, column, row


class Tiles:
    """Rectangles here are in device pixels, measured from the origin of the map's plane."""

    def __init__(self, terrain: Terrain, paint: Callable[[QPainter, QRectF], None]) -> None:
        self._terrain = terrain
        self._paint = paint
        self._images: OrderedDict[Key, QImage] = OrderedDict()
        self._stale: set[Key] = set()
        self._sharp_scale = 0.0  # the last at which a whole view was drawn
        self._sketch: QImage | None = None

    def __len__(self) -> int:
        return len(self._images)

    def restyle(self, terrain: Terrain) -> None:
        """The old tiles stay in view until they are redrawn, so that an edit does not flicker."""
        if (terrain.bounds, terrain.palette) != (self._terrain.bounds, self._terrain.palette):
            self._images.clear()
        self._terrain, self._sketch = terrain, None
        self._stale = set(self._images)

    def invalidate(self, area: QRectF) -> None:
        for key in self._images:
            scale, column, row = key
            if _scaled(area, scale).adjusted(-8, -8, 8, 8).intersects(_rect((column, row))):
                self._stale.add(key)

    def wanted(self, scale: float, view: QRect) -> list[Cell]:
        """The tiles in view that are missing or out of date, from the middle outwards."""
        cells = [
            cell
            for cell in self._cells(scale, view)
            if (scale, *cell) not in self._images or (scale, *cell) in self._stale
        ]
        if not cells:
            self._sharp_scale = scale
        return sorted(cells, key=lambda cell: (_rect(cell).center() - view.center()).manhattanLength())

    def draw(self, scale: float, cell: Cell, view: QRect) -> QRect:
        rect = _rect(cell)
        image = QImage(TILE, TILE, QImage.Format.Format_RGB32)
        image.fill(QColor(self._terrain.palette.surround))
        with QPainter(image) as painter:
            painter.setTransform(QTransform(scale, 0, 0, scale, -rect.x(), -rect.y()))
            self._paint(painter, QTransform.fromScale(1 / scale, 1 / scale).mapRect(QRectF(rect)))
        key = (scale, *cell)
        self._images[key] = image
        self._images.move_to_end(key)
        self._stale.discard(key)
        while len(self._images) > _SCREENFULS_KEPT * (view.width() // TILE + 2) * (view.height() // TILE + 2):
            self._stale.discard(self._images.popitem(last=False)[0])
        return rect

    def paint(self, painter: QPainter, scale: float, view: QRect) -> None:
        sheet = _scaled(self._terrain.bounds, scale).intersected(view)
        painter.save()
        painter.setClipRegion(QRegion(view).subtracted(QRegion(sheet)))
        painter.fillRect(view, QColor(self._terrain.palette.surround))
        painter.setClipRect(sheet)
        gaps = QRegion()
        for cell in self._cells(scale, view):
            if (key := (scale, *cell)) in self._images:
                self._images.move_to_end(key)
                painter.drawImage(_rect(cell).topLeft(), self._images[key])
            else:
                gaps += _rect(cell).intersected(sheet)
        if not gaps.isEmpty():
            self._fill_gaps(painter, scale, gaps)
        painter.restore()

    def _fill_gaps(self, painter: QPainter, scale: float, gaps: QRegion) -> None:
        painter.setClipRegion(gaps)
        stretch = self._sharp_scale / scale
        if 0.1 < stretch < 10:
            for cell in self._cells(self._sharp_scale, _scaled(QRectF(gaps.boundingRect()), stretch)):
                if (image := self._images.get((self._sharp_scale, *cell))) is not None:
                    left, top, right, bottom = (
                        round(TILE * (n + far) / stretch) for far in (0, 1) for n in cell
                    )
                    target = QRect(left, top, right - left, bottom - top)
                    painter.drawImage(target, image)
                    gaps -= QRegion(target)
        if not gaps.isEmpty():
            painter.setClipRegion(gaps)
            painter.drawImage(_scaled(self._terrain.bounds, scale), self._whole_sketch())

    def _whole_sketch(self) -> QImage:
        if self._sketch is None:
            bounds = self._terrain.bounds
            scale = _SKETCH_WIDTH / max(bounds.width(), bounds.height())
            self._sketch = QImage(_scaled(bounds, scale).size(), QImage.Format.Format_RGB32)
            self._sketch.fill(QColor(self._terrain.palette.paper))
            with QPainter(self._sketch) as painter:
                painter.scale(scale, scale)
                painter.translate(-bounds.topLeft())
                self._terrain.paint_sketch(painter, {})
        return self._sketch

    def _cells(self, scale: float, view: QRect) -> list[Cell]:
        rect = view.intersected(_scaled(self._terrain.bounds, scale))
        if rect.isEmpty():
            return []
        columns = range(rect.left() // TILE, rect.right() // TILE + 1)
        return [
            (column, row)
            for row in range(rect.top() // TILE, rect.bottom() // TILE + 1)
            for column in columns
        ]


def _rect(cell: Cell) -> QRect:
    return QRect(QPoint(*cell) * TILE, QSize(TILE, TILE))


def _scaled(rect: QRectF, scale: float) -> QRect:
    return QTransform.fromScale(scale, scale).mapRect(rect).toAlignedRect()
