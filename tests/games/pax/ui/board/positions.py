"""Positions for the board that need no engine."""

import random
from collections import Counter, defaultdict

from hotw_qt.games.pax.ui.board.contents import Contents, Force, Status


def opening(rule_set):
    tables = rule_set.tables
    parts = defaultdict(lambda: defaultdict(tuple))
    for row in tables["setup_markers"]:
        parts[row["area_id"]]["markers"] += (Status(row["power_id"], row["marker_type_id"]),)
    for row in tables["setup_merchant_fleets"]:
        parts[row["sea_zone_id"]]["merchants"] += (row["power_id"],)
    strengths = {row["id"]: row["strength"] for row in tables["unit_types"]}
    forces = Counter()
    for row in tables["setup_units"]:
        forces[row["area_id"], row["coast"], row["power_id"]] += row["count"] * strengths[row["unit_type_id"]]
    for (area, coast, power), strength in forces.items():
        place, kind = (f"{area}/{coast}", "fleets") if coast else (area, "armies")
        parts[place][kind] += (Force(power, strength),)
    return {place: Contents(**found) for place, found in parts.items()}


def late_game(rule_set):
    """Every area is taken or courted, and every sea is busy."""
    chance = random.Random(1912)
    powers = [row["id"] for row in rule_set.tables["powers"] if row["seat"]]
    position = opening(rule_set)
    for area in rule_set.tables["areas"]:
        if area["type"] == "home" or area["id"] in position:
            continue
        first, *others = chance.sample(powers, chance.choice([1, 1, 2, 3]))
        stakes = tuple(Status(power, chance.choice(["interest", "influence"])) for power in others)
        trouble = {"unrest": chance.random() < 0.06, "disputed": bool(others) and chance.random() < 0.1}
        if area["type"] == "unorganized":
            kind = chance.choice(["protectorate", "possession"])
            marker = Status(first, pending=kind) if chance.random() < 0.15 else Status(first, kind)
            army = Force(first, chance.choice([1, 1, 1, 3, 4, 13]))
            position[area["id"]] = Contents((marker, *stakes[:1]), (army,), **trouble)
        else:
            position[area["id"]] = Contents((Status(first, "influence"), *stakes), **trouble)
    for zone in rule_set.tables["sea_zones"]:
        if zone["kind"] == "ocean":
            merchants = tuple(chance.sample(powers, 2 if zone["id"] in ("baltic-sea", "black-sea") else 6))
            fleets = tuple(Force(power, 13) for power in merchants[: chance.randrange(3)])
            position[zone["id"]] = Contents(fleets=fleets, merchants=merchants)
    position["panama"] = Contents((Status("united-states", "protectorate"),), canal=True)
    position["alaska"] = Contents((Status("united-states", "state", linked=False),))
    return position
