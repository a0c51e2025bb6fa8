"""A map's geometry as Qt shapes, from a survey that is kept in the cache folder."""

import hashlib
import json
import zlib
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QByteArray, QDataStream, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from hotw_qt.storage.folders import cache_folder
from hotw_qt.ui.map.description import Kind, MapDescription
from rules_db.atomic import write_atomically

_SURVEY_REVISION = 3  # raise it when survey.py gives something different
_SURVEYS_KEPT = 8

Outlines = tuple[tuple[str, str, str], ...]


@dataclass(frozen=True)
class Line:
    place: str
    neighbour: str
    points: QPolygonF


class Linework:
    def __init__(self, survey: bytes) -> None:
        header, _, body = survey.partition(b"\n")
        contents = json.loads(header)
        self.bounds = QRectF(*contents["bounds"])
        self.unit = max(self.bounds.width(), self.bounds.height()) / 4000  # sizes on the map are in these
        self.layers: dict[str, list[Line]] = defaultdict(list)
        data = QByteArray(body)
        stream = QDataStream(data)
        for layer, place, neighbour in contents["lines"]:
            points = QPolygonF()
            stream >> points
            self.layers[layer].append(Line(place, neighbour, points))
        self.paths: dict[str, QPainterPath] = {}
        for ring in self.layers["ring"]:
            self.paths.setdefault(ring.place, QPainterPath()).addPolygon(ring.points)

    def border(self, first: str, second: str) -> list[QPolygonF]:
        pair = {first, second}
        return [
            line.points for line in self.layers["border"] if line.place in pair and line.neighbour in pair
        ]


def linework(description: MapDescription) -> Linework:
    surfaces = {kind: "land" if kind.is_land else "water" for kind in Kind} | {Kind.RIVER: "river"}
    return _linework(tuple((place.id, surfaces[place.kind], place.outline) for place in description.places))


@lru_cache(maxsize=3)
def _linework(outlines: Outlines) -> Linework:
    digest = hashlib.sha256(json.dumps([_SURVEY_REVISION, outlines]).encode()).hexdigest()
    path = cache_folder() / "atlas" / f"{digest[:32]}.survey"
    with suppress(OSError, zlib.error):  # zlib's checksum shows up a damaged file
        return Linework(zlib.decompress(path.read_bytes()))
    from hotw_qt.ui.map.terrain.survey import survey

    surveyed = survey(outlines)
    with suppress(OSError):
        _keep(path, surveyed)
    return Linework(surveyed)


def _keep(path: Path, surveyed: bytes) -> None:
    write_atomically(path, zlib.compress(surveyed, 0))
    by_age = sorted(path.parent.glob("*.survey"), key=lambda kept: kept.stat().st_mtime)
    for old in by_age[:-_SURVEYS_KEPT]:
        old.unlink()
