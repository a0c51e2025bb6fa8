"""Reads Natural Earth's countries, lakes and rivers from one TopoJSON file."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from projection import WEST, Points
from shapely import LineString, Polygon

UNNAMED = "none"  # the code given to territories that have no ISO code, such as Somaliland


@dataclass(frozen=True)
class Earth:
    """Shapes in degrees, with longitudes running east from the map's western edge."""

    countries: list[tuple[str, Polygon]]  # each mainland and island, with its ISO 3166 code
    lakes: list[Polygon]
    rivers: list[LineString]


def read_earth(path: Path) -> Earth:
    topology = json.loads(path.read_text(encoding="utf-8"))
    transform = topology["transform"]
    arcs = [np.cumsum(arc, axis=0) * transform["scale"] + transform["translate"] for arc in topology["arcs"]]
    layers = {name: layer["geometries"] for name, layer in topology["objects"].items()}
    return Earth(
        countries=[
            (country.get("id") or UNNAMED, polygon)
            for country in layers["countries"]
            if country.get("id") != "ATA"
            for polygon in _polygons(country, arcs)
        ],
        lakes=[polygon for lake in layers["lakes"] for polygon in _polygons(lake, arcs)],
        rivers=[LineString(_joined(line, arcs)) for river in layers["rivers"] for line in _parts(river)],
    )


def _parts(geometry: dict[str, Any]) -> list[Any]:
    if geometry["type"] is None:
        return []
    return list(geometry["arcs"]) if geometry["type"].startswith("Multi") else [geometry["arcs"]]


def _polygons(geometry: dict[str, Any], arcs: list[Points]) -> Iterator[Polygon]:
    for part in filter(None, _parts(geometry)):
        shell, *holes = (_joined(ring, arcs) for ring in part)
        valid = shapely.make_valid(Polygon(shell, holes), method="structure", keep_collapsed=False)
        yield from (polygon for polygon in shapely.get_parts(valid) if not polygon.is_empty)


def _joined(indexes: list[int], arcs: list[Points]) -> Points:
    """One line from its arcs, kept whole where it crosses the 180th meridian."""
    points = np.concatenate([arcs[index] if index >= 0 else arcs[~index][::-1] for index in indexes])
    points[:, 0] = np.unwrap(points[:, 0], period=360)
    if points[:, 0].mean() < WEST:
        points[:, 0] += 360
    return points
