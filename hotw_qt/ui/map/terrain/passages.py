"""Dashed lines between places that the rules make neighbours, though their shapes do not touch."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QPainter

from hotw_qt.ui.map.description import MapDescription
from hotw_qt.ui.map.palette import Palette
from hotw_qt.ui.map.terrain.linework import Linework
from hotw_qt.ui.theme.painting import round_pen

_OVERLAP = 14  # units by which each end reaches into its place
_MOST = 60  # a map with more has hardly been drawn, and they would bury it


class Passage(NamedTuple):
    line: QLineF
    is_by_water: bool


def passages(description: MapDescription, lines: Linework) -> list[Passage]:
    touching = {frozenset((line.place, line.neighbour)) for line in lines.layers["touch"]}
    apart = [
        link
        for link in description.links
        if frozenset(link) not in touching and lines.paths.keys() >= set(link)
    ]
    if not apart or len(apart) > _MOST:
        return []
    import shapely  # slow to import, and most maps have no passage

    places, found = {place.id: place for place in description.places}, []
    for link in apart:
        shapes = [shapely.make_valid(shapely.from_wkt(places[place].outline)) for place in link]
        # Between the shapes' insides, so that it is plain which places its ends are in.
        insides = [shape.buffer(-_OVERLAP * lines.unit) for shape in shapes]
        ends = [shape if inside.is_empty else inside for shape, inside in zip(shapes, insides, strict=True)]
        line = QLineF(*shapely.get_coordinates(shapely.shortest_line(ends[0], ends[1])).ravel().tolist())
        found.append(Passage(line, not all(places[place].kind.is_land for place in link)))
    return found


def paint_passage(painter: QPainter, passage: Passage, width: float, palette: Palette) -> None:
    line, ink = passage.line, palette.water_ink if passage.is_by_water else palette.ink
    dashed = round_pen(ink, width)
    dashed.setCapStyle(Qt.PenCapStyle.FlatCap)
    dashed.setDashPattern([2, 1.2])
    for pen in (round_pen(palette.paper, 2 * width), dashed):
        painter.setPen(pen)
        painter.drawLine(line)
    for colour, size in ((palette.paper, 3.4), (ink, 2.4)):
        painter.setPen(round_pen(colour, size * width))
        painter.drawPoints([line.p1(), line.p2()])
