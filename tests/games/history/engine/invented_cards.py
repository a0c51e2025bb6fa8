"""Random cards, abilities and settings. `python -m tests.games.history.engine.invented_cards FIRST LAST`
plays the variants of those seeds: each ten times at random, and one in five by computer players too."""

import random
import sys
from dataclasses import replace

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.core.parameters import parameters_of
from hotw_qt.core.seats import Seat, Setup
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.editor import part_rows
from hotw_qt.games.history.engine.notes import CardsSeen
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.engine.rule_checks import check_rules
from hotw_qt.games.history.engine.settings import Settings
from hotw_qt.storage import rule_sets
from tests.core.invariants import MOST_MOVES
from tests.games.history.editor.generated_variants import play_with_computers
from tests.games.history.engine.random_play import check_state, play_random_game

TRIED, GROUPS = 150, 3
_BOTH = ("before", "during")


def _value(rng, tables, parameter):
    if parameter.kind == "number":
        small = min(parameter.high, parameter.low + 2)
        return str(rng.randint(parameter.low, parameter.high if rng.random() < 0.15 else small))
    if parameter.kind != "reference":
        return "yes" if parameter.kind == "flag" else rng.choice(parameter.choices)
    rows = tables[parameter.table]
    if parameter.table == "empires" and parameter.name != "held_by":
        rows = [row for row in rows if row["kind"] == "minor"]
    row = rng.choice(rows)
    return str(row.get("id", row.get("group")))


def _parameters(rng, tables, declaring, rate):
    def is_set(parameter):
        is_filter = parameter.section and parameter.name not in ("picks", "owner")
        return parameter.required or rng.random() < (rate / 5 if is_filter else rate)

    return {each.name: _value(rng, tables, each) for each in parameters_of(declaring) if is_set(each)}


def _with_card(rng, rule_set, number):
    id_, first = f"card-{number}", rng.choice((1, 1, 2, 4))
    row = {"id": id_, "name": f"Card {number % 40}", "group": number % GROUPS + 1, "copies": 3}
    row |= {"first_epoch": first, "last_epoch": 7, "timing": rng.choice(_BOTH), "effect": "parts"}
    rule_set = replace(rule_set, tables=rule_set.tables | {"events": [*rule_set.tables["events"], row]})
    for _ in range(rng.choice((1, 2, 2, 3, 3, 4, 6))):
        part = PARTS[rng.choice([*PARTS, "or", "repeat", "when", "pick-player", "pick-lands"])]
        example = dict(word.split("=") for word in part.example.split() if rng.random() < 0.7)
        parameters = example | _parameters(rng, rule_set.tables, part, 0.3)
        rule_set = part_rows.add_part(rule_set, id_, part.name, parameters)
    return rule_set


def _without_faulty_cards(rule_set):
    tables = rule_set.tables
    errors = [
        fault for fault in check_rules(rule_set) if fault.severity == "error" and fault.table == "events"
    ]
    faulty = {tables["events"][fault.row]["id"] for fault in errors}
    parts = [row for row in tables["parts"] if row["event"] not in faulty]
    kept = {row["id"] for row in parts}
    return tables | {
        "events": [row for row in tables["events"] if row["id"] not in faulty],
        "parts": parts,
        "part_parameters": [row for row in tables["part_parameters"] if row["part"] in kept],
    }


def invented(seed):
    """A variant that the checker passes."""
    rng, standard = random.Random(seed), rule_sets.standard("history")
    changed = {
        "armies_per_land": rng.choice((1, 3, 3)),
        "cards_per_turn": rng.choice((2, 4)),
        "cards_per_group": 4,
    }
    changed |= {"free_fleets": int(rng.random() < 0.2), "die_sides": rng.choice((2, 6, 6, 6, 12))}
    rule_set = replace(
        standard,
        tables=standard.tables
        | {"events": [], "event_parameters": [], "event_groups": standard.tables["event_groups"][:GROUPS]}
        | {
            "constants": [
                row | {"value": changed.get(row["name"], row["value"])}
                for row in standard.tables["constants"]
            ]
        },
    )
    for number in range(TRIED):
        rule_set = _with_card(rng, rule_set, number)
    tables = _without_faulty_cards(rule_set)
    majors = [row["id"] for row in tables["empires"] if row["kind"] == "major"]
    tables["abilities"] = [
        {"empire": id_, "event": rng.choice(tables["events"])["id"]} for id_ in rng.sample(majors, 20)
    ]
    while True:
        settings = _parameters(rng, tables, Settings, 0.3)
        tables["settings"] = [{"name": name, "value": value} for name, value in settings.items()]
        variant = replace(rule_set, tables=tables)
        if not any(fault.severity == "error" and fault.table == "settings" for fault in check_rules(variant)):
            return GAMES.checker.playable(variant)


def play_quickly(game, players, seed):
    """With no journal: after each move the limits hold, and the mover's view is enough to list the moves."""
    rng, context = random.Random(seed), Context(SeededChance(seed), [])
    options = frozenset(option.id for option in DEFINITION.options if rng.random() < 0.3)
    state = game.begin(Setup(tuple(Seat(id_, id_) for id_ in game.seat_ids(players)), options), context)
    for _ in range(MOST_MOVES):
        if (seat := game.to_act(state)) is None:
            return
        moves = game.candidates(state)
        assert moves and moves == game.candidates(game.redacted(state, seat))
        move = rng.choice(moves)
        assert game.check(state, move) is None
        game.apply(state, move, context)
        check_state(state)
        assert all(note.audience == note.player for note in context.notes if isinstance(note, CardsSeen))
        context.notes.clear()
    raise AssertionError("the game is stuck")


def play_invented(seed, quick_games, skills=()):
    """Gives the number of games."""
    variant = invented(seed)
    game = DEFINITION.load(variant)
    assert all(card.text(game.rules) for card in game.rules.cards)
    assert play_random_game(variant, seed, 5).is_over
    for number in range(quick_games):
        play_quickly(game, game.player_counts()[number % len(game.player_counts())], seed * 100 + number)
    assert not skills or play_with_computers(variant, seed, skills).is_over
    return 1 + quick_games + bool(skills)


if __name__ == "__main__":
    seeds, skills = range(int(sys.argv[1]), int(sys.argv[2]) + 1), ("fair", "normal", "random")
    games = sum(play_invented(seed, 9, () if seed % 5 else skills) for seed in seeds)
    print(f"{games} games of {len(seeds)} invented variants were played to the end.")
