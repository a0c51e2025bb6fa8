"""What has changed on the map, and in what its areas are worth."""

from collections import defaultdict
from collections.abc import Iterator

from hotw_qt.games.history.summary.words import epoch_name
from rules_db.diff import Change
from rules_db.summary.comparison import MOST_SPELT_OUT, Comparison
from rules_db.summary.topics import Topic, by_number, sentences
from rules_db.wording import capitalised, counted, listed

MAP = "Map"
_TABLES = ("areas", "lands", "waters", "borders", "coasts", "water_borders", "straits", "terrain")


def new_map(comparison: Comparison) -> Iterator[Topic]:
    comparison.take(*_TABLES, "area_values", "area_colours", "shapes")
    tables, groups = comparison.new.tables, defaultdict(list)
    for land in tables["lands"]:
        area = comparison.name("areas", land["area"]) if land["area"] else "Barren"
        groups[area].append(comparison.name("lands", land["id"]))
    for water in tables["waters"]:
        groups["Seas and oceans"].append(comparison.name("waters", water["id"]))
    gist = f"A new map of {counted(len(tables['lands']), 'land')}, in {counted(len(tables['areas']), 'area')}"
    yield Topic(MAP, gist, (), [f"{group}: {listed(names)}." for group, names in groups.items()])


def topics(comparison: Comparison) -> Iterator[Topic]:
    yield from comparison.comings_and_goings(MAP, "areas", "lands", "waters")
    yield from _resources(comparison)
    yield from _areas_joined(comparison)
    yield from _values(comparison)
    yield from comparison.the_rest(MAP, *_TABLES)
    yield from comparison.redrawing(MAP)


def _resources(comparison: Comparison) -> Iterator[Topic]:
    found = comparison.take("lands", where=lambda change: change.columns == {"resource"})
    for has, one, many in ((True, "gains a", "gain a"), (False, "loses its", "lose their")):
        own = [change for change in found if bool(change.row["resource"]) == has]
        if names := [comparison.name("lands", change.row["id"]) for change in own]:
            gist = by_number(len(own), f"{names[0]} {one} resource", f"{{}} lands {many} resource")
            yield Topic(MAP, gist, *((names, sentences(own)) if len(own) > 1 else ()))


def _areas_joined(comparison: Comparison) -> Iterator[Topic]:
    joining = defaultdict(list)
    for change in comparison.take("lands", where=lambda each: each.columns == {"area"} and each.row["area"]):
        joining[change.row["area"]].append(change)
    for area, own in joining.items():
        names = [comparison.name("lands", change.row["id"]) for change in own]
        gist = (
            f"{by_number(len(own), f'{names[0]} is', '{} lands are')} now in {comparison.name('areas', area)}"
        )
        yield Topic(MAP, gist, names if len(own) > 1 else (), sentences(own))


def _values(comparison: Comparison) -> Iterator[Topic]:
    def told(change: Change) -> str:
        now, was = ((row or {}).get("value") or 0 for row in (change.new, change.old))
        area = comparison.name("areas", change.row["area"])
        return f"{capitalised(epoch_name(change.row['epoch']))}: {area} is worth {now}, not {was}"

    found = comparison.take("area_values")
    if len(found) <= MOST_SPELT_OUT:
        yield from (Topic(MAP, told(change)) for change in found)
    else:
        areas = dict.fromkeys(comparison.name("areas", change.row["area"]) for change in found)
        gist = by_number(len(areas), "An area has other values", "{} areas have other values")
        yield Topic(MAP, gist, areas, [f"{told(change)}." for change in found])
