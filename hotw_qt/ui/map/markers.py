"""What stands on a place, how large it is at each zoom, and how crowded markers make room."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from hotw_qt.ui.map.terrain.grid import Grid
from hotw_qt.ui.theme.drawings import paint_drawing

COUNTER = 100  # the width of an ordinary counter, in the units that markers are drawn in
_WORLD_WIDTH = 960  # on screen, in a small window


class Marker(Protocol):
    """Everything on one place. Make it a frozen dataclass: equal markers share one cached image."""

    def bounds(self) -> QRectF:
        """The room that it needs, about the place's anchor. It may paint 20 units beyond."""

    def paint(self, painter: QPainter) -> None: ...

    def __hash__(self) -> int: ...


@dataclass(frozen=True)
class WithResource:
    """A place's resource symbol: a gold gem, beside its marker if it has one."""

    marker: Marker | None = None

    def bounds(self) -> QRectF:
        gem = QRectF(-23, -23, 46, 46).translated(self._spot())
        return gem.united(self.marker.bounds()) if self.marker else gem

    def paint(self, painter: QPainter) -> None:
        if self.marker:
            painter.save()
            self.marker.paint(painter)
            painter.restore()
        painter.translate(self._spot())
        paint_drawing(painter, "map/resource")

    def _spot(self) -> QPointF:
        return QPointF(-47, 38) if self.marker else QPointF()


@lru_cache(maxsize=128)
def marker_icon(marker: Marker) -> QIcon:
    bounds, icon = marker.bounds(), QIcon()
    for size in (24, 48, 96):
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        scale = size / (max(bounds.width(), bounds.height()) + 16)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(size / 2, size / 2)
            painter.scale(scale, scale)
            painter.translate(-bounds.center())
            marker.paint(painter)
        icon.addPixmap(pixmap)
    return icon


def magnification(world_width: float) -> float:
    """1 when the whole world is as wide on screen as a small window shows it."""
    return world_width / _WORLD_WIDTH


def counter_size(zoom: float) -> int:
    """In screen pixels. Counters grow more slowly than the map, which leaves room for names."""
    return round(max(9, min(20 * zoom, 20 * zoom**0.62, 64)))


def spread(boxes: Mapping[str, QRectF], sheet: QRectF) -> dict[str, QRectF]:
    """Moves boxes onto the sheet, then nudges each pair apart along the axis where they overlap least."""
    moved = {place: QRectF(box) for place, box in boxes.items()}
    grid: Grid[QRectF] = Grid(80)
    pairs = []
    for box in moved.values():
        reach = box.adjusted(-12, -12, 12, 12)
        pairs += [(box, other) for other in grid.touching(reach)]
        grid.add(reach, box)
        box.moveLeft(max(sheet.left(), min(box.left(), sheet.right() - box.width())))
        box.moveTop(max(sheet.top(), min(box.top(), sheet.bottom() - box.height())))
    for _ in range(40):
        crowded = [(first, second) for first, second in pairs if first.intersects(second)]
        if not crowded:
            break
        for first, second in crowded:
            overlap, apart = first.intersected(second), first.center() - second.center()
            if overlap.width() < overlap.height():
                push = QPointF((overlap.width() / 2 + 0.2) * (1 if apart.x() > 0 else -1), 0)
            else:
                push = QPointF(0, (overlap.height() / 2 + 0.2) * (1 if apart.y() > 0 else -1))
            first.translate(push)
            second.translate(-push)
    return moved
