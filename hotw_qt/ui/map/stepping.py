"""Where an arrow key takes the keyboard's cursor."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QPoint, QPointF


def step(anchors: Mapping[str, QPointF], start: str, direction: QPoint) -> str:
    """The nearest place in that direction, counting a sideways distance double; `start` if there is none."""
    costs = {}
    for place, anchor in anchors.items():
        offset = anchor - anchors[start]
        ahead = offset.x() * direction.x() + offset.y() * direction.y()
        aside = abs(offset.x() * direction.y() - offset.y() * direction.x())
        if ahead > 0 and aside < 2 * ahead:
            costs[place] = math.hypot(ahead, 2 * aside)
    return min(costs, key=costs.__getitem__, default=start)


def nearest(anchors: Mapping[str, QPointF], point: QPointF) -> str | None:
    return min(anchors, key=lambda place: (anchors[place] - point).manhattanLength(), default=None)
