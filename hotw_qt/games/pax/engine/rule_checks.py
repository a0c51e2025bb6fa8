"""What would make a variant unplayable, for rows whose types, keys and references are already sound."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields
from itertools import product

from hotw_qt.games.pax.engine import awards, events
from hotw_qt.games.pax.engine.combat import LARGE_TABLE, SMALL_TABLE
from hotw_qt.games.pax.engine.conflict_checks import check_conflicts
from hotw_qt.games.pax.engine.dead_events import dead_events
from hotw_qt.games.pax.engine.set_up_checks import check_set_up
from hotw_qt.games.pax.engine.terms import BASIC_MARKERS, HOME, POSSESSION, PROTECTORATE, Constants, listing
from hotw_qt.games.pax.engine.wording import TENSION_CAUSES
from rules_db.geometry.shapeless import shapeless
from rules_db.rows import Fault, RuleSet, Tables

_ANY_AMOUNT = (0, 9999)
_ROUNDS = (1, 20)
_BOUNDS = {
    "die_sides": (2, 20),
    "movement_rounds": _ROUNDS,
    "negotiation_rounds": (0, 20),
    "offers_per_round": (0, 20),
    "clauses_per_offer": _ROUNDS,
    "longest_treaty": (1, 999),
    "shortest_defensive_treaty": (1, 999),
    "rising_rounds": (0, 20),
    "war_rounds": _ROUNDS,
    "rebellion_resentment": (1, 9999),
    "great_war_tension": (1, 9999),
    "great_war_powers": (1, 9999),
}
_FEWEST_PLAYERS = 2
_MOST_TURNS = 100
_GROUP_TESTS = ("chain", "sole-control", "sole-possession", "no-control", "few-possessions")


def check_rules(rule_set: RuleSet) -> list[Fault]:
    tables = rule_set.tables
    checks = (_constants, _places, _powers, _markers, _units, _events, _dice, _scoring, _groups, check_set_up)
    return [fault for check in (*checks, dead_events, _shapes) for fault in check(tables)]


def _constants(tables: Tables) -> Iterator[Fault]:
    known = [field.name for field in fields(Constants)]
    values = {row["name"]: row["value"] for row in tables["constants"]}
    for name in known:
        if name not in values:
            yield Fault(f"The constant {name} is missing.", "constants")
    for index, row in enumerate(tables["constants"]):
        low, high = _BOUNDS.get(row["name"], _ANY_AMOUNT)
        if row["name"] not in known:
            yield Fault(f"No rule uses the constant {row['name']}.", "constants", index, "name", "warning")
        elif not low <= row["value"] <= high:
            yield Fault(f"{row['name']} must be from {low} to {high}.", "constants", index, "value")
    if values.get("shortest_defensive_treaty", 0) > values.get("longest_treaty", _ANY_AMOUNT[1]):
        message = "No defensive treaty can be signed: its shortest term is longer than the longest treaty."
        yield Fault(message, "constants", severity="warning")


def _places(tables: Tables) -> Iterator[Fault]:
    areas = {row["id"] for row in tables["areas"]}
    powers = {row["id"] for row in tables["powers"]}
    for index, row in enumerate(tables["sea_zones"]):
        if row["id"] in areas:
            yield Fault(f"{row['id']} is the id of both a sea zone and an area.", "sea_zones", index, "id")
    for index, row in enumerate(tables["areas"]):
        if row["id"] in powers and row["type"] != HOME:
            yield Fault(
                f"{row['name']} is a power's own country, so its type must be home.", "areas", index, "type"
            )
        for column in ("economic_value", "combat_strength"):
            if row["type"] != HOME and row[column] is None:
                yield Fault(f"{row['name']} needs its {column.replace('_', ' ')}.", "areas", index, column)
    if all(row["type"] == HOME for row in tables["areas"]):
        yield Fault("There must be an area that is not a home country.", "areas")


def _shapes(tables: Tables) -> Iterator[Fault]:
    return shapeless(tables, "areas", "sea_zones")


def _powers(tables: Tables) -> Iterator[Fault]:
    powers = {row["id"]: row for row in tables["powers"]}
    limited = {row["power_id"] for row in tables["counter_limits"]}
    for index, row in enumerate(tables["powers"]):
        name, seat = row["name"], powers.get(row["seat"])
        if row["id"] not in limited:
            yield Fault(f"{name} has no counter limits.", "counter_limits")
        if seat is None:
            continue
        if seat["seat"] != seat["id"]:
            yield Fault(
                f"{name} is run by {seat['name']}, which has no seat of its own.", "powers", index, "seat"
            )
        if row["min_players"] is None or row["min_players"] != seat["min_players"]:
            message = f"{name} needs a number of players, the same for every power in its seat."
            yield Fault(message, "powers", index, "min_players")
        if not row["vp_divisor"]:
            yield Fault(
                f"{name} can be played, so it needs its pounds per point.", "powers", index, "vp_divisor"
            )
    needed = [
        row["min_players"] for row in powers.values() if row["seat"] == row["id"] and row["min_players"]
    ]
    if len(needed) < _FEWEST_PLAYERS or min(needed) < _FEWEST_PLAYERS:
        yield Fault(f"The game needs at least {_FEWEST_PLAYERS} players, each with a power.", "powers")
        return
    for count in range(min(needed), max(len(needed), *needed) + 1):
        if (played := sum(least <= count for least in needed)) != count:
            yield Fault(
                f"With {count} players there would be {played} seats.", "powers", column="min_players"
            )


def _markers(tables: Tables) -> Iterator[Fault]:
    ranks = {row["id"]: row["rank"] for row in tables["marker_types"]}
    if missing := [kind for kind in BASIC_MARKERS if kind not in ranks]:
        yield Fault(f"The rules need the markers {listing(missing)}.", "marker_types")
        return
    basic = [0, *(ranks[kind] for kind in BASIC_MARKERS)]
    if basic != sorted(set(basic)):
        yield Fault(
            f"The ranks must rise from 1 through {listing(BASIC_MARKERS)}.", "marker_types", column="rank"
        )
    for index, row in enumerate(tables["marker_types"]):
        if row["id"] not in BASIC_MARKERS and row["rank"] <= ranks[POSSESSION]:
            yield Fault(f"A {row['id']} must rank above a possession.", "marker_types", index, "rank")
        if row["is_control"] != (row["rank"] >= ranks[PROTECTORATE]):
            yield Fault(
                "The control markers are the protectorate and all above it.",
                "marker_types",
                index,
                "is_control",
            )
    yield from check_conflicts(tables)


def _units(tables: Tables) -> Iterator[Fault]:
    columns = tables["counter_limits"][0] if tables["counter_limits"] else {}
    sizes = [column.removeprefix("units_") for column in columns if column.startswith("units_")]
    for index, row in enumerate(tables["unit_types"]):
        if sizes and str(row["strength"]) not in sizes:
            message = f"No counter has the strength of {row['name']}: there are counters of {listing(sizes)}."
            yield Fault(message, "unit_types", index, "strength")
    if not any(row["kind"] == "army" for row in tables["unit_types"]):
        yield Fault("There must be a kind of army, or nothing can be garrisoned.", "unit_types")


def _events(tables: Tables) -> Iterator[Fault]:
    needs = {
        events.UNREST: ("unrest_table",),
        events.PRESSURE: ("power_id", "area_id"),
        events.OPEN_AREAS: ("power_id", "amount", "group_id"),
    }
    for index, row in enumerate(tables["events"]):
        needed = needs.get(row["effect"], ("power_id", "amount")) if row["effect"] else ()
        for column in dict.fromkeys([*needed, *(["power_id"] if row["casus_belli_against"] else [])]):
            if row[column] is None:
                what = column.removesuffix("_id").replace("_", " ")
                yield Fault(f"The event {row['name']} needs its {what}.", "events", index, column)
    homes = {row["id"]: row["name"] for row in tables["areas"] if row["type"] == HOME}
    uses = {
        "unrest_rolls": "be rolled for unrest",
        "minor_power_targets": "be a minor power's target",
        "setup_markers": "have a starting marker",
    }
    for table, what in uses.items():
        for index, row in enumerate(tables[table]):
            if row["area_id"] in homes:
                yield Fault(
                    f"{homes[row['area_id']]} is a home country, so it cannot {what}.",
                    table,
                    index,
                    "area_id",
                )


def _dice(tables: Tables) -> Iterator[Fault]:
    sides = next((row["value"] for row in tables["constants"] if row["name"] == "die_sides"), 0)
    if not _BOUNDS["die_sides"][0] <= sides <= _BOUNDS["die_sides"][1]:
        return
    faces = range(1, sides + 1)
    names: dict[object, str] = {row["id"]: row["name"] for row in tables["powers"]}

    def gaps(
        table: str, title: str, keys: tuple[str, ...], parts: set[tuple[object, ...]], dice: tuple[str, ...]
    ) -> Iterator[Fault]:
        """Each part of a table needs exactly one row for every roll."""
        found = {tuple(row[column] for column in (*keys, *dice)) for row in tables[table]}
        for part in sorted(parts):
            if missing := [roll for roll in product(faces, repeat=len(dice)) if (*part, *roll) not in found]:
                more = f", and {len(missing) - 1} more" if len(missing) > 1 else ""
                roll, whole = (
                    ", ".join(map(str, missing[0])),
                    title.format(*(names.get(each, each) for each in part)),
                )
                yield Fault(f"The roll {roll} is missing from {whole}{more}.", table)
        for index, row in enumerate(tables[table]):
            if any(row[column] not in faces for column in dice):
                roll, whole = (
                    ", ".join(str(row[column]) for column in dice),
                    title.format(*(names.get(row[key], row[key]) for key in keys)),
                )
                yield Fault(
                    f"A die of {sides} sides cannot make the roll {roll} in {whole}.", table, index, dice[0]
                )

    pair, odds = ("die_1", "die_2"), ("table", "ratio_attacker", "ratio_defender")
    unrest = [row["unrest_table"] for row in tables["events"] if row["effect"] == events.UNREST]
    yield from gaps("event_rolls", "the event rolls", (), {()}, pair)
    yield from gaps(
        "unrest_rolls", "unrest table {}", ("unrest_table",), {(table,) for table in unrest if table}, pair
    )
    yield from gaps(
        "colonial_office",
        "the Colonial Office of {}",
        ("power_id",),
        {(row["id"],) for row in tables["powers"] if row["seat"]},
        ("die",),
    )
    yield from gaps(
        "combat_results",
        "combat table {} at {}:{}",
        odds,
        {tuple(map(row.get, odds)) for row in tables["combat_results"]},
        ("die",),
    )
    for number in (SMALL_TABLE, LARGE_TABLE):
        if not any(row["table"] == number for row in tables["combat_results"]):
            yield Fault(f"Combat table {number} is empty.", "combat_results")
    for index, row in enumerate(tables["minor_power_targets"]):
        if not 2 <= row["dice_sum"] <= 2 * sides:
            yield Fault(
                f"Two dice of {sides} sides cannot make {row['dice_sum']}, "
                f"which is among the targets of {names[row['power_id']]}.",
                "minor_power_targets",
                index,
                "dice_sum",
            )


def _scoring(tables: Tables) -> Iterator[Fault]:
    numbers = Counter(row["turn"] for row in tables["turns"])
    if not 1 <= len(numbers) <= _MOST_TURNS:
        yield Fault(f"There must be from 1 to {_MOST_TURNS} turns.", "turns")
    for index, row in enumerate(tables["turns"]):
        if numbers[row["turn"]] > 1:
            yield Fault(f"There is more than one turn {row['turn']}.", "turns", index, "turn")
    listed = {row["id"] for row in tables["tension_changes"]}
    for cause in TENSION_CAUSES:
        if cause not in listed:
            yield Fault(
                f"The cause of tension {cause} is missing. Give it 0 if it adds none.", "tension_changes"
            )
    tests = {row["award_id"]: row for row in tables["award_tests"]}
    for index, row in enumerate(tables["victory_points"]):
        test = tests.get(row["id"])
        if test is None:
            yield Fault(
                f"The award {row['id']} has no row among the award tests.", "victory_points", index, "id"
            )
        elif (row["timing"] == "immediate") != (test["test"] in awards.DEEDS):
            message = f"An award is immediate if, and only if, its test is one of {listing(awards.DEEDS)}."
            yield Fault(message, "victory_points", index, "timing")
        elif test["test"] in _GROUP_TESTS and not row["group_id"]:
            yield Fault(f"The award {row['id']} needs a group of areas.", "victory_points", index, "group_id")
    for index, row in enumerate(tables["award_tests"]):
        if row["test"].startswith("rival-") and not row["rival_id"]:
            yield Fault(f"The test for {row['award_id']} needs a rival.", "award_tests", index, "rival_id")


def _groups(tables: Tables) -> Iterator[Fault]:
    groups = {row["group_id"] for row in tables["area_groups"]}
    for table in ("events", "victory_points", "marker_grants", "roles"):
        for index, row in enumerate(tables[table]):
            if row["group_id"] and row["group_id"] not in groups:
                yield Fault(f"The group {row['group_id']} has no areas.", table, index, "group_id", "warning")
