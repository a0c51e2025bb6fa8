"""The tables of a map, from its chart."""

from collections import defaultdict
from collections.abc import Iterable

import shapely

from rules_db.geometry.chart import Chart
from rules_db.geometry.contacts import Pair, contacts, narrows
from rules_db.geometry.polygons import mainland, shape_row
from rules_db.history.starter.survey import Survey
from rules_db.ids import id_from, unused
from rules_db.rows import Row, Tables


def board_tables(chart: Chart) -> Tables:
    """Lands keep the areas that the chart gives them, and may have none."""
    taken: set[str] = set()

    def new_id(name: str, fallback: str) -> str:
        taken.add(id_ := unused(id_from(name, fallback), taken))
        return id_

    lands = {new_id(land.name, "land"): land for land in chart.lands}
    waters = {new_id(water.name, "water"): water for water in chart.waters}
    shapes = [shape_row(id_, "land", land.shape) for id_, land in lands.items()]
    shapes += [shape_row(id_, "water", water.shape) for id_, water in waters.items()]
    for each in chart.scenery:
        kind = "river" if each.kind == "river" else "closed-water"
        shapes.append(shape_row(new_id(f"{each.kind} {each.name}", each.kind), kind, each.shape))
    taken.clear()
    area_names = dict.fromkeys(land.area for land in chart.lands if land.area and land.kind == "land")
    areas = {name: new_id(name, "area") for name in area_names}
    wet = {id_: water.shape for id_, water in waters.items()}
    found = contacts({id_: land.shape for id_, land in lands.items()}, wet)
    tables: Tables = {
        "areas": [{"id": id_, "name": name} for name, id_ in areas.items()],
        "lands": [
            {
                "id": id_,
                "name": land.name,
                "area": areas.get(land.area) if land.kind == "land" else None,
                "barren": land.kind == "barren",
                "resource": False,
            }
            for id_, land in lands.items()
        ],
        "waters": [{"id": id_, "name": water.name, "kind": water.kind} for id_, water in waters.items()],
        "borders": [{"land": a, "neighbour": b} for a, b in found.borders],
        "coasts": [{"land": a, "water": b} for a, b in found.coasts],
        "water_borders": [{"water": a, "neighbour": b} for a, b in found.water_borders],
        "shapes": shapes,
    }
    mainlands = {id_: mainland(land.shape) for id_, land in lands.items() if land.kind == "land"}
    tables["straits"] = _short_cuts(narrows(mainlands, wet, found), found.borders)
    return tables


def crossings(tables: Tables) -> list[Row]:
    """Borders that join whatever no army or fleet could reach, such as an island in a lake, to the rest."""
    survey = Survey(tables)
    places = (*survey.lands, *survey.waters)
    outlines = {row["id"]: row["outline"] for row in tables["shapes"]}
    reached = set(survey.steps_from(survey.lands[:1], places))
    added: list[Row] = []
    while apart := [land for land in survey.lands if land not in reached]:
        inside = [land for land in survey.lands if land in reached]
        tree = shapely.STRtree(shapely.from_wkt([outlines[land] for land in inside]))
        (outer, inner), gaps = tree.query_nearest(
            shapely.from_wkt([outlines[land] for land in apart]), return_distance=True, all_matches=False
        )
        land, neighbour = inside[inner[gaps.argmin()]], apart[outer[gaps.argmin()]]
        added.append({"land": land, "neighbour": neighbour})
        reached.update(survey.steps_from([neighbour], places))
    return added


def _short_cuts(narrow: Iterable[tuple[str, str, str]], borders: Iterable[Pair]) -> list[Row]:
    """Two lands on one bay, which are three steps apart or fewer, need no strait."""
    beside: dict[str, set[str]] = defaultdict(set)
    for a, b in borders:
        beside[a].add(b)
        beside[b].add(a)
    straits: list[Row] = []
    for a, b, water in narrow:
        if not any(other in beside[b] or beside[other] & beside[b] for other in beside[a]):
            straits.append({"land": a, "neighbour": b, "water": water})
            beside[a].add(b)
            beside[b].add(a)
    return straits
