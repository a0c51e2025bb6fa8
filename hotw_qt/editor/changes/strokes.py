"""What a line that is drawn on the map encloses, cuts off or moves."""

import math
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import polygonize, substring

from hotw_qt.editor.changes.outlines import GAP, Point, room_in, tidied
from rules_db.geometry.polygons import GRID, pieces
from rules_db.geometry.shapes import PLANE_LIMIT
from rules_db.rows import RuleSetError

LEAST_ROOM = 4.0  # in a place, for it to be seen and clicked

_LONGEST_STRAIGHT = 12.0  # in a rugged line
_RUGGEDNESS, _DEEPEST_BEND = 0.2, 14.0
_SEEDS_ALONG_AN_EDGE = 400


def rugged(points: Sequence[Point]) -> list[Point]:
    """The same line, bent a little between its points as a coast would be, and the same way each time."""
    chance = random.Random(str(points))

    def bent(start: Point, end: Point) -> list[Point]:
        if (length := math.dist(start, end)) < _LONGEST_STRAIGHT:
            return [end]
        bend = chance.uniform(-1, 1) * min(_RUGGEDNESS, _DEEPEST_BEND / length)
        (x, y), (far_x, far_y) = start, end
        middle = (x + far_x) / 2 + bend * (y - far_y), (y + far_y) / 2 + bend * (far_x - x)
        return bent(start, middle) + bent(middle, end)

    return [*points[:1], *(point for pair in pairwise(points) for point in bent(*pair))]


def enclosed(points: Sequence[Point]) -> BaseGeometry:
    """All that lies inside a line that is closed by joining its ends, however it crosses itself."""
    if len(set(points)) < 3:
        return shapely.Polygon()
    loops = _faces(shapely.union_all(shapely.LinearRing(points), grid_size=GRID))
    return shapely.set_precision(shapely.union_all(loops), 0)


def fitted(drawn: BaseGeometry, taken: BaseGeometry, reach: float) -> BaseGeometry:
    """The largest part that is not taken, grown across any gap narrower than `reach` to what is."""
    free = max(pieces(drawn.difference(taken)), key=lambda piece: piece.area, default=None)
    if free is None or room_in(free) < LEAST_ROOM:
        return shapely.Polygon()
    nearby = taken.intersection(free.envelope.buffer(3 * reach))
    both = free.union(nearby)
    gaps = both.buffer(reach / 2, quad_segs=4).buffer(-reach / 2, quad_segs=4).difference(both)
    gaps = tidied(gaps.intersection(free.buffer(reach, quad_segs=4)))
    between = [gap for gap in pieces(gaps) if gap.dwithin(free, GRID) and gap.dwithin(nearby, GRID)]
    grown = shapely.union_all([free, *(gap.buffer(2 * GRID, quad_segs=1) for gap in between)])
    return max(pieces(tidied(grown.difference(nearby))), key=lambda piece: piece.area)


def halves(outline: BaseGeometry, points: Sequence[Point], hint: str) -> tuple[BaseGeometry, BaseGeometry]:
    """The parts on either side of a line. An end that stops short is carried on to the edge."""
    line = shapely.remove_repeated_points(shapely.LineString(points), GRID)
    if line.length < 1:
        raise RuleSetError("The two ends of the line are in the same spot.")
    if not line.is_closed:
        line = _carried_on(_carried_on(line, outline).reverse(), outline)
    faces = _faces(outline.boundary.union(line))
    faces = [face for face in faces if outline.contains(face.representative_point())]
    if len(faces) > len(pieces(outline)):
        sides = _sides(faces, line)
    else:  # it may run between islands
        sides = [
            shapely.union_all([face for face in faces if _is_left_of(line, face) == is_left])
            for is_left in (True, False)
        ]
    first, second = map(tidied, sides)
    if any(half.is_empty or room_in(half) < LEAST_ROOM for half in (first, second)):
        raise RuleSetError(f"That line does not cut it in two. {hint}")
    return first, second


