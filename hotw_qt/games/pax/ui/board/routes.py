"""Finds a natural course for a link: along its seas and lands, and across the map's edge in the Pacific."""

import heapq
import math
from collections.abc import Iterable

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

_COLUMNS = 250
_TRESPASS, _SHORE = 40, 3  # the added cost of a cell outside the link's places, and of one near their edge
_STEPS = [
    (right, down, math.hypot(right, down)) for right in (-1, 0, 1) for down in (-1, 0, 1) if right or down
]

Cell = tuple[int, int]


def course(places: Iterable[QPainterPath], start: QPointF, end: QPointF, world: QRectF) -> QPainterPath:
    """A smooth line that keeps within the places. If it crosses the map's edge it runs on beyond it."""
    size = world.width() / _COLUMNS
    costs = _costs(places, world, size)

    def cell_of(point: QPointF) -> Cell:
        offset = (point - world.topLeft()) / size
        return int(offset.x()) % _COLUMNS, max(0, min(int(offset.y()), len(costs) - 1))

    cells = np.array(_cheapest(costs, cell_of(start), cell_of(end)), dtype=float)
    cells[:, 0] = np.unwrap(cells[:, 0], period=_COLUMNS)
    laps = cells[-1, 0] // _COLUMNS
    between = (cells[1:-1] + 0.5) * size + (world.left(), world.top())
    line = shapely.LineString([(start.x(), start.y()), *between, (end.x() + laps * world.width(), end.y())])
    return _rounded([QPointF(x, y) for x, y in line.simplify(1.1 * size).coords], 3.5 * size)


def _costs(places: Iterable[QPainterPath], world: QRectF, size: float) -> list[list[float]]:
    image = QImage(_COLUMNS, max(1, math.ceil(world.height() / size)), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(1 / size, 1 / size)
        painter.translate(-world.topLeft())
        for place in places:
            painter.fillPath(place, Qt.GlobalColor.black)
    outside = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), _COLUMNS, 4)[..., 1] / 255
    near = outside
    for axis in (0, 1):
        near = np.mean([np.roll(near, shift, axis) for shift in range(-3, 4)], axis=0)
    costs: list[list[float]] = (1 + _TRESPASS * outside**3 + _SHORE * near).tolist()
    return costs


def _cheapest(costs: list[list[float]], start: Cell, end: Cell) -> list[Cell]:
    """A* search, on a grid whose left and right edges meet."""
    spent, came_from = {start: 0.0}, {start: start}
    waiting, done = [(0.0, start)], set()
    while (cell := heapq.heappop(waiting)[1]) != end:
        if cell in done:
            continue
        done.add(cell)
        (column, row), so_far = cell, spent[cell]
        for right, down, length in _STEPS:
            x, y = beside = (column + right) % _COLUMNS, row + down
            if beside in done or not 0 <= y < len(costs):
                continue
            if (cost := so_far + length * costs[y][x]) < spent.get(beside, math.inf):
                spent[beside], came_from[beside] = cost, cell
                apart = abs(x - end[0])
                heapq.heappush(waiting, (cost + math.hypot(min(apart, _COLUMNS - apart), y - end[1]), beside))
    cells = [end]
    while cells[-1] != start:
        cells.append(came_from[cells[-1]])
    return cells[::-1]


def _rounded(points: list[QPointF], radius: float) -> QPainterPath:
    def towards(corner: QPointF, other: QPointF) -> QPointF:
        leg = other - corner
        return corner + leg * min(0.5, radius / (math.hypot(leg.x(), leg.y()) or 1))

    path = QPainterPath(points[0])
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        path.lineTo(towards(corner, before))
        path.quadTo(corner, towards(corner, after))
    path.lineTo(points[-1])
    return path
