"""A deck for a map: the base's cards, with the places that they name found anew."""

from collections import Counter, defaultdict
from itertools import cycle

from rules_db.history.starter.names import card_name
from rules_db.history.starter.seats import most_players
from rules_db.history.starter.survey import Survey
from rules_db.ids import id_from, unused
from rules_db.rows import Row, Tables


def starter_deck(survey: Survey, tables: Tables, base: Tables) -> Tables:
    """`tables` has the map's epochs and empires. A card that could do nothing there is left out."""
    epochs, sites = len(tables["epochs"]), _Sites(survey, tables)
    given: dict[str, dict[str, str]] = defaultdict(dict)
    for row in base["event_parameters"]:
        given[row["event"]][row["name"]] = row["value"]
    cards: list[Row] = []
    parameters: list[Row] = []
    for model in base["events"]:
        first = _scaled(model["first_epoch"], epochs, len(base["epochs"]))
        last = max(first, _scaled(model["last_epoch"], epochs, len(base["epochs"])))
        card, values = dict(model), dict(given[model["id"]])
        if model["effect"] != "minor-empire":  # which stays in its empire's epoch
            card.update(first_epoch=first, last_epoch=last)
        if not _has_use(card["effect"], values, survey, tables) or not sites.place(card, values):
            continue
        card["name"] = unused(card["name"], {each["name"] for each in cards}, " ")
        card["id"] = unused(id_from(card["name"], "card"), {each["id"] for each in cards})
        cards.append(card)
        parameters += [{"event": card["id"], "name": name, "value": value} for name, value in values.items()]
    _fill_groups(cards, max(most_players(each) or 0 for each in (tables, base)))
    groups = [
        dict(row) for row in base["event_groups"] if any(card["group"] == row["group"] for card in cards)
    ]
    return {"event_groups": groups, "events": cards, "event_parameters": parameters}


def _scaled(epoch: int, epochs: int, of: int) -> int:
    """Only the first epoch stays the first, since some cards need an earlier empire."""
    return 1 if epoch == 1 else min(max(2, round(epoch * epochs / of)), epochs)


def _has_use(effect: str, values: dict[str, str], survey: Survey, tables: Tables) -> bool:
    sailed = {row["water"] for row in tables["navigation"]}
    if effect in ("storm", "pirates") or values.get("units") == "fleets" or values.get("unit") == "fleet":
        return not sailed.isdisjoint(survey.seas)
    if effect == "disaster":
        places = {
            "mountain": any(row["kind"] == "mountain" for row in tables["terrain"]),
            "coast": any(survey.beside(land, survey.waters) for land in survey.lands),
        }
        return len(survey.lands) > 1 and places.get(values.get("where", ""), True)
    if effect == "barbarians":
        return any(survey.beside(land, survey.lands) for land in survey.barren)
    if values.get("target") == "areas":
        areas = [
            {survey.area_of[a], survey.area_of[b]}
            for a, b in survey.borders
            if {a, b} <= survey.area_of.keys()
        ]
        return any(len(pair - {None}) == 2 for pair in areas)
    return effect != "allies" or len(survey.lands) > 1


class _Sites:
    """Hands out places for cards to name, away from where empires start."""

    def __init__(self, survey: Survey, tables: Tables) -> None:
        self._survey = survey
        starts = {row["land"] for row in tables["start_lands"]}
        quiet = [land for land in survey.lands if land not in starts]
        self._lands = iter(survey.spread(quiet if len(quiet) > 6 else survey.lands, 8))
        self._area_names = {row["id"]: row["name"] or row["id"] for row in tables["areas"]}
        self._areas = iter(dict.fromkeys(survey.area_of[land] for land in (*quiet, *survey.lands)))
        self._minors = {row["epoch"]: row for row in tables["empires"] if row["kind"] == "minor"}

    def place(self, card: Row, values: dict[str, str]) -> bool:
        """Renames the card and its places. False if the map has none left for it."""
        survey = self._survey
        if "empire" in values:
            if minor := self._minors.get(card["first_epoch"]):
                card["name"], values["empire"] = minor["name"], minor["id"]
            return minor is not None
        if "water" in values:
            shores = [(land, sea) for sea in survey.seas for land in survey.beside(sea, survey.lands)]
            if not shores:
                return False
            values["prize"], values["water"] = max(
                shores, key=lambda shore: len(survey.beside(shore[1], survey.lands))
            )
            name = survey.names[values["prize"]]
        elif "land" in values:
            values["land"] = next(self._lands, "")
            name = survey.names.get(values["land"], "")
        elif "area" in values:
            values["area"] = next(self._areas, "")
            name = self._area_names.get(values["area"], "")
        else:
            return True
        card["name"] = card_name(card["effect"], name)
        return bool(name)


def _fill_groups(cards: list[Row], players: int) -> None:
    """Every group needs a card for each player."""
    sizes: Counter[int] = Counter()
    for card in cards:
        sizes[card["group"]] += card["copies"]
    for group, size in sizes.items():
        members = cycle([card for card in cards if card["group"] == group])
        for _ in range(players - size):
            next(members)["copies"] += 1
