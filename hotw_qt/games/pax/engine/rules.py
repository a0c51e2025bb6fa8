"""A rule set, indexed once for play. Nothing changes it afterwards."""

from collections.abc import Iterable
from dataclasses import fields
from fractions import Fraction

from hotw_qt.games.pax.colours import Liveries
from hotw_qt.games.pax.engine.terms import (
    HOME,
    OPEN_PASSAGE,
    POSSESSION,
    Area,
    Award,
    Column,
    Constants,
    Event,
    Garrison,
    MarkerType,
    Power,
    Turn,
    UnitType,
    berth,
)
from rules_db.rows import Row, RuleSet, Tables


def _grouped(pairs: Iterable[tuple[str, str]], keys: Iterable[str] = ()) -> dict[str, tuple[str, ...]]:
    groups: dict[str, set[str]] = {key: set() for key in keys}
    for key, member in pairs:
        groups.setdefault(key, set()).add(member)
    return {key: tuple(sorted(members)) for key, members in groups.items()}


def _both_ways(pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return pairs + [(second, first) for first, second in pairs]


def _exact(number: float | None) -> Fraction:
    return Fraction(1) if number is None else Fraction(str(number))


class Rules:
    def __init__(self, rule_set: RuleSet) -> None:
        tables = rule_set.tables
        values = {row["name"]: row["value"] for row in tables["constants"]}
        self.constants = Constants(**{field.name: values[field.name] for field in fields(Constants)})
        self.faces = range(1, self.constants.die_sides + 1)
        self.names: dict[str, str] = {
            row["id"]: row["name"] or row["id"]
            for table in ("events", "unit_types", "sea_zones", "areas", "powers")
            for row in tables[table]
        }
        self._read_map(tables)
        self._read_powers(tables)
        self._read_pieces(tables)
        self._read_events(tables)
        self._read_scoring(tables)
        self.combat = _combat_tables(tables["combat_results"])
        self.set_up = {name: tables[f"setup_{name}"] for name in ("markers", "units", "merchant_fleets")}

    def name(self, thing: str) -> str:
        """The label of a power, area, zone, coast, unit type or event."""
        area, _, coast = thing.partition("/")
        if not coast:
            return self.names.get(thing, thing)
        if len(self.berths.get(area, ())) > 1:
            return f"the {coast.replace('-', ' ').title()} coast of {self.name(area)}"
        return f"the coast of {self.name(area)}"

    def seats(self, count: int) -> tuple[str, ...]:
        """P1.2: the powers that have a player of their own."""
        return tuple(
            power.id
            for power in self.powers.values()
            if power.seat == power.id and power.min_players is not None and power.min_players <= count
        )

    def _read_map(self, tables: Tables) -> None:
        self.areas = {
            row["id"]: Area(row["id"], row["type"], row["economic_value"] or 0, row["combat_strength"] or 0)
            for row in sorted(tables["areas"], key=lambda row: row["id"])
        }
        self.revised_values = {row["area_id"]: row["economic_value"] for row in tables["revised_values"]}
        self.colonies = tuple(area.id for area in self.areas.values() if area.type != HOME)
        self.areas_of_type = _grouped((area.type, area.id) for area in self.areas.values())
        self.zones = frozenset(row["id"] for row in tables["sea_zones"])
        self.oceans = tuple(sorted(row["id"] for row in tables["sea_zones"] if row["kind"] == "ocean"))
        self.capes = self.zones - set(self.oceans)
        self.groups = _grouped((row["group_id"], row["area_id"]) for row in tables["area_groups"])
        borders = _both_ways([(row["area_a"], row["area_b"]) for row in tables["area_borders"]])
        seas = _both_ways([(row["sea_a"], row["sea_b"]) for row in tables["sea_borders"]])
        coasts = tables["area_coasts"]
        shores = _both_ways([(row["area_id"], row["sea_zone_id"]) for row in coasts])
        self.borders = _grouped(borders, self.areas)
        self.seas_beside = _grouped(seas, sorted(self.zones))
        self.neighbours = _grouped(borders + seas + shores, [*self.areas, *sorted(self.zones)])
        anchorages = [(berth(row["area_id"], row["coast"]), row) for row in coasts]
        self.berths = _grouped(((row["area_id"], place) for place, row in anchorages), self.areas)
        self.zones_off = _grouped((place, row["sea_zone_id"]) for place, row in anchorages)
        self.berths_on = _grouped(
            ((row["sea_zone_id"], place) for place, row in anchorages), sorted(self.zones)
        )
        self.passages: dict[tuple[str, str], str] = {
            pair: row["passage"]
            for row in tables["sea_borders"]
            if row["passage"] != OPEN_PASSAGE
            for pair in _both_ways([(row["sea_a"], row["sea_b"])])
        }
        self.keepers: dict[str, str] = {row["passage"]: row["area_id"] for row in tables["passage_keepers"]}
        roles = {row["id"]: row for row in tables["roles"]}
        self.ottoman_heartland: str = roles.get("ottoman-heartland", {}).get("area_id") or ""
        self.canal_sites = self.groups.get(roles.get("canal-sites", {}).get("group_id") or "", ())

    def _read_powers(self, tables: Tables) -> None:
        self.powers = {
            row["id"]: Power(
                row["id"],
                row["seat"] or "",
                row["min_players"],
                bool(row["european"]),
                _exact(row["vp_divisor"]),
                row["minor_activity"] or 0,
                bool(row["fleets_raise_tension"]),
            )
            for row in tables["powers"]
        }
        self.liveries = Liveries(tables)
        self.limits: dict[str, Row] = {row["power_id"]: row for row in tables["counter_limits"]}
        self.spheres = _grouped((row["area_id"], row["power_id"]) for row in tables["spheres"])
        self.office: dict[tuple[str, int], int] = {
            (row["power_id"], row["die"]): row["pounds"] for row in tables["colonial_office"]
        }
        self.minor_targets: dict[str, dict[int, str]] = {power: {} for power in self.powers}
        for row in tables["minor_power_targets"]:
            self.minor_targets[row["power_id"]][row["dice_sum"]] = row["area_id"]
        self.arrivals = [(row["year"], row["power_id"]) for row in tables["merchant_fleet_arrivals"]]
        self.garrisons = tuple(
            Garrison(
                row["power_id"],
                row["area_id"],
                self._within(row["area_id"], row["distance"]),
                row["strength"],
                row["exempt_pounds"],
            )
            for row in tables["garrisons"]
        )

    def _within(self, centre: str, distance: int) -> frozenset[str]:
        found = {centre}
        for _ in range(min(distance, len(self.areas))):
            found |= {beside for area in found for beside in self.borders[area]}
        return frozenset(found)

    def _read_pieces(self, tables: Tables) -> None:
        rows = sorted(tables["marker_types"], key=lambda row: row["rank"])
        self.rank: dict[str, int] = {"": 0} | {row["id"]: row["rank"] for row in rows}
        self.control = frozenset(row["id"] for row in rows if row["is_control"])
        self.self_governing = frozenset(kind for kind in self.rank if self.rank[kind] > self.rank[POSSESSION])
        self.marker_types = {
            row["id"]: MarkerType(
                row["id"],
                row["rank"],
                row["cost"],
                row["maintenance"],
                row["income_multiplier"],
                self._marker_counter(row["id"]),
            )
            for row in rows
        }
        self.grants = frozenset(
            (row["marker_type_id"], row["power_id"], area)
            for row in tables["marker_grants"]
            for area in self.groups.get(row["group_id"], ())
        )
        self.conflicts: dict[tuple[str, str], tuple[str, str]] = {
            (row["placed"], row["foreign_marker"]): (row["if_established"], row["if_pending"])
            for row in tables["marker_conflicts"]
        }
        self.resentment: dict[tuple[str, str], tuple[int, int]] = {
            (row["area_type"], row["marker_type_id"]): (row["on_placement"], row["per_turn"])
            for row in tables["resentment_changes"]
        }
        self.unit_types = {
            row["id"]: UnitType(
                row["id"],
                row["kind"] == "fleet",
                row["strength"],
                row["cost"],
                row["maintenance"],
                f"units_{row['strength']}",
            )
            for row in sorted(tables["unit_types"], key=lambda row: (-row["strength"], row["id"]))
        }
        self.strength = {unit.id: unit.strength for unit in self.unit_types.values()}
        self.army_types = tuple(
            unit.id for unit in self.unit_types.values() if not unit.is_fleet
        )  # largest first
        self.fleet_types = tuple(unit.id for unit in self.unit_types.values() if unit.is_fleet)

    def _marker_counter(self, kind: str) -> str:
        if kind in self.self_governing:
            return "state_or_dominion"
        return "protectorate_or_possession" if kind in self.control else "interest_or_influence"

    def _read_events(self, tables: Tables) -> None:
        self.events = {
            row["id"]: Event(
                row["id"],
                row["power_id"] or "",
                row["tension"] or 0,
                row["resentment"] or 0,
                _exact(row["office_multiplier"]),
                row["effect"] or "",
                row["amount"] or 0,
                row["area_id"] or "",
                row["group_id"] or "",
                row["casus_belli_against"] or "",
                row["unrest_table"] or "",
            )
            for row in tables["events"]
        }
        self.event_rolls: dict[tuple[int, int], str] = {
            (row["die_1"], row["die_2"]): row["event_id"] for row in tables["event_rolls"]
        }
        self.unrest_rolls: dict[tuple[str, int, int], str] = {
            (row["unrest_table"], row["die_1"], row["die_2"]): row["area_id"]
            for row in tables["unrest_rolls"]
        }
        self.exclusive = _grouped(
            _both_ways([(row["event_a"], row["event_b"]) for row in tables["exclusive_events"]])
        )

    def _read_scoring(self, tables: Tables) -> None:
        turns = sorted(tables["turns"], key=lambda row: row["turn"])
        self.turns = tuple(Turn(row["year"], row["great_war_vp"]) for row in turns)
        self.tension: dict[str, int] = {row["id"]: row["tension"] for row in tables["tension_changes"]}
        self.treaty_points = [
            (row["party_a"], row["party_b"], row["scorer"], row["vp"]) for row in tables["treaty_points"]
        ]
        tests = {row["award_id"]: row for row in tables["award_tests"]}
        self.awards = {
            row["id"]: self._award(row, tests[row["id"]], tables["award_places"])
            for row in tables["victory_points"]
        }

    def _award(self, row: Row, test: Row, places: list[Row]) -> Award:
        def part(name: str) -> frozenset[str]:
            found: set[str] = set()
            for place in places:
                if (place["award_id"], place["part"]) == (row["id"], name):
                    found.update(self.neighbours.get(place["sea_zone_id"], ()), [place["area_id"] or ""])
            return frozenset(found & self.areas.keys())

        return Award(
            row["id"],
            row["timing"],
            row["power_id"] or "",
            row["vp"],
            row["condition"] or "",
            test["test"],
            test["amount"] or 0,
            test["rival_id"] or "",
            self.groups.get(row["group_id"] or "", ()),
            part("start") - part("not-an-end"),
            part("finish") - part("not-an-end"),
        )


def _combat_tables(rows: list[Row]) -> dict[int, tuple[Column, ...]]:
    """Each table's columns, from the longest odds to the best."""
    results: dict[tuple[int, int, int], list[str]] = {}
    for row in sorted(rows, key=lambda row: row["die"]):
        results.setdefault((row["table"], row["ratio_attacker"], row["ratio_defender"]), []).append(
            row["result"]
        )
    tables: dict[int, tuple[Column, ...]] = {}
    for table, attack, defence in sorted(results, key=lambda key: (Fraction(key[1], key[2]), key)):
        column = Column(attack, defence, tuple(results[table, attack, defence]))
        tables[table] = (*tables.get(table, ()), column)
    return tables
