"""Variants made by random edits, each kept only if the checker passes it.

`python -m tests.games.pax.engine.generated_variants COUNT` plays that many, at random and by computer.
"""

import random
import sys
from itertools import product

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.seats import Computer
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.host.simulation import default_setup, play_out
from rules_db.checks import generic_faults
from rules_db.games import schema_for
from tests.games.pax.engine.random_play import options_of, play_random_game
from tests.games.pax.engine.situations import BRITAIN, FRANCE, GERMANY, variant

EDITS = 40
NORMAL = Computer("normal")
OUTCOMES = schema_for("pax").tables["marker_conflicts"].columns["if_pending"].choices


def shortened(rule_set, turns):
    tables = rule_set.tables
    del tables["turns"][turns:]
    years = {row["year"] for row in tables["turns"]}
    tables["merchant_fleet_arrivals"] = [
        row for row in tables["merchant_fleet_arrivals"] if row["year"] in years
    ]
    return rule_set


def quarrelsome(turns=2):
    """Most events give one player a casus belli against another, and no Great War stops the fighting."""
    rule_set = shortened(variant(great_war_tension=999, great_war_powers=99, rebellion_resentment=20), turns)
    players = [BRITAIN, FRANCE, GERMANY, "united-states", "japan", "spain"]
    for index, row in enumerate(rule_set.tables["events"]):
        row["power_id"] = row["power_id"] or players[index % 4]
        row["casus_belli_against"] = players[(index + 1) % len(players)]
    return rule_set


def _edited(rows, rng):
    rows = [dict(row) for row in rows]
    row = rng.choice(rows)
    column = rng.choice(list(row))
    match rng.randrange(8):
        case 0:
            return [each for each in rows if each is not row]
        case 1:
            return [each for each in rows if each[column] != row[column]]
        case 2:
            return [*rows, row | {column: rng.choice(rows)[column]}]
        case 3:
            row[column] = None
        case 4 | 5 if type(row[column]) is int:
            row[column] = rng.choice([0, 1, 2, row[column] + 1, row[column] * 3])
        case _:
            row[column] = rng.choice(rows)[column]
    return rows


def errors(rule_set):
    faults = generic_faults(rule_set, schema_for("pax")) or DEFINITION.check_rules(rule_set)
    return [fault for fault in faults if fault.severity == "error"]


def retuned(rule_set, rng):
    """With other conflicts, cell by cell, and other tension, awards, divisors and Ottoman heartland."""
    tables = rule_set.tables
    for row, column in product(tables["marker_conflicts"], ("if_established", "if_pending")):
        if rng.random() < 0.5:
            row[column] = rng.choice(OUTCOMES)
    for row in tables["tension_changes"]:
        row["tension"] = rng.randrange(8)
    played = [row for row in tables["powers"] if row["seat"]]
    for row in played:
        row["vp_divisor"] = rng.choice([1, 2.5, 4, 7, 12])
    groups = sorted({row["group_id"] for row in tables["area_groups"]})
    for row in tables["victory_points"]:
        row["vp"] = rng.randrange(-30, 40)
        row["power_id"] = row["power_id"] and rng.choice(played)["seat"]
        row["group_id"] = row["group_id"] and rng.choice(groups)
    heartland = next(row for row in tables["roles"] if row["id"] == "ottoman-heartland")
    heartland["area_id"] = rng.choice(
        [row["id"] for row in tables["areas"] if row["type"] == "ottoman"] + ["algiers"]
    )
    return rule_set


def generated(seed):
    rng = random.Random(seed)
    rule_set = retuned(quarrelsome(), rng)
    tables = rule_set.tables
    tables["shapes"] = []
    for _ in range(EDITS):
        name = rng.choice([name for name, rows in tables.items() if rows])
        kept, tables[name] = tables[name], _edited(tables[name], rng)
        if errors(rule_set):
            tables[name] = kept
    return rule_set


def play_generated(seed):
    return play_twice(generated(seed), seed)


def play_twice(rule_set, seed):
    game = DEFINITION.load(rule_set)
    players = [NORMAL] * game.player_counts()[-1]
    setup = default_setup(DEFINITION, game, players, frozenset(options_of(seed + 1)))
    computers = [DEFINITION.make_player(each, SeededChance(seed)) for each in players]
    return play_random_game(rule_set, seed).state, play_out(game, setup, computers, seed)[0]


if __name__ == "__main__":
    for number in range(int(sys.argv[1])):
        play_generated(number)
    print(f"{sys.argv[1]} generated variants were each played to the end twice.")
