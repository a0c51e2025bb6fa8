"""Turns the curves of an SVG figure into lines and polygons."""

import math
import re
from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np
import shapely
import svgelements
from shapely.geometry.base import BaseGeometry

from rules_db.geometry.sources import limits
from rules_db.geometry.sources.limits import Tally, require_at_most
from rules_db.geometry.sources.svg_figures import Figure, pixels
from rules_db.geometry.thinning import Points

_NUMBER = re.compile(r"\d+\.?\d*|\.\d+")
_SMOOTHNESS = 60  # the straight steps in a curve as long as the map
_MEASURES = {"x": 0, "y": 1, "width": 0, "height": 1, "cx": 0, "cy": 1, "r": 0, "rx": 0, "ry": 1}  # by axis
_PLAIN = {"rect": svgelements.Rect, "circle": svgelements.Circle, "ellipse": svgelements.Ellipse}


class Stroke(NamedTuple):
    points: Points
    is_closed: bool


def require_few_points(figures: Sequence[Figure]) -> None:
    """Counting is far quicker than parsing, so it comes first."""
    numbers = characters = rings = 0
    for text in map(_path_data, figures):
        characters += len(text)
        require_at_most(characters, limits.FILE_BYTES, "characters of paths, counting each clone in full")
        rings += max(text.count("m") + text.count("M"), text.count("z") + text.count("Z"))
        require_at_most(rings, limits.RINGS, limits.RINGS_NOUN)
        numbers += sum(1 for _ in islice(_NUMBER.finditer(text), 2 * limits.POINTS + 2))
        require_at_most(numbers // 2, limits.POINTS, "points")


def path_of(figure: Figure) -> svgelements.Path:
    """Before its transform. Raises ValueError, among others, if it is malformed."""
    element = figure.element
    if element.tag in _PLAIN:
        sizes = {
            key: pixels(element.get(key), figure.setting.viewport[axis])
            for key, axis in _MEASURES.items()
            if key in element.attrib
        }
        is_drawn = (
            sizes.keys() >= {"width", "height"} if element.tag == "rect" else sizes.keys() & {"r", "rx"}
        )
        return svgelements.Path(_PLAIN[element.tag](sizes).segments() if is_drawn else ())
    text = _path_data(figure).strip()
    if text[:1] not in "Mm" or text.lower().count("z") > text.lower().count("m") + 8:
        raise ValueError("not a path")  # the parser searches back from every z to the last m
    return svgelements.Path(text)


def corners(figure: Figure, path: svgelements.Path) -> Points:
    return _transformed(figure, [(each.end.x, each.end.y) for each in path])


def strokes(figure: Figure, path: svgelements.Path, side: float, tally: Tally) -> list[Stroke]:
    """`side` is the size of the whole drawing, which decides how finely curves are cut."""
    scale = math.sqrt(abs(figure.setting.matrix.determinant)) / side
    runs: list[list[Sequence[float]]] = []
    closed = set()
    for segment in path:
        if isinstance(segment, svgelements.Move):
            runs.append([])
        elif isinstance(segment, svgelements.Close):
            closed.add(len(runs) - 1)
        elif isinstance(segment, svgelements.Curve):
            runs[-1] += (between := _along(segment, scale))
            tally.count_points(len(between))
        runs[-1].append((segment.end.x, segment.end.y))
    return [
        Stroke(_transformed(figure, run), number in closed) for number, run in enumerate(runs) if len(run) > 1
    ]


def filled(rings: Sequence[BaseGeometry], rule: str) -> BaseGeometry:
    """Polygons with no holes become islands and holes, by the figure's `fill-rule`."""
    turns = np.where(shapely.is_ccw(shapely.get_exterior_ring(rings)), 1, -1)
    sizes, tree = shapely.area(rings), shapely.STRtree(rings)
    holes: dict[int, list[BaseGeometry]] = {}
    shapely.prepare(rings)
    for index in np.argsort(-sizes, kind="stable").tolist():
        points = shapely.get_coordinates(rings[index])
        samples = points[:: len(points) // 8 + 1].T
        around = [
            other
            for other in tree.query(rings[index]).tolist()
            if sizes[other] > sizes[index] and shapely.contains_xy(rings[other], *samples).mean() > 0.7
        ]
        is_hole = len(around) % 2 if rule == "evenodd" else turns[[index, *around]].sum() == 0
        hosts = [other for other in around if other in holes]
        if is_hole and hosts:
            holes[min(hosts, key=sizes.__getitem__)].append(rings[index].boundary)
        else:
            holes[index] = []
    return shapely.MultiPolygon(
        [(rings[index].boundary.coords, [hole.coords for hole in inside]) for index, inside in holes.items()]
    )


def _path_data(figure: Figure) -> str:
    element = figure.element
    if points := element.get("points", "").strip():
        return f"M {points}{' Z' if element.tag == 'polygon' else ''}"
    return element.get("d", "")


def _along(curve: svgelements.Curve, scale: float) -> list[list[float]]:
    """The points between its ends."""
    is_arc = isinstance(curve, svgelements.Arc)
    handles = [] if is_arc else [(point.x, point.y) for point in curve]
    length = (
        4 * abs(curve.sweep) * max(curve.rx, curve.ry)
        if is_arc
        else sum(map(math.dist, handles, handles[1:]))
    )
    steps = min(math.ceil(_SMOOTHNESS * math.sqrt(length * scale)), _SMOOTHNESS)
    if steps < 2:
        return []
    points = (
        curve.npoint(np.arange(1, steps) / steps)
        if is_arc
        else _bezier_weights(len(handles) - 1, steps) @ handles
    )
    return list(points.tolist())


@cache
def _bezier_weights(degree: int, steps: int) -> Points:
    shares = np.arange(1, steps) / steps
    return np.column_stack(
        [math.comb(degree, k) * shares**k * (1 - shares) ** (degree - k) for k in range(degree + 1)]
    )


def _transformed(figure: Figure, points: Sequence[Sequence[float]]) -> Points:
    matrix = figure.setting.matrix
    linear = np.array([[matrix.a, matrix.b], [matrix.c, matrix.d]], dtype=float)
    moved = np.array(points, dtype=float).reshape(-1, 2) @ linear + (float(matrix.e), float(matrix.f))
    if not (np.abs(moved) < limits.FARTHEST).all():
        raise ValueError("not a finite position")
    return np.asarray(moved)
