"""Finds the things near a rectangle without looking at the rest."""

from collections import defaultdict
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF

Thing = TypeVar("Thing")


class Grid(Generic[Thing]):
    def __init__(self, cell: float) -> None:
        self._cell = cell
        self._things: list[tuple[QRectF, Thing]] = []
        self._cells: dict[tuple[int, int], list[int]] = defaultdict(list)

    def add(self, bounds: QRectF, thing: Thing) -> None:
        for cell in self._cells_under(bounds):
            self._cells[cell].append(len(self._things))
        self._things.append((bounds, thing))

    def touching(self, rect: QRectF) -> list[Thing]:
        """In the order in which they were added."""
        near = {index for cell in self._cells_under(rect) for index in self._cells.get(cell, ())}
        things = self._things
        return [things[index][1] for index in sorted(near) if rect.intersects(things[index][0])]

    def _cells_under(self, rect: QRectF) -> list[tuple[int, int]]:
        size = self._cell
        columns = range(int(rect.left() // size), int(rect.right() // size) + 1)
        rows = range(int(rect.top() // size), int(rect.bottom() // size) + 1)
        return [(column, row) for column in columns for row in rows]
