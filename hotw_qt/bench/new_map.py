"""How long a map of 300 lands takes to import, and how that grows with its points."""

import json
import time

import numpy as np
import shapely

from hotw_qt.bench.figures import Figure
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from hotw_qt.storage.folders import data_folder
from rules_db.geometry.sources.reading import read_map
from rules_db.geometry.thinning import Points
from rules_db.history.starter.rule_set import rules_for_map

_LANDS = 300
_WAVES = ((3.1, 0.22), (0.9, 0.06), (0.23, 0.015), (0.07, 0.004))  # lengths and heights, in degrees


def _ragged(points: Points) -> Points:
    for length, height in _WAVES:
        points = points + height * np.sin(points[:, ::-1] * 2 * np.pi / length)
    return points


def made_up_world(points: int) -> str:
    """GeoJSON of ragged lands with about so many points in all. A quarter of the cells are left as sea."""
    frame = shapely.box(0, 10, 60, 50)
    towns = np.random.default_rng(1).uniform(frame.bounds[:2], frame.bounds[2:], (_LANDS * 4 // 3, 2))
    cells = shapely.get_parts(
        shapely.voronoi_polygons(shapely.MultiPoint(towns), extend_to=frame, ordered=True)
    )
    lands = shapely.intersection(cells[np.argsort(np.sin(towns / 5).sum(axis=1))[:_LANDS]], frame)
    outlines = shapely.transform(shapely.segmentize(lands, shapely.length(lands).sum() / points), _ragged)
    features = [
        {"type": "Feature", "properties": {"name": f"Land {number}"}, "geometry": outline.__geo_interface__}
        for number, outline in enumerate(outlines, 1)
    ]
    return json.dumps({"type": "FeatureCollection", "features": features})


def _seconds(points: int) -> float:
    source, standard = data_folder() / "bench.geojson", rule_sets.standard(GAMES.default)
    source.write_text(made_up_world(points), encoding="utf-8")
    GAMES.checker.schema(standard.game)  # so that imports do not count
    began = time.process_time()
    rules = rules_for_map(read_map(source), standard, "Bench").rule_set
    rule_sets.save_rules(GAMES.checker.playable(rules), source.with_suffix(".hotwrules"))
    return time.process_time() - began


def importing() -> list[Figure]:
    return [
        Figure("map_x1_seconds", "Importing a map of 300 lands and 30,000 points, s", _seconds(30_000)),
        Figure("map_x10_seconds", "The same with ten times the points, s", _seconds(300_000)),
    ]
