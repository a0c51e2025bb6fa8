"""Reads the shapes of an SVG drawing as regions, in its own coordinates."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from rules_db.geometry.chart import Kind, Region
from rules_db.geometry.notes import Notes
from rules_db.geometry.polygons import pieces, untangled
from rules_db.geometry.sources import limits, svg_outlines
from rules_db.geometry.sources.labels import kind_named, text_of
from rules_db.geometry.sources.limits import MapFileError, Tally, require_at_most
from rules_db.geometry.sources.svg_figures import Drawing, Figure, Group
from rules_db.geometry.sources.svg_outlines import Stroke
from rules_db.geometry.sources.xml_tree import parsed_xml
from rules_db.geometry.thinning import TangledError, is_tangled, thinned

_DETAIL = 1 / 40_000  # of the drawing
_NEARLY_CLOSED = 0.02  # the gap between a line's ends, as a share of its length
_BACKDROPS = ("", "background", "backdrop", "border", "page")


def read_svg(data: bytes, notes: Notes) -> list[Region]:
    root = parsed_xml(data)
    if root.tag != "svg":
        raise MapFileError(f"is XML, but not SVG: it begins with <{text_of(root.tag)}>.")
    with _reading("a transform or a size"):
        figures = list(islice(Drawing(root, notes).figures(), limits.SHAPES + 1))
    require_at_most(len(figures), limits.SHAPES, "shapes")
    if root.find(".//image") is not None:
        notes.say("Pictures in the drawing are not read.")
    drawn = _without_backdrops(_regions(figures, notes), notes)
    regions = _with_islands_joined(drawn)
    is_only_a_wrapper = len({each.area for each in regions if each.kind == "land"}) == 1 and not any(
        _stated(figure, "area") for figure in figures
    )
    return [replace(each, area="") for each in regions] if is_only_a_wrapper else regions


@contextmanager
def _reading(what: str) -> Iterator[None]:
    """svgelements has no error of its own for malformed text."""
    try:
        with np.errstate(all="ignore"):
            yield
    except (ValueError, TypeError, ArithmeticError, AttributeError, LookupError) as error:
        raise MapFileError(f"has {what} that cannot be read.") from error


def _regions(figures: Sequence[Figure], notes: Notes) -> list[tuple[Figure, Region]]:
    svg_outlines.require_few_points(figures)
    paths, corners = [], [np.empty((0, 2))]
    for figure in figures:
        with _reading(f"an outline, {_title(figure)},"):
            paths.append(svg_outlines.path_of(figure))
            corners.append(svg_outlines.corners(figure, paths[-1]))
    points = np.vstack(corners)
    if not len(points) or (side := float(np.ptp(points, axis=0).max())) < limits.NEAREST:
        return []
    tally, outlines = Tally(), []
    for figure, path in zip(figures, paths, strict=True):
        with _reading(f"an outline, {_title(figure)},"):
            strokes = svg_outlines.strokes(figure, path, side, tally)
        outlines.append(thinned(_outline(figure, strokes), side * _DETAIL))
    if is_tangled(outlines, side):
        raise TangledError
    regions = []
    for figure, outline in zip(figures, outlines, strict=True):
        if outline.is_empty:
            notes.about("Left out, not being a closed outline", _title(figure))
            continue
        if (kind := _kind(figure)) != "river":
            outline = untangled(
                svg_outlines.filled(pieces(outline), figure.setting.style.get("fill-rule", ""))
            )
        if not outline.is_empty:
            regions.append((figure, Region(outline, figure.name, _area(figure, figure.setting.groups), kind)))
    return regions


def _outline(figure: Figure, strokes: Sequence[Stroke]) -> BaseGeometry:
    if _kind(figure) == "river":
        return shapely.MultiLineString([stroke.points for stroke in strokes])
    is_filled = figure.setting.style.get("fill") != "none"
    rings = []
    for points, is_closed in strokes:
        gap = math.dist(points[0], points[-1])
        if len(points) > 2 and (
            is_closed or is_filled or gap < _NEARLY_CLOSED * shapely.LineString(points).length
        ):
            rings.append(shapely.Polygon(points))
    return shapely.MultiPolygon(rings)


def _title(figure: Figure) -> str:
    return figure.name or text_of(figure.element.get("id")) or f"a {figure.element.tag} with no name"


def _stated(figure: Figure, key: str) -> str:
    return text_of(figure.setting.style.get(f"data-{key}") or figure.setting.style.get(key))


def _kind(figure: Figure) -> Kind:
    words = (_stated(figure, "kind"), *(group.name for group in reversed(figure.setting.groups)))
    return next(
        filter(None, map(kind_named, words)), "frame" if kind_named(figure.name) == "frame" else "land"
    )


def _area(figure: Figure, groups: Sequence[Group]) -> str:
    return _stated(figure, "area") or (groups[-1].name if groups else "")


def _without_backdrops(drawn: list[tuple[Figure, Region]], notes: Notes) -> list[tuple[Figure, Region]]:
    """A rectangle behind everything is the paper, or the sea."""
    lands = [region.shape for _, region in drawn if region.is_land]
    if len(lands) < 2:
        return drawn
    whole = shapely.box(*shapely.total_bounds(lands)).area
    kept = []
    for figure, region in drawn:
        is_plain = region.name.casefold() in _BACKDROPS or kind_named(region.name)
        if region.is_land and is_plain and region.shape.area > 0.9 * whole:
            notes.about("Left out, being the background", _title(figure))
        else:
            kept.append((figure, region))
    return kept


def _with_islands_joined(drawn: list[tuple[Figure, Region]]) -> list[Region]:
    """A named group is one land if its shapes have no names and do not touch. Otherwise it is an area."""
    members: dict[Group | int, list[tuple[Figure, Region]]] = defaultdict(list)
    for number, (figure, region) in enumerate(drawn):
        groups = figure.setting.groups
        members[groups[-1] if groups and not groups[-1].is_layer else number].append((figure, region))
    regions = []
    for group, inside in members.items():
        shapes = [region.shape for _, region in inside]
        is_nameless = all(region.is_land and not region.name for _, region in inside)
        if isinstance(group, Group) and is_nameless and len(members) > 1 and _lie_apart(shapes):
            figure, first = inside[0]
            whole = shapely.MultiPolygon([piece for shape in shapes for piece in pieces(shape)])
            regions.append(Region(whole, group.name, _area(figure, figure.setting.groups[:-1]), first.kind))
        else:
            regions += [region for _, region in inside]
    return regions


def _lie_apart(shapes: Sequence[BaseGeometry]) -> bool:
    reach = math.sqrt(max(shape.area for shape in shapes)) / 200
    return len(shapely.STRtree(shapes).query(shapes, "dwithin", reach).T) == len(shapes)
