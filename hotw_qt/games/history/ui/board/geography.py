"""Describes a rule set's map to the atlas."""

from dataclasses import replace

from hotw_qt.ui.map.description import Barrier, Kind, MapDescription, places_from_shapes
from hotw_qt.ui.map.stand_ins import with_stand_ins
from rules_db.rows import RuleSet

# For areas that a variant adds without choosing a colour.
_SPARE_TINTS = ("#d9a066", "#8fb573", "#c98aa6", "#e0c35a", "#9c9bcf", "#7dbba4", "#d98873")
_USUAL_RADIUS = 63.0  # of a land on the standard map


def area_tints(rule_set: RuleSet) -> dict[str, str]:
    chosen = {row["area"]: row["colour"] for row in rule_set.tables.get("area_colours", ())}
    return {
        row["id"]: chosen.get(row["id"]) or _SPARE_TINTS[number % len(_SPARE_TINTS)]
        for number, row in enumerate(rule_set.tables["areas"])
    }


def describe_map(rule_set: RuleSet) -> MapDescription:
    tables, tints = rule_set.tables, area_tints(rule_set)
    lands = {row["id"]: row for row in tables["lands"]}
    waters = {row["id"]: row for row in tables["waters"]}
    places = []
    for place in places_from_shapes(with_stand_ins(tables["shapes"], tables["lands"], tables["waters"])):
        if place.kind is Kind.LAND and (land := lands.get(place.id)):
            kind = Kind.BARREN if land["barren"] else Kind.LAND
            tint = None if land["barren"] else tints.get(land["area"])
            place = replace(
                place, kind=kind, name=land["name"] or "", tint=tint, resource=bool(land["resource"])
            )
        elif place.kind is Kind.SEA and (water := waters.get(place.id)):
            kind = Kind.OCEAN if water["kind"] == "ocean" else Kind.SEA
            place = replace(place, kind=kind, name=water["name"] or "")
        elif place.kind.in_play:  # a shape that the rules do not know
            place = replace(place, kind=Kind.CLOSED_LAND if place.kind.is_land else Kind.CLOSED_WATER)
        places.append(place)
    barriers = (
        Barrier(row["land"], row["attacked_from"], "wall" if row["kind"] == "great-wall" else row["kind"])
        for row in tables["terrain"]
    )
    straits = ((row["land"], row["neighbour"], row["water"]) for row in tables["straits"])
    links = (
        *((row["land"], row["neighbour"]) for row in tables["borders"]),
        *((row["land"], row["water"]) for row in tables["coasts"]),
        *((row["water"], row["neighbour"]) for row in tables["water_borders"]),
    )
    return MapDescription(
        tuple(places), tuple(barriers), tuple(straits), "History of the World", links, _USUAL_RADIUS
    )
