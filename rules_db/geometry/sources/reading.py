"""Reads a GeoJSON or SVG file as a chart."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import shapely
from shapely.affinity import scale

from rules_db.geometry.chart import Chart, Region
from rules_db.geometry.charting import charted, with_margin
from rules_db.geometry.notes import Notes
from rules_db.geometry.sources import limits
from rules_db.geometry.sources.geojson import read_geojson
from rules_db.geometry.sources.limits import MapFileError
from rules_db.geometry.sources.projection import projected
from rules_db.limits import MEGABYTE, read_limited
from rules_db.rows import RuleSetError

SUFFIXES = (".geojson", ".json", ".svg")


def read_map(path: Path) -> Chart:
    """Raises RuleSetError, with a message that names the file and the cause."""
    try:
        if path.is_file() and path.stat().st_size > limits.FILE_BYTES:
            raise MapFileError(f"is too large: the limit for a map is {limits.FILE_BYTES // MEGABYTE} MB.")
        return _chart(read_limited(path, limits.FILE_BYTES))
    except MapFileError as error:
        raise RuleSetError(f"{path.name} {error}") from error
    except shapely.errors.GEOSException as error:
        raise RuleSetError(f"{path.name} has outlines that are too tangled to mend.") from error


def _chart(data: bytes) -> Chart:
    notes = Notes()
    features = read_geojson(data, notes)
    _require_land(features.regions)
    if features.in_degrees:
        flat = projected(features.regions, notes)
        return charted(flat.regions, flat.bounds, notes, wraps=flat.wraps)
    notes.say("The coordinates are not longitude and latitude, so they are taken as already projected.")
    regions = [replace(each, shape=scale(each.shape, 1, -1, origin=(0, 0))) for each in features.regions]
    return charted(regions, with_margin(regions), notes)


def _require_land(regions: Sequence[Region]) -> None:
    if not any(each.kind == "land" for each in regions):
        raise MapFileError("has no shapes to make lands from. Each land must be a closed outline.")
