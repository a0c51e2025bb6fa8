"""Where a strait is drawn."""

from PySide6.QtCore import QLineF

from hotw_qt.ui.map.description import Kind, MapDescription
from hotw_qt.ui.map.terrain.linework import Linework
from hotw_qt.ui.map.terrain.scenery import crossing

_SHORE = 2.0  # how near to a water its shore is
_NARROWS = 25.0  # a crossing so short is the mouth between two waters, and does for either


def strait_line(description: MapDescription, lines: Linework, first: str, second: str, water: str) -> QLineF:
    """The shortest way, unless that is over another water than the strait's own."""
    shortest = crossing(lines.paths[first], lines.paths[second])
    if shortest.length() < _NARROWS or water not in lines.paths:
        return shortest
    others = (
        each.id for each in description.places if each.kind in (Kind.SEA, Kind.OCEAN) and each.id != water
    )
    if not any(other in lines.paths and lines.paths[other].contains(shortest.center()) for other in others):
        return shortest
    import shapely  # slow to import, and most maps never need it

    outlines = {each.id: each.outline for each in description.places}
    wet, *lands = (shapely.make_valid(shapely.from_wkt(outlines[each])) for each in (water, first, second))
    short, long = sorted((land & wet.buffer(_SHORE) for land in lands), key=lambda shore: shore.length)
    if short.is_empty:
        return shortest
    start = shapely.get_point(shapely.shortest_line(short, short.centroid), 0)
    return QLineF(*shapely.get_coordinates(shapely.shortest_line(start, long)).ravel().tolist())
