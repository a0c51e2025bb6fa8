"""A region's name and value on the map, on a plaque that keeps clear of wherever a counter can stand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import islice
from math import hypot

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QRegion

from hotw_qt.ui.map.description import Kind
from hotw_qt.ui.map.palette import Palette
from hotw_qt.ui.map.terrain.painter import Terrain
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import blend, round_pen

_LONGEST_NAME = 32
_MOST_TRIED = 40
# How many pixels further away a plaque would go, rather than have one of its ends there.
_ON_WATER, _ON_ANOTHER_REGION = 7, 45


@dataclass(frozen=True)
class Plaque:
    name: str
    value: str
    places: frozenset[str]
    colour: str
    is_faint: bool = False

    def size(self, lettering: int) -> QSizeF:
        """The same for any value, so that a plaque stays where it is."""
        metrics, rows = QFontMetricsF(sans(lettering, bold=True, pixels=True)), self._rows()
        width = max(map(metrics.horizontalAdvance, rows))
        return QSizeF(round(width + 1.5 * lettering + 7), lettering * len(rows) + 5)

    def paint(self, painter: QPainter, palette: Palette, lettering: int) -> None:
        """About its centre."""
        box = QRectF(QPointF(), self.size(lettering))
        box.moveCenter(QPointF())
        figure = QRectF(box.right() - 1.5 * lettering, box.top(), 1.5 * lettering, box.height())
        painter.setOpacity(0.62 if self.is_faint else 1)
        painter.setPen(round_pen(palette.ink, 1))
        painter.setBrush(
            blend(self.colour, "#000000" if palette.dark else "#ffffff", 0.55 if palette.dark else 0.3)
        )
        painter.drawRoundedRect(box, 2, 2)
        painter.setFont(sans(lettering, bold=True, pixels=True))
        for number, row in enumerate(self._rows()):
            painter.drawText(QPointF(box.x() + 4, box.y() + 1 + lettering * (number + 1)), row)
        if not self.is_faint:
            painter.fillRect(figure, QColor(palette.ink))
            painter.setPen(QColor(palette.paper))
        painter.setFont(sans(lettering + (3 if len(self.value) == 1 else 0), bold=True, pixels=True))
        painter.drawText(figure, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, self.value)

    def _rows(self) -> tuple[str, ...]:
        words = self.name[:_LONGEST_NAME].split() or [""]
        splits = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
        return min(splits, key=lambda rows: max(map(len, rows))) if splits else (words[0],)


def place_plaques(
    plaques: Iterable[Plaque],
    terrain: Terrain,
    scale: float,
    anchors: Mapping[str, QPointF],
    counter: int,
    lettering: int,
) -> dict[frozenset[str], QRectF]:
    """A box for each region. Anchors and boxes are in screen pixels from the plane's origin."""
    blank = tuple(replace(plaque, value="", colour="", is_faint=False) for plaque in plaques)
    points = tuple((place, anchor.x(), anchor.y()) for place, anchor in anchors.items())
    return dict(_placed(blank, terrain, scale, points, counter, lettering))


@lru_cache(maxsize=12)
def _placed(
    plaques: tuple[Plaque, ...],
    terrain: Terrain,
    scale: float,
    points: tuple[tuple[str, float, float], ...],
    counter: int,
    lettering: int,
) -> dict[frozenset[str], QRectF]:
    """Remembered, because every hand-over builds the same map again."""
    anchors = {place: QPointF(x, y) for place, x, y in points}
    taken, sheet = (
        QRegion(),
        QRectF(terrain.lines.bounds.topLeft() * scale, terrain.lines.bounds.size() * scale),
    )
    for place, anchor in anchors.items():
        if terrain.places[place].kind is not Kind.BARREN:
            reach = QPointF(0.6, 0.55) * counter
            taken += QRectF(anchor - reach, anchor + reach).toRect()
    boxes = {}
    for plaque in sorted(plaques, key=lambda plaque: -len(plaque.places)):
        if own := [anchors[place] for place in sorted(plaque.places & anchors.keys())]:
            box = QRectF(QPointF(), plaque.size(lettering))
            box.moveCenter(sum(own, QPointF()) / len(own))
            tried = (box.translated(offset) for offset in _offsets())
            free = (each for each in tried if not taken.intersects(each.toRect()) and sheet.contains(each))
            costs = [
                (_cost(plaque, terrain, scale, each, box), each)
                for each in islice(free, 0, 3 * _MOST_TRIED, 3)
            ]
            if costs:
                boxes[plaque.places] = min(costs, key=lambda pair: pair[0])[1]
                taken += boxes[plaque.places].adjusted(-4, -4, 4, 4).toRect()
    return boxes


def _cost(plaque: Plaque, terrain: Terrain, scale: float, box: QRectF, ideal: QRectF) -> float:
    cost = 0.5 * hypot(box.x() - ideal.x(), box.y() - ideal.y())
    for x in (box.left() + 6, box.center().x(), box.right() - 6):
        under = terrain.land_at(QPointF(x, box.center().y()) / scale)
        if under is None:
            cost += _ON_WATER
        elif under.id not in plaque.places:
            cost += _ON_ANOTHER_REGION
    return cost


@cache
def _offsets() -> list[QPoint]:
    """The nearest first."""
    steps = [(x, y) for x in range(-160, 161, 8) for y in range(-130, 131, 5)]
    return [QPoint(*step) for step in sorted(steps, key=lambda step: hypot(*step))]
