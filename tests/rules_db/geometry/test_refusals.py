import math

import pytest

from rules_db.geometry.sources import limits
from rules_db.geometry.sources.reading import read_map
from rules_db.rows import RuleSetError
from tests.rules_db.geometry.maps import feature, geojson, square, svg

CLONES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(12))
STAR = [[math.cos(3.1 * n), math.sin(3.1 * n)] for n in range(2000)]
REFUSED = {
    "is empty": b" ",
    "is neither GeoJSON nor SVG": b"name,area",
    "is compressed": b"\x1f\x8b\x08",
    "is TopoJSON": b'{"type": "Topology"}',
    "is XML, but not SVG": b"<kml/>",
    "is damaged or cut off at line 1, column": geojson(square(0, 0))[:-9],
    "is damaged or cut off at line 1: ": svg("<g>"),
    "has no shapes": geojson({"geometry": {"type": "Point", "coordinates": [1, 2]}}),
    "has no shapes to": svg("<text>Here</text>"),
    "has no shapes to make": geojson(feature([[0, 0], [0, 0], [0, 0], [0, 0]])),
    "has coordinates that cannot be read, in Ur": geojson(
        feature([[0, 0], [1, math.nan], [1, 1]], name="Ur")
    ),
    "has an outline, Ur, that cannot be read": svg('<path id="Ur" d="M0,0 L1,1 C4"/>'),
    "has too many shapes: the limit is 2,000": geojson(*[{}] * 2001),
    "has too many points": svg('<path d="M0,0' + " 1,1" * 5001 + '"/>'),
    "has too many elements, counting each clone": svg(f'<defs><g id="g0"/>{CLONES}</defs><use href="#g12"/>'),
    "is nested too deeply": svg("<g>" * 60 + "</g>" * 60),
    "is nested too deeply:": svg('<g id="a"><use href="#a"/></g>'),
    "is nested too deeply: the": b"[" * 5000,
    "declares XML entities": b'<!DOCTYPE svg [<!ENTITY a "b">]>' + svg("&a;"),
    "has outlines that are too tangled": geojson(feature(STAR)),
    "has too many shapes on top": geojson(*(square(n / 100, n / 100) for n in range(40))),
    "is too large": b" " * 200_001,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_is_refused_by_name_with_its_cause(cause, tmp_path, monkeypatch):
    for name, limit in {"POINTS": 5000, "ELEMENTS": 500, "FILE_BYTES": 200_000}.items():
        monkeypatch.setattr(limits, name, limit)
    (tmp_path / "mine.map").write_bytes(REFUSED[cause])
    with pytest.raises(RuleSetError, match=rf"^mine\.map {cause}"):
        read_map(tmp_path / "mine.map")
