"""Which places touch, as their shapes show."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

Shapes = Mapping[str, BaseGeometry]
Pair = tuple[str, str]

_GAP = 0.6  # neighbours need not share their vertices
_SHORTEST_BORDER = 3.0
_WIDEST_STRAIT = 24.0


@dataclass(frozen=True)
class Contacts:
    """Each pair once, in the order in which the shapes were given."""

    borders: tuple[Pair, ...]
    coasts: tuple[Pair, ...]  # a land, then a water
    water_borders: tuple[Pair, ...]


def contacts(lands: Shapes, waters: Shapes, only: Collection[str] | None = None) -> Contacts:
    """With `only`, just the pairs that have one of those places, at the cost of those alone."""
    ids, shapes = [*lands, *waters], [*lands.values(), *waters.values()]
    tree = shapely.STRtree(shapes)
    near = {
        (min(index, other), max(index, other))
        for index, id_ in enumerate(ids)
        if only is None or id_ in only
        for other in tree.query(shapes[index].envelope.buffer(_GAP)).tolist()
        if other != index
    }
    pairs = [(ids[a], ids[b]) for a, b in sorted(near) if adjoin(shapes[a], shapes[b])]
    return Contacts(
        borders=tuple(pair for pair in pairs if pair[1] in lands),
        coasts=tuple(pair for pair in pairs if pair[0] in lands and pair[1] not in lands),
        water_borders=tuple(pair for pair in pairs if pair[0] not in lands),
    )


def adjoin(first: BaseGeometry, second: BaseGeometry) -> bool:
    """Whether they share a border, and not just a corner."""
    return shared_length(first, second) > _SHORTEST_BORDER


def shared_length(first: BaseGeometry, second: BaseGeometry) -> float:
    edge, other = _edge_near(first, second, _GAP), _edge_near(second, first, _GAP)
    if edge.is_empty or other.is_empty:
        return 0.0
    if (exactly := edge.intersection(other).length) > _SHORTEST_BORDER:
        return exactly
    shapely.prepare(edge)
    if not shapely.dwithin(edge, other, _GAP):
        return 0.0
    return edge.intersection(other.buffer(_GAP, quad_segs=1)).length


def narrows(lands: Shapes, waters: Shapes, found: Contacts) -> Iterator[tuple[str, str, str]]:
    """Two lands that nearly meet and the water between them, narrowest first."""
    ids, coasts, borders = list(lands), set(found.coasts), set(found.borders)
    shapes = list(lands.values())
    pairs = shapely.STRtree(shapes).query(shapes, "dwithin", _WIDEST_STRAIT).T.tolist() if shapes else []
    crossings = []
    for a, b in pairs:
        first, second = ids[a], ids[b]
        shared = [water for water in waters if (first, water) in coasts and (second, water) in coasts]
        if a < b and shared and (first, second) not in borders:
            shores = (_edge_near(shapes[one], shapes[two], _WIDEST_STRAIT) for one, two in ((a, b), (b, a)))
            line = shapely.shortest_line(*shores)
            middle = line.centroid
            water = min(shared, key=lambda each: waters[each].distance(middle))
            if waters[water].distance(middle) < _GAP:
                crossings.append((line.length, first, second, water))
    return (crossing[1:] for crossing in sorted(crossings))


def _edge_near(shape: BaseGeometry, other: BaseGeometry, reach: float) -> BaseGeometry:
    left, top, right, bottom = other.bounds
    reach *= 2
    return shapely.clip_by_rect(shape.boundary, left - reach, top - reach, right + reach, bottom + reach)
