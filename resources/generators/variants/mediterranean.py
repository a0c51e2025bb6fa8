"""A short game on a map of its own, which mediterranean_map.py cuts."""

import json
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from hotw_qt.games.history.editor.operations import HistoryOperations
from recipes import Card, with_group
from rules_db.ids import id_from
from rules_db.rows import Row, RuleSet, Tables

BOARD = Path(__file__).with_name("mediterranean_board.json")
EMPIRES = Path(__file__).with_name("mediterranean_empires.toml")
YEARS = ((-2000, -1000), (-1000, -400), (-400, 200), (200, 750))
AREAS = {  # the tint, and the value in each epoch
    "hispania": ("#d9a3a6", 0, 1, 2, 3),
    "gallia": ("#9fc2a2", 0, 0, 1, 2),
    "italia": ("#e6d288", 1, 2, 3, 3),
    "danubia": ("#c4aecb", 0, 1, 1, 2),
    "graecia": ("#aec493", 2, 3, 3, 2),
    "anatolia": ("#d9a48a", 2, 2, 2, 2),
    "oriens": ("#e3c07f", 2, 3, 2, 2),
    "aegyptus": ("#b9c27f", 2, 2, 2, 2),
    "africa": ("#d8ab84", 0, 1, 2, 2),
}
RESOURCES = (
    "baetica gallaecia narbonensis etruria sicilia dacia macedonia lydia cyprus babylonia lower-egypt "
    "zeugitana"
)
STRAITS = (
    "baetica mauretania iberian-sea",
    "magna-graecia sicilia tyrrhenian-sea",
    "sicilia zeugitana libyan-sea",
    "thracia phrygia euxine-sea",
    "thracia lydia aegean-sea",
    "peloponnesus creta aegean-sea",
)
RANGES = {  # each land, and the neighbours that mountains guard it from
    "tarraconensis": "aquitania narbonensis",
    "cisalpina": "narbonensis raetia",
    "raetia": "cisalpina",
    "gallaecia": "celtiberia",
    "epirus": "macedonia hellas",
    "dacia": "scythia",
    "thracia": "moesia",
    "cilicia": "cappadocia syria",
    "armenia": "assyria cappadocia pontus",
    "mauretania": "numidia",
}
FORESTS = {"celtica": "raetia", "dalmatia": "pannonia"}


class Empire(NamedTuple):
    name: str
    strength: int
    land: str
    waters: str = ""
    emblem: str = ""  # if it is not its id's
    dates: str = ""
    summary: str = ""
    capital: bool = True


DECK = {
    "Generals": (
        Card("Strategos", 3, 1, 4, "attack-bonus dice=3 dice_until=triples", "during", "leader"),
        Card("Iron Weapons", 2, 1, 4, "attack-bonus bonus=1", "during", "weaponry"),
        Card("Phalanx", 2, 1, 4, "attack-bonus ties=win", "during", "shield"),
        Card("Over the Alps", 1, 1, 4, "surprise", "during", "surprise-attack"),
        Card("Siege Towers", 1, 2, 4, "attack-bonus ignore_forts=yes", "during", "siegecraft"),
    ),
    "Kingdoms & Revolts": (
        Card("Massalia", 1, 3, 4, "kingdom land=narbonensis", picture="city"),
        Card("Syracuse", 1, 2, 4, "kingdom land=sicilia", picture="city"),
        Card("Cyrene", 1, 2, 4, "kingdom land=cyrenaica", picture="city"),
        Card("Maccabees", 1, 3, 4, "uprising land=judaea dice=3 founds=yes", picture="jewish-revolt"),
        Card("Slave Revolt", 2, 2, 4, "uprising lands=1 dice=3", picture="rebellion"),
        Card("Civil War", 1, 2, 4, "uprising lands=2 dice=2", picture="civil-war"),
        Card("Colonists", 1, 2, 4, "migrants area=hispania armies=3", picture="migrants"),
    ),
    "Wrath of the Gods": (
        Card("Vesuvius", 1, 1, 4, "disaster where=coast", picture="volcano"),
        Card("Earth-Shaker", 2, 1, 4, "disaster where=any", picture="earthquake"),
        Card("Wrath of Poseidon", 1, 1, 4, "storm", "during", "storm"),
        Card("Great Plague", 2, 1, 4, "disease dice=3 neighbour_dice=2", picture="plague"),
        Card("Barbarians", 2, 1, 4, "barbarians", picture="barbarians"),
    ),
    "Trade & Statecraft": (
        Card("Mercenaries", 2, 1, 4, "grant unit=army count=2", picture="coins"),
        Card("Client Kings", 2, 1, 4, "allies armies=2", "during", "allies"),
        Card("Triremes", 1, 1, 4, "grant unit=fleet count=2 needs=navigation", "during", "shipbuilding"),
        Card("Cilician Pirates", 1, 1, 4, "pirates", "during", "pirates"),
        Card("Wooden Horse", 1, 1, 4, "treachery", "during", "treachery"),
        Card("Long Walls", 1, 2, 4, "reinforce unit=fort count=3", picture="fortify"),
    ),
}


