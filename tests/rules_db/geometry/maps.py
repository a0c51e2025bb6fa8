"""Small map files."""

import json
from pathlib import Path

from rules_db.geometry.sources.reading import chart_of

INKSCAPE = Path(__file__).with_name("inkscape.svg")  # as Inkscape 1.2 saved it


def ring(west, south, east, north):
    return [[west, south], [east, south], [east, north], [west, north], [west, south]]


def feature(*rings, **properties):
    return {
        "type": "Feature",
        "properties": properties,
        "geometry": {"type": "Polygon", "coordinates": rings},
    }


def square(x, y, size=2, **properties):
    return feature(ring(x, y, x + size, y + size), **properties)


def collection(*features):
    return {"type": "FeatureCollection", "features": features}


def geojson(*features):
    return json.dumps(collection(*features)).encode()


def charted(*features):
    return chart_of(geojson(*features))


def svg(body, root=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'.encode()


def shapes(chart):
    return {land.name: land.shape for land in chart.lands}


ODD_FEATURES = json.loads(
    geojson(
        feature(ring(0, 0, 4, 4), ring(1, 1, 2, 2), name="Host", area="West"),
        square(1, 1, 1, name="Enclave", area="West"),
        square(4, 0, 4, NAME="Waste", kind="barren"),
        square(-3, 0, 4, name="Bay", kind="sea"),
        {
            "properties": {"kind": "river"},
            "geometry": {"type": "LineString", "coordinates": [[3, 3], [5, 1]]},
        },
    )
)
SMALL_SVG = svg(
    '<g id="West" transform="rotate(9)"><path id="A" d="M0,0 h40 c9,9 9,20 0,40 a30,30 0 0 1 -40,0z"/>'
    '<rect id="b" x="-20" width="20" height="30"/></g><use href="#b" x="90"/><circle cy="70" r="9"/>'
    '<polygon points="50,50 70,50 60,70" style="fill:none"/>',
    'width="9cm" height="9cm" viewBox="0 0 99 99"',
).decode()
