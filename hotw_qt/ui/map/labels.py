"""The names of places: how each is lettered, and where it fits."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath

from hotw_qt.ui.map.description import Kind, Place
from hotw_qt.ui.map.palette import Palette
from hotw_qt.ui.map.terrain.grid import Grid
from hotw_qt.ui.map.terrain.painter import Terrain
from hotw_qt.ui.theme.fonts import serif
from hotw_qt.ui.theme.painting import blend, faded, round_pen

_LEADING = 1.02
_LONGEST_NAME = 60
_ISLAND_RADIUS = 38
_SMALL_MAP = 1.3
_HALO = ((-1, 0), (1, 0), (0, -1), (0, 1), (-0.7, -0.7), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7))


@dataclass(frozen=True)
class Label:
    """Drawn in screen pixels, about its centre."""

    rows: tuple[str, ...]
    kind: Kind
    size: int

    def bounds(self) -> QRectF:
        width = max(_width(row, self.kind, self.size) for row in self.rows)
        height = self.size * _LEADING * len(self.rows)
        return QRectF(-width / 2, -height / 2, width, height)

    def paint(self, painter: QPainter, palette: Palette) -> None:
        ink, halo = self._colours(palette)
        painter.setFont(_font(self.kind, self.size))
        for colour, offsets in ((halo, _HALO), (ink, ((0, 0),))):
            painter.setPen(colour)
            for start, row in self._baselines():
                for right, down in offsets:
                    painter.drawText(start + QPointF(right, down), row)

    def paint_outlines(self, painter: QPainter, palette: Palette) -> None:
        """For SVG, whose reader may not have the typeface."""
        ink, halo = self._colours(palette)
        letters = QPainterPath()
        for start, row in self._baselines():
            letters.addText(start, _font(self.kind, self.size), row)
        painter.strokePath(letters, round_pen(halo, 2.4))
        painter.fillPath(letters, ink)

    def _colours(self, palette: Palette) -> tuple[QColor, QColor]:
        if not self.kind.is_land:
            water = palette.sea if self.kind is Kind.SEA else palette.ocean
            return QColor(palette.water_ink), faded(blend(water, palette.open_water, 0.42), 0.5)
        if self.kind is Kind.BARREN:
            return blend(palette.ink, palette.barren, 0.2), faded(
                blend(palette.paper, palette.barren, 0.4), 0.6
            )
        return QColor(palette.ink), faded(palette.paper, 0.6)

    def _baselines(self) -> Iterator[tuple[QPointF, str]]:
        for number, row in enumerate(self.rows):
            y = round(self.size * (_LEADING * (number - len(self.rows) / 2) + 0.8))
            yield QPointF(-_width(row, self.kind, self.size) / 2, y), row


def place_labels(
    terrain: Terrain,
    scale: float,
    zoom: float,
    anchors: Mapping[str, QPointF],
    markers: Mapping[str, QRectF],
    plaques: Iterable[QRectF] = (),
) -> dict[str, tuple[QPointF, Label]]:
    """The centre of each name that fits. Points and boxes are in screen pixels from the plane's origin."""
    taken: Grid[str] = Grid(80)
    for place_id, box in markers.items():
        taken.add(box, place_id)
    for box in plaques:
        taken.add(box, "")
    sheet = QRectF(terrain.lines.bounds.topLeft() * scale, terrain.lines.bounds.size() * scale)
    size = round(max(9, min(9.3 * zoom**0.38, 19)))
    named = [terrain.places[place] for place in anchors if terrain.places[place].name]
    placed = {}
    for place in sorted(named, key=lambda place: (place.kind is not Kind.LAND, place.radius or 0)):
        around = markers.get(place.id) or QRectF(anchors[place.id], QSizeF())
        # On a small map, a name that runs out to sea is easily taken for a neighbour's.
        offshore = zoom > _SMALL_MAP or (place.radius or 0) < _ISLAND_RADIUS * terrain.unit
        choice = None
        for label, box in _candidates(place, size, around, zoom > _SMALL_MAP):
            on_plane = QRectF(box.topLeft() / scale, box.size() / scale)
            clear = zoom < 1.5 or not terrain.relief.stands_in(on_plane)
            if choice and not clear:
                continue
            if (
                sheet.contains(box)
                and not taken.touching(box)
                and _belongs(terrain, place, on_plane, offshore)
            ):
                if not choice or terrain.lines.paths[place.id].contains(on_plane.center()):
                    choice = (box, label)
                if clear:
                    break
        if choice:
            taken.add(choice[0].adjusted(-3, -1, 3, 1), place.id)
            placed[place.id] = (choice[0].center(), choice[1])
    return placed


def _belongs(terrain: Terrain, place: Place, box: QRectF, offshore: bool) -> bool:
    """A name may overhang its land, but must not seem to be another's."""
    centre, reach = box.center(), QPointF(0.3 * box.width(), 0)
    path = terrain.lines.paths[place.id]
    strays = [point for point in (centre, centre - reach, centre + reach) if not path.contains(point)]
    if not strays or not place.kind.is_land:
        return not strays
    if len(strays) == 1 and strays[0] is not centre:
        return True
    if not offshore and strays[0] is centre:
        return False
    return not any(terrain.land_at(point) for point in strays)


def _candidates(place: Place, size: int, around: QRectF, roomy: bool) -> Iterator[tuple[Label, QRectF]]:
    labels = _letterings(place.name, place.kind, size)
    sides = [(0.0, 1.0), (0, -1), (1, 0), (-1, 0), (0.4, 1), (-0.4, 1), (0.4, -1), (-0.4, -1)]
    if around.isEmpty():
        sides.insert(0, (0, 0))
        sides += [(0, 2.5), (0, -2.5)]
    elif not roomy and place.kind.is_land:  # above a counter, it would read as the name of the one above
        sides = [side for side in sides if side[1] >= 0]
    for right, down in sides:
        for label, box in labels:
            x = right * ((around.width() + box.width()) / 2 + 2)
            y = down * ((around.height() + box.height()) / 2 + 1)
            yield label, box.translated(around.center() + QPointF(x, y))


@lru_cache(maxsize=2048)
def _letterings(name: str, kind: Kind, size: int) -> list[tuple[Label, QRectF]]:
    """The name on two even rows and on one, whichever suits it better first."""
    name = name[:_LONGEST_NAME]
    words = (name.upper() if kind in (Kind.OCEAN, Kind.BARREN) else name).split()
    size = max(8, size + {Kind.OCEAN: 1, Kind.SEA: 1, Kind.BARREN: -2}.get(kind, 0))
    forms: list[tuple[str, ...]] = [(" ".join(words),)]
    if splits := [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]:
        forms.insert(0 if len(name) > 10 else 1, min(splits, key=lambda rows: max(map(len, rows))))
    return [(label := Label(rows, kind, size), label.bounds()) for rows in forms]


@lru_cache(maxsize=64)
def _font(kind: Kind, size: int) -> QFont:
    font = serif(size, italic=kind is not Kind.LAND, pixels=True)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    spacing = {Kind.OCEAN: 0.25, Kind.BARREN: 0.14, Kind.SEA: 0.03}.get(kind, 0)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing * size)
    return font


@lru_cache(maxsize=4096)
def _width(text: str, kind: Kind, size: int) -> float:
    return QFontMetricsF(_font(kind, size)).horizontalAdvance(text)