def _board() -> Tables:
    tables: Tables = json.loads(BOARD.read_text(encoding="utf-8"))
    for land in tables["lands"]:
        land["resource"] = land["id"] in RESOURCES.split()
    return tables | {
        "epochs": [
            {"epoch": epoch, "from_year": start, "to_year": end}
            for epoch, (start, end) in enumerate(YEARS, 1)
        ],
        "area_colours": [{"area": area, "colour": tint} for area, (tint, *_) in AREAS.items()],
        "area_values": [
            {"area": area, "epoch": epoch, "value": value}
            for area, (_, *values) in AREAS.items()
            for epoch, value in enumerate(values, 1)
        ],
        "straits": [dict(zip(("land", "neighbour", "water"), each.split(), strict=True)) for each in STRAITS],
        "terrain": [
            {"land": land, "attacked_from": neighbour, "kind": kind}
            for kind, guarded in (("mountain", RANGES), ("forest", FORESTS))
            for land, neighbours in guarded.items()
            for neighbour in neighbours.split()
        ],
    }


def _entry(empire: Empire, id_: str, standard: Tables) -> Row:
    entries = {row["empire"]: row for row in standard["encyclopedia"]}
    if empire.dates:
        entry = dict.fromkeys(entries["egypt"]) | {"dates": empire.dates, "summary": empire.summary}
    else:
        entry = entries.get(id_) or entries[empire.emblem]
    return entry | {"empire": id_, "emblem": empire.emblem or id_}


def _empires(standard: Tables, waters: list[Row]) -> Tables:
    tables: Tables = {"empires": [], "start_lands": [], "navigation": [], "encyclopedia": []}
    water_ids = {row["id"].split("-")[0]: row["id"] for row in waters}
    for epoch, empires in enumerate(tomllib.loads(EMPIRES.read_text(encoding="utf-8")).values(), 1):
        for order, empire in enumerate((Empire(**each) for each in empires), 1):
            id_, is_minor = id_from(empire.name, "empire"), order == len(empires)
            tables["empires"].append(
                {"id": id_, "name": empire.name, "kind": "minor" if is_minor else "major", "epoch": epoch}
                | {
                    "order": None if is_minor else order,
                    "strength": empire.strength,
                    "capital": empire.capital,
                }
            )
            tables["start_lands"].append({"empire": id_, "land": empire.land})
            tables["navigation"] += [
                {"empire": id_, "water": water_ids[water], "with_seas": False}
                for water in empire.waters.split()
            ]
            tables["encyclopedia"].append(_entry(empire, id_, standard))
    return tables


def mediterranean(edit: HistoryOperations) -> RuleSet:
    standard, board = edit.standard.tables, _board()
    tables: Tables = {name: [] for name in standard}
    tables |= board | _empires(standard, board["waters"]) | {"constants": standard["constants"]}
    rules = replace(
        edit.standard,
        name="Mediterranean",
        description="A short game on a map of its own: four epochs around the Middle Sea, from the Minoans "
        "to the Arabs. The coasts are from Natural Earth.",
        tables=tables,
    )
    minors = (
        Card(row["name"], 2, row["epoch"], row["epoch"], f"minor-empire empire={row['id']}")
        for row in tables["empires"]
        if row["kind"] == "minor"
    )
    for name, cards in {"Minor Empires": tuple(minors), **DECK}.items():
        rules = with_group(edit, rules, name, *cards)
    return rules
