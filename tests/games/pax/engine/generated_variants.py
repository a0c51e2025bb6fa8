"""Variants made by random edits, each kept only if the checker passes it.

`python -m tests.games.pax.engine.generated_variants COUNT` plays that many, at random and by computer.
"""

import random
import sys

from hotw_qt.games.pax.definition import DEFINITION
from rules_db.checks import generic_faults
from rules_db.games import schema_for
from tests.games.pax.ai.survey import NORMAL, play
from tests.games.pax.engine.random_play import play_random_game
from tests.games.pax.engine.situations import BRITAIN, FRANCE, GERMANY, variant

EDITS = 40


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


def generated(seed):
    rng, rule_set = random.Random(seed), quarrelsome()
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
    return play_random_game(rule_set, seed).state, play(game, [NORMAL] * game.player_counts()[-1], seed)[0]


if __name__ == "__main__":
    for number in range(int(sys.argv[1])):
        play_generated(number)
    print(f"{sys.argv[1]} generated variants were each played to the end twice.")