def swept(outline: BaseGeometry, points: Sequence[Point], held: Point | None = None) -> BaseGeometry:
    """The ground between a line and the stretch of the outline that it is to replace.

    That is the stretch through `held`, or with none whichever changes less.
    """
    ends = shapely.Point(points[0]), shapely.Point(points[-1])
    rings = shapely.get_rings(pieces(outline))
    ring = shapely.LineString(min(rings, key=lambda ring: sum(map(ring.distance, ends))))
    start, end = map(ring.project, ends)
    if start > end:
        start, end, points = end, start, points[::-1]
    back = substring(ring, end, start)
    onward = shapely.LineString(
        [*substring(ring, end, ring.length).coords, *substring(ring, 0, start).coords]
    )
    stretches = [min((back, onward), key=shapely.Point(held).distance)] if held else [back, onward]
    regions = (enclosed([*points[1:-1], *stretch.coords]) for stretch in stretches)
    return min(regions, key=lambda region: region.area)


def shared_out(region: BaseGeometry, takers: Mapping[str, BaseGeometry]) -> dict[str, BaseGeometry]:
    """Each point goes to the nearest of those that adjoin the region."""
    rim = region.buffer(GAP, quad_segs=1)
    edges = {taker: outline.boundary.intersection(rim) for taker, outline in takers.items()}
    edges = {taker: edge for taker, edge in edges.items() if edge.length > 4 * GAP}
    if len(edges) < 2:
        return dict.fromkeys(edges, region)
    step = max(2.0, region.length / _SEEDS_ALONG_AN_EDGE)
    seeds = {
        (round(x), round(y)): taker
        for taker, edge in edges.items()
        for x, y in shapely.get_coordinates(edge.segmentize(step)).tolist()
    }
    cells = shapely.voronoi_polygons(shapely.MultiPoint(list(seeds)), extend_to=rim, ordered=True)
    nearest: dict[str, list[BaseGeometry]] = defaultdict(list)
    for taker, cell in zip(seeds.values(), shapely.make_valid(shapely.get_parts(cells)), strict=True):
        nearest[taker].append(cell)
    shares = {taker: tidied(shapely.union_all(own).intersection(region)) for taker, own in nearest.items()}
    return {taker: share for taker, share in shares.items() if not share.is_empty}


def _faces(lines: BaseGeometry) -> list[shapely.Polygon]:
    return list(polygonize(lines))


def _carried_on(line: shapely.LineString, outline: BaseGeometry) -> shapely.LineString:
    tip = shapely.Point(line.coords[-1])
    if not outline.dwithin(tip, GAP):
        return line
    behind = line.interpolate(max(0, line.length - _LONGEST_STRAIGHT * 3))
    x, y = ((to - at) / (tip.distance(behind) or 1) for at, to in ((behind.x, tip.x), (behind.y, tip.y)))
    ray = shapely.LineString([(tip.x, tip.y), (tip.x + x * 2 * PLANE_LIMIT, tip.y + y * 2 * PLANE_LIMIT)])
    beyond = ray.interpolate(tip.distance(ray.difference(outline)) + GAP)
    return shapely.LineString(shapely.get_coordinates([line, beyond]))


def _sides(faces: list[shapely.Polygon], line: shapely.LineString) -> list[BaseGeometry]:
    """The line may also clip a peninsula, whose tip stays with the rest of it. Islands go to the nearer."""
    cut = sorted((face for face in faces if face.dwithin(line, GRID)), key=lambda face: -face.area)
    main = cut[0]
    across = (face for face in cut[1:] if face.boundary.intersection(main.boundary).length > GRID)
    if (other := next(across, None)) is None:
        return [main, shapely.Polygon()]
    sides: list[BaseGeometry] = [main, other]
    for face in sorted((face for face in faces if face not in (main, other)), key=lambda face: -face.area):
        nearer = int(face.distance(sides[1]) < face.distance(sides[0]))
        sides[nearer] = sides[nearer].union(face)
    return sides


def _is_left_of(line: shapely.LineString, face: BaseGeometry) -> bool:
    (x, y), (far_x, far_y), middle = line.coords[0], line.coords[-1], face.centroid
    return bool((far_x - x) * (middle.y - y) > (far_y - y) * (middle.x - x))
