"""Areas for the lands that have none, their colours and values, and resources."""

import math
from collections import Counter, defaultdict

from rules_db.geometry.grouping import groups_of
from rules_db.history.starter.names import area_name
from rules_db.history.starter.survey import Survey
from rules_db.ids import id_from, unused
from rules_db.rows import Row, Tables

_LANDS_TO_A_RESOURCE = 5
_FIRST_SHARE = 0.35  # of the lands, which score from the first epoch
_TINTS = (
    *("#e3c07f", "#c4aecb", "#9fc2a2", "#d9a48a", "#e6d288", "#a9bccb"),
    *("#d9a3a6", "#c3ca8b", "#d8ab84", "#93bfb6", "#bfbd84", "#b7b0d6"),
)
_QUARTERS = (
    ("North-West", "North", "North-East"),
    ("West", "Heartland", "East"),
    ("South-West", "South", "South-East"),
)


def with_areas(tables: Tables, *, divides_one: bool) -> Tables:
    """Keeps the areas that have lands, and groups the other lands. A hand-drawn map may have outgrown
    the one area that it began with, which `divides_one` gives up."""
    survey = Survey(tables)
    used = {survey.area_of[land] for land in survey.lands}
    areas = [row for row in tables["areas"] if row["id"] and row["id"] in used]
    wanted = max(min(len(survey.lands), 2), round(1.1 * len(survey.lands) ** 0.5) - 1)
    if divides_one and len(used) == 1 and wanted > 2:
        areas = []
    kept = {row["id"] for row in areas}
    area_of = {land: survey.area_of[land] for land in survey.lands if survey.area_of[land] in kept}
    loose = {land: survey.spots[land] for land in survey.lands if land not in area_of}
    count = round(wanted * len(loose) / len(survey.lands))
    if count:
        for group in groups_of(loose, survey.borders, count):
            name = _area_name(survey, group, {row["name"] for row in areas})
            id_ = unused(id_from(name, "area"), {row["id"] for row in areas})
            areas.append({"id": id_, "name": name})
            area_of |= dict.fromkeys(group, id_)
    else:
        area_of |= {land: area_of[min(area_of, key=lambda each: survey.apart(land, each))] for land in loose}
    tables = tables | {
        "areas": areas,
        "lands": [row | {"area": area_of.get(row["id"])} for row in tables["lands"]],
    }
    return tables | {"area_colours": _colours(tables, kept)}


def with_resources(tables: Tables) -> Tables:
    survey = Survey(tables)
    rich = [row["id"] for row in tables["lands"] if row["resource"] and row["id"] in survey.lands]
    wanted = max(2, round(len(survey.lands) / _LANDS_TO_A_RESOURCE))
    rich += survey.spread(survey.lands, wanted - len(rich), rich)
    return tables | {"lands": [row | {"resource": row["id"] in rich} for row in tables["lands"]]}


def opening_epochs(survey: Survey, epochs: int) -> dict[str, int]:
    """When each area first scores. History begins in the middle of the map, and spreads outwards."""
    lands = _lands_by_area(survey)
    middle = survey.centre(survey.lands)
    opening, opened = {}, 0
    for area in sorted(lands, key=lambda each: math.dist(survey.centre(lands[each]), middle)):
        beyond = (opened / len(survey.lands) - _FIRST_SHARE) / (1 - _FIRST_SHARE)
        opening[area] = 1 if opened < 14 else max(1, 1 + math.ceil(beyond * (epochs - 2)))
        opened += len(lands[area])
    return opening


def area_values(survey: Survey, opening: dict[str, int], epochs: int) -> list[Row]:
    """An area grows in worth until it is worth what its size deserves."""
    lands = _lands_by_area(survey)
    usual = len(survey.lands) / len(lands)
    worth = {area: min(max(round(2.4 * (len(each) / usual) ** 0.5), 1), 4) for area, each in lands.items()}
    return [
        {"area": area, "epoch": epoch, "value": min(max(epoch - opening[area] + 1, 0), worth[area])}
        for area in lands
        for epoch in range(1, epochs + 1)
    ]


def _lands_by_area(survey: Survey) -> dict[str, list[str]]:
    lands = defaultdict(list)
    for land in survey.lands:
        lands[survey.area_of[land]].append(land)
    return lands


def _area_name(survey: Survey, group: list[str], taken: set[str]) -> str:
    """After its quarter of the map or, if that is taken, its roomiest land."""
    centre = survey.centre(group)
    column, row = (
        min(int(3 * (at - min(all_)) / (max(all_) - min(all_))), 2) if max(all_) > min(all_) else 1
        for at, all_ in zip(
            centre, zip(*(survey.spots[land] for land in survey.lands), strict=True), strict=True
        )
    )
    if (name := _QUARTERS[row][column]) not in taken:
        return name
    chief = max(group, key=survey.rooms.__getitem__)
    return unused(area_name(survey.names[chief]), taken, " ")


def _colours(tables: Tables, kept: set[str]) -> list[Row]:
    """All differ while tints last. Neighbours must, since the map draws a heavier line only between tints."""
    survey = Survey(tables)
    colours = {row["area"]: row["colour"] for row in tables["area_colours"] if row["area"] in kept}
    touching = {(survey.area_of.get(a), survey.area_of.get(b)) for a, b in survey.borders}
    for area in (row["id"] for row in tables["areas"] if row["id"] not in colours):
        near = {tint for other, tint in colours.items() if {(area, other), (other, area)} & touching}
        uses = Counter(colours.values())
        colours[area] = min([tint for tint in _TINTS if tint not in near] or _TINTS, key=uses.__getitem__)
    return [{"area": area, "colour": colour} for area, colour in colours.items()]
