"""Makes lands fit together: no overlaps, no slivers, and none too small to click."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from rules_db.geometry.chart import Region
from rules_db.geometry.contacts import adjoin
from rules_db.geometry.notes import Notes
from rules_db.geometry.polygons import GRID, anchor_of, gathered, mainland, on_grid, pieces, untangled
from rules_db.geometry.sources.limits import require_few_overlaps

_SNAP = 0.6
_WIDEST_GAP = 5.0
_SPECK = 6.0  # the area of an islet or a pond that is not worth drawing
_LEAST_ROOM = 5.0  # the radius of the smallest land
_ROUNDING = 0.05  # how far an outline may shift, on average, without a note


def mended(lands: Sequence[Region], frame: BaseGeometry, notes: Notes) -> list[Region]:
    """Where two overlap, the smaller keeps the ground, so an enclave may be drawn on top of its host."""
    if not lands:
        return []
    drawn = [_simple(land, notes) for land in lands]
    require_few_overlaps(_overlaps(drawn), len(drawn))
    shapes = [_roomy(land, shape, notes) for land, shape in zip(lands, drawn, strict=True)]
    shapes = [shape if frame.contains(shape) else untangled(shape & frame) for shape in shapes]
    cleaned = shapely.coverage_clean(
        shapes, gap_width=_WIDEST_GAP, snapping_distance=_SNAP, merge_strategy="min_area"
    )
    misfits = _misfits(drawn)
    fitted = _without_cracks([on_grid(shape) for shape in cleaned], misfits)
    for a, b in misfits:
        if adjoin(fitted[a], fitted[b]):
            overlap, pair = drawn[a] & drawn[b], f"{lands[a].name} and {lands[b].name}"
            if overlap.area > GRID**2:
                notes.about("Overlaps were mended between", pair)
            elif overlap.length < _SNAP:
                notes.about("Small gaps were closed between", pair)
    kept = []
    for land, before, after in zip(lands, shapes, fitted, strict=True):
        if after.area < _SPECK:
            notes.about("Left out, being hidden under other lands or outside the frame", land.name)
            continue
        if abs(after.area - before.area) > _SPECK + _ROUNDING * before.length:
            notes.about("Reshaped a little, to fit their neighbours", land.name)
        kept.append(replace(land, shape=_without_specks(after)))
    return kept


def _overlaps(shapes: Sequence[BaseGeometry]) -> int:
    """How often one shape covers the middle of another."""
    hosts, guests = shapely.STRtree(shapely.point_on_surface(shapes)).query(shapes, "contains")
    return int((hosts != guests).sum())


def _misfits(shapes: Sequence[BaseGeometry]) -> list[tuple[int, int]]:
    """The pairs that lie close, but were not drawn along the same points."""
    points = [set((shapely.get_coordinates(shape) @ np.array([1, 1j])).tolist()) for shape in shapes]
    pairs = shapely.STRtree(shapes).query(shapes, "dwithin", _WIDEST_GAP).T.tolist()
    return sorted((a, b) for a, b in pairs if a < b and len(points[a] & points[b]) < 2)


def _simple(land: Region, notes: Notes) -> BaseGeometry:
    whole = untangled(land.shape)
    if whole.area < _SPECK:
        return (mainland(land.shape).centroid if whole.is_empty else mainland(whole)).buffer(1, quad_segs=2)
    if len(pieces(tidy := _without_specks(whole))) < len(pieces(land.shape)):
        notes.about("Slivers and specks too small to see were dropped from", land.name)
    return tidy


def _roomy(land: Region, shape: BaseGeometry, notes: Notes) -> BaseGeometry:
    ground = mainland(shape)
    if ground.area / ground.length > _LEAST_ROOM:  # its inner radius is at least this ratio
        return shape
    room = anchor_of(shape).radius
    if room >= _LEAST_ROOM / 2 and ground.area > np.pi * _LEAST_ROOM**2:
        return shape
    notes.about("Enlarged, being too small to click", land.name)
    return untangled(shape).union(ground.convex_hull.buffer(max(_LEAST_ROOM - room, 1), quad_segs=4))


def _without_specks(shape: BaseGeometry) -> BaseGeometry:
    largest = mainland(shape)
    return gathered(
        shapely.Polygon(
            piece.exterior, [ring for ring in piece.interiors if shapely.Polygon(ring).area > _SPECK]
        )
        for piece in pieces(shape)
        if piece.area >= min(_SPECK, largest.area)
    )


def _without_cracks(shapes: list[BaseGeometry], misfits: list[tuple[int, int]]) -> list[BaseGeometry]:
    """Cleaning closes only the gaps that land surrounds. A crack between two lands may be open to the sea."""
    reach = _WIDEST_GAP / 2
    tree, filled = shapely.STRtree(shapes), list(shapes)
    for a, b in misfits:
        window = shapes[a].envelope.buffer(4 * reach) & shapes[b].envelope.buffer(4 * reach)
        if window.is_empty or window.length < 16 * _WIDEST_GAP:
            continue
        near = [untangled(shapely.clip_by_rect(shapes[index], *window.bounds)) for index in (a, b)]
        both = shapely.union_all(near)
        closed = both.buffer(reach, join_style="mitre").buffer(-reach, join_style="mitre")
        cracks = [
            crack
            for crack in pieces(closed - both)
            if crack.length > 16 * _WIDEST_GAP and all(crack.distance(side) < GRID for side in near)
        ]
        if cracks:
            patch = shapely.union_all(cracks).buffer(2 * GRID, join_style="mitre")
            others = shapely.union_all([filled[index] for index in tree.query(patch.buffer(_WIDEST_GAP))])
            filled[a] = on_grid(filled[a] | (patch - others))
    return filled
