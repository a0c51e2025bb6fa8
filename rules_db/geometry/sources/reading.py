"""Reads a GeoJSON or SVG file as a chart."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from shapely.affinity import scale

from rules_db.geometry.chart import Chart, Region
from rules_db.geometry.charting import charted, edges_of
from rules_db.geometry.notes import Notes
from rules_db.geometry.sources import limits
from rules_db.geometry.sources.earth import landmarks
from rules_db.geometry.sources.geojson import read_geojson
from rules_db.geometry.sources.limits import MapFileError
from rules_db.geometry.sources.projection import projected
from rules_db.geometry.sources.svg import read_svg
from rules_db.geometry.thinning import TangledError
from rules_db.limits import MEGABYTE, read_limited
from rules_db.rows import RuleSetError

SUFFIXES = (".geojson", ".json", ".svg")
_PACKED = (b"\x1f\x8b", b"PK\x03\x04")
_PADDING = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"  # spaces, byte-order marks and the other half of UTF-16


def read_map(path: Path) -> Chart:
    """Raises RuleSetError, with a message that names the file and the cause."""
    try:
        if path.is_file() and path.stat().st_size > limits.FILE_BYTES:
            raise MapFileError(f"is too large: the limit for a map is {limits.FILE_BYTES // MEGABYTE} MB.")
        return chart_of(read_limited(path, limits.FILE_BYTES))
    except MapFileError as error:
        raise RuleSetError(f"{path.name} {error}") from error


@np.errstate(all="ignore")  # GEOS leaves flags raised that NumPy would report
def chart_of(data: bytes) -> Chart:
    """Raises MapFileError."""
    try:
        return _chart(data)
    except (TangledError, shapely.errors.GEOSException) as error:
        raise MapFileError("has outlines that are too tangled to mend. Simplify them.") from error


def _chart(data: bytes) -> Chart:
    """What the file begins with tells its kind, whatever it is called."""
    notes, first = Notes(), data[:4096].lstrip(_PADDING)[:1]
    if first == b"<":
        return _flat(read_svg(data, notes), notes)
    if data.startswith(_PACKED):
        raise MapFileError("is compressed. Unpack it, or save it as plain SVG or GeoJSON.")
    if first not in (b"{", b"["):
        raise MapFileError("is neither GeoJSON nor SVG." if first else "is empty.")
    features = read_geojson(data, notes)
    if not features.in_degrees:
        notes.say("The coordinates are not longitude and latitude, so they are taken as already projected.")
        upright = [replace(each, shape=scale(each.shape, 1, -1, origin=(0, 0))) for each in features.regions]
        return _flat(upright, notes)
    flat = projected(_with_land(features.regions), notes)
    chart = charted(flat.regions, flat.bounds, notes, wraps=flat.wraps, landmarks=landmarks(flat))
    _with_land(chart.lands)
    return chart


def _flat(regions: Sequence[Region], notes: Notes) -> Chart:
    chart = charted(regions, edges_of(_with_land(regions)), notes)
    _with_land(chart.lands)
    return chart


def _with_land(regions: Sequence[Region]) -> Sequence[Region]:
    if not any(each.kind == "land" and each.shape.convex_hull.area > limits.NEAREST**2 for each in regions):
        raise MapFileError("has no shapes to make lands from. Each land must be a closed outline.")
    return regions
