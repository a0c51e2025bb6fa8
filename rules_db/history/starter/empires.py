"""Empires for a map: the base's own, moved to its lands, named after them and cut to its size."""

from collections import Counter

from rules_db.history.starter.names import empire_name
from rules_db.history.starter.survey import Survey
from rules_db.ids import id_from, unused
from rules_db.rows import Row, Tables

_UNSCALED = 1.5  # of an empire's strength, so that the weak ones still differ on a small map
_EPOCHS_BY_LANDS = ((70, 7), (50, 6), (30, 5), (12, 4), (0, 3))
_TABLES = ("empires", "start_lands", "navigation", "encyclopedia")


def epochs_for(survey: Survey, base: Tables) -> int:
    return min(
        next(epochs for lands, epochs in _EPOCHS_BY_LANDS if len(survey.lands) >= lands), len(base["epochs"])
    )


def starter_empires(survey: Survey, base: Tables, opening: dict[str, int], epochs: int) -> Tables:
    """Each starts in an area that scores in its epoch, far from the others and from earlier capitals."""
    tables: Tables = {name: [] for name in _TABLES}
    emblems = {row["empire"]: row["emblem"] for row in base["encyclopedia"]}
    size = len(survey.lands) / sum(not row["barren"] for row in base["lands"])
    scale = size ** (0.6 if size > 1 else 0.4)  # a small map also has fewer players to fill it
    uses: Counter[str] = Counter()
    for epoch in range(1, epochs + 1):
        models = [row for row in base["empires"] if row["epoch"] == epoch]
        open_lands = [land for land in survey.lands if opening[survey.area_of[land]] <= epoch]
        for model, land in zip(models, _starts(survey, open_lands, uses, len(models)), strict=True):
            empire = _empire(model, survey.names[land], scale, tables["empires"])
            id_ = empire["id"]
            tables["empires"].append(empire)
            tables["start_lands"].append({"empire": id_, "land": land})
            tables["navigation"] += [
                {"empire": id_, "water": water, "with_seas": False}
                for water in _navigation(survey, land, empire, epoch / epochs)
            ]
            blank = dict.fromkeys(("dates", "summary", "history", "leader", "leader_history"))
            tables["encyclopedia"].append({"empire": id_, **blank, "emblem": emblems.get(model["id"])})
    return tables


def _starts(survey: Survey, lands: list[str], uses: Counter[str], count: int) -> list[str]:
    chosen: list[str] = []
    while len(chosen) < count:
        free = [land for land in lands if land not in chosen] or lands
        fewest = min(uses[land] for land in free)
        fresh = [land for land in free if uses[land] == fewest]
        more = survey.spread(fresh, count - len(chosen), set(chosen) - set(fresh))
        uses.update(more)
        chosen += more
    return chosen


def _empire(model: Row, home: str, scale: float, others: list[Row]) -> Row:
    name = empire_name(model, home, {row["name"] for row in others})
    strength = round(_UNSCALED + (model["strength"] - _UNSCALED) * scale)
    id_ = unused(id_from(name, "empire"), {row["id"] for row in others})
    return model | {"id": id_, "name": name, "strength": max(2, strength)}


def _navigation(survey: Survey, land: str, empire: Row, lateness: float) -> list[str]:
    """Later empires sail farther, and the last ones everywhere, so that no island is out of reach."""
    is_shut_in = len(survey.steps_from([land], survey.lands)) < empire["strength"]
    if not is_shut_in and (empire["kind"] == "minor" or not empire["capital"]):
        return []
    if lateness == 1 and empire["kind"] == "major":
        reached = survey.steps_from([land], (*survey.lands, *survey.waters))
        return [water for water in survey.waters if water in reached]
    usable = survey.waters if is_shut_in or lateness > 0.6 else survey.seas
    steps = survey.steps_from(survey.beside(land, usable), usable)
    return [water for water, far in steps.items() if far <= (lateness > 0.4)]
