"""Whether a variant's opening position is one that the rules allow."""

from collections import Counter
from collections.abc import Iterator

from hotw_qt.games.pax.engine.terms import BASIC_MARKERS, POSSESSION, PROTECTORATE
from rules_db.rows import Fault, Tables


def check_set_up(tables: Tables) -> Iterator[Fault]:
    yield from _units(tables)
    yield from _markers(tables)
    yield from _counters(tables)
    capes = {row["id"] for row in tables["sea_zones"] if row["kind"] != "ocean"}
    for index, row in enumerate(tables["setup_merchant_fleets"]):
        if row["sea_zone_id"] in capes:
            yield Fault(
                f"The starting merchant fleet of {row['power_id']} must be in an ocean zone.",
                "setup_merchant_fleets",
                index,
                "sea_zone_id",
            )


def _is_control(marker: str) -> bool:
    return marker in (PROTECTORATE, POSSESSION) or marker not in BASIC_MARKERS


def _units(tables: Tables) -> Iterator[Fault]:
    kinds = {row["id"]: row["kind"] for row in tables["unit_types"]}
    coasts = {(row["area_id"], row["coast"]) for row in tables["area_coasts"]}
    held = {
        (row["power_id"], row["area_id"])
        for row in tables["setup_markers"]
        if _is_control(row["marker_type_id"])
    }
    for index, row in enumerate(tables["setup_units"]):
        power, area = row["power_id"], row["area_id"]
        if kinds[row["unit_type_id"]] == "fleet" and (area, row["coast"]) not in coasts:
            yield Fault(f"A fleet must start on one of the coasts of {area}.", "setup_units", index, "coast")
        if area != power and (power, area) not in held:
            yield Fault(
                f"Units of {power} must start at home or under its control.", "setup_units", index, "area_id"
            )


def _markers(tables: Tables) -> Iterator[Fault]:
    armies = {row["id"] for row in tables["unit_types"] if row["kind"] == "army"}
    garrisoned = {
        (row["power_id"], row["area_id"]) for row in tables["setup_units"] if row["unit_type_id"] in armies
    }
    seats = {row["id"]: row["seat"] or row["id"] for row in tables["powers"]}
    controlled: set[tuple[str, str]] = set()
    for index, row in enumerate(tables["setup_markers"]):
        power, area = row["power_id"], row["area_id"]
        if not _is_control(row["marker_type_id"]):
            continue
        if (power, area) not in garrisoned:
            message = f"{power} has no army in {area}, so its marker there may be lost in the first turn."
            yield Fault(message, "setup_markers", index, "area_id", "warning")
        if (seats[power], area) in controlled:
            yield Fault(
                f"Two powers of one player may not both control {area}.", "setup_markers", index, "area_id"
            )
        controlled.add((seats[power], area))


def _counters(tables: Tables) -> Iterator[Fault]:
    strengths = {row["id"]: row["strength"] for row in tables["unit_types"]}
    used: Counter[tuple[str, str]] = Counter()
    for row in tables["setup_units"]:
        used[row["power_id"], f"units_{strengths[row['unit_type_id']]}"] += row["count"]
    for row in tables["setup_markers"]:
        marker = row["marker_type_id"]
        basic = "protectorate_or_possession" if _is_control(marker) else "interest_or_influence"
        used[row["power_id"], basic if marker in BASIC_MARKERS else "state_or_dominion"] += 1
    for index, limits in enumerate(tables["counter_limits"]):
        for column, limit in limits.items():
            if (count := used[limits["power_id"], column]) and count > limit:
                power, kind = limits["power_id"], column.replace("_", " ")
                message = f"{power} starts with {count} counters ({kind}), but has only {limit}."
                yield Fault(message, "counter_limits", index, column)
