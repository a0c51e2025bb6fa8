"""Positions, games and variants for the tests of the computer players."""

import random
from dataclasses import replace
from functools import cache

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context, View
from hotw_qt.core.journal import apply_changes
from hotw_qt.core.parameters import parameters_of
from hotw_qt.core.seats import Computer, Seat, Setup
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.engine.constants import Constants
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS
from hotw_qt.games.history.scenarios.staging import open_play, staged
from hotw_qt.host.simulation import Series, Simulator
from hotw_qt.storage import rule_sets

NAMES = {"red": "Odin", "blue": "Isis", "green": "Thor", "yellow": "Ra"}


@cache
def standard():
    return rule_sets.standard("history")


@cache
def game():
    return DEFINITION.load(standard())


def staged_view(*moves, players=("red", "blue"), rule_set=None, **scenario):
    """The mover's view of a scenario's position, after some moves."""
    scenario["players"], engine = list(players), DEFINITION.load(rule_set) if rule_set else game()
    state, context = staged(scenario, engine.rules), Context(SeededChance(1))
    open_play(state, scenario, context)
    for text in moves:
        move = engine.parse(text)
        assert engine.check(state, move) is None
        engine.apply(state, move, context)
    setup = Setup(tuple(Seat(id_, NAMES[id_]) for id_ in players), frozenset(scenario.get("options", ())))
    seat = engine.to_act(state)
    return View(engine, setup, seat, engine.redacted(state, seat))


def with_strength(view, strength):
    view.state.turn.strength = strength
    return view


def choice(view, computer):
    player = DEFINITION.make_player(Computer(*computer.split(":")), SeededChance(1))
    return str(player.choose(lambda: view, view.moves()))


def recorded(computers, seed, rule_set=None, options=()):
    players = tuple(Computer(*computer.split(":")) for computer in computers)
    return Simulator(Series(DEFINITION, rule_set or standard(), players, frozenset(options), seed)).recorded(
        0
    )


@cache
def sample_game():
    """Seat 0 is a random player, who makes mistakes to review."""
    return recorded(("random", "normal", "normal", "fair"), 4)


@cache
def states_of(match):
    """The whole state before each move."""
    position, states = {}, []
    for entry in match.journal:
        if entry.move is not None:
            states.append(match.game.restore(position, match.setup))
        apply_changes(position, entry.changes)
    return states


def mover_view(match, state):
    seat = match.game.to_act(state)
    return View(match.game, match.setup, seat, match.game.redacted(state, seat))


def views_of(match):
    return [mover_view(match, state) for state in states_of(match)]


def of_each_phase(views, each):
    by_phase = {}
    for view in views:
        by_phase.setdefault(view.state.phase, []).append(view)
    return [view for same in by_phase.values() for view in same[:: max(1, len(same) // each)][:each]]


def odd_variant(seed):
    """A short game that the checker passes, with constants and cards anywhere within their limits."""
    rng = random.Random(seed)
    while True:
        variant = _edited(rng)
        if not any(fault.severity == "error" for fault in DEFINITION.check_rules(variant)):
            return variant


def _edited(rng):
    tables = {name: [dict(row) for row in rows] for name, rows in standard().tables.items()}
    last = rng.randint(1, 3)
    skipped = rng.randint(0, 7 - last)  # so that the later empires are played too
    for name in ("epochs", "empires", "area_values"):
        kept = [row for row in tables[name] if skipped < row["epoch"] <= skipped + last]
        tables[name] = [{**row, "epoch": row["epoch"] - skipped} for row in kept]
    empires = {row["id"] for row in tables["empires"]}
    for name in ("start_lands", "navigation", "empire_limits"):
        tables[name] = [row for row in tables[name] if row["empire"] in empires]
    limits = {parameter.name: parameter for parameter in parameters_of(Constants)}
    for row in tables["constants"]:
        if not row["name"].endswith("_players") and rng.random() < 0.2:
            limit = limits[row["name"]]
            row["value"] = rng.choice((limit.low, rng.randint(limit.low, limit.high)))
        if row["name"] == "cards_per_group":
            row["value"] = min(row["value"], 2)
        if row["name"] == "free_fleets":
            row["value"] = rng.randint(0, 1)
    tables["pre_eminence"] = [{"position": n, "points": n + 2} for n in range(1, rng.choice((1, 4)))]
    gone = {row["event"] for row in tables["event_parameters"] if row["name"] == "empire"} - empires
    tables["events"] = [row for row in tables["events"] if row["id"] not in gone]
    tables["event_parameters"] = [row for row in tables["event_parameters"] if row["event"] not in gone]
    for row in tables["events"]:
        timings = [only] if (only := EFFECTS[row["effect"]].timing) else ["before", "during"]
        row.update(first_epoch=1, last_epoch=last, copies=7, timing=rng.choice(timings))
    for row in tables["event_parameters"]:
        if row["name"] in ("armies", "count") and rng.random() < 0.3:
            row["value"] = str(rng.randint(2, 6))
    return replace(standard(), name="Odd", tables=tables)
