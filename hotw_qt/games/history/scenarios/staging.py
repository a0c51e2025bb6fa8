"""Sets up a scenario's position."""

from collections import Counter
from typing import Any

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import NO, YES, parameters_of
from hotw_qt.core.teams import players_in_words
from hotw_qt.games.history.engine import pieces, sequence
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.position import add_work
from hotw_qt.games.history.engine.reach import fleet_limit
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.settings import Settings
from hotw_qt.games.history.engine.state import PIRATES, Fleet, Options, State
from hotw_qt.games.history.scenarios.piece_text import (
    index_of,
    parse_land,
    parse_water,
    pirate_player,
    player_named,
)
from hotw_qt.games.history.scenarios.reading import UnreadableScenarioError, unknown

_OPTION_IDS = tuple(name.replace("_", "-") for name in Options._fields)


def _require(condition: object, complaint: str) -> None:
    if not condition:
        raise UnreadableScenarioError(complaint)


def staged(scenario: dict[str, Any], rules: Rules) -> State:
    """The pieces, hands and scores, before the draft or turn has opened."""
    rules = _with_settings(scenario.get("settings", {}), rules)
    state = _empty_board(scenario, rules)
    for name, empires in scenario.get("past", {}).items():
        for empire in empires:
            _assign(state, empire, player_named(state, name))
    for name, empire in scenario.get("empires", {}).items():
        player = player_named(state, name)
        state.empires[player], state.givers[player] = _assign(state, empire, player), player
        is_current = state.empires[player] in rules.epochs[state.epoch].majors
        _require(is_current, f"{empire} is not a major empire of epoch {state.epoch}")
    for name, hand in scenario.get("hands", {}).items():
        state.hands[player_named(state, name)] = tuple(
            index_of(rules.card_names, "event", card) for card in hand
        )
    for key, totals in (("scores", state.banked), ("accumulated", state.accumulated)):
        for name, total in scenario.get(key, {}).items():
            totals[player_named(state, name)] = total
    for land, text in scenario.get("lands", {}).items():
        _fill_land(state, index_of(rules.board.lands, "land", land), text)
    for water, text in scenario.get("waters", {}).items():
        _fill_water(state, index_of(rules.board.waters, "water", water), text)
    for empire in scenario.get("draws", []):
        index_of(rules.empire_names, "empire", empire)
    sides = rules.constants.die_sides
    _require(
        all(1 <= die <= sides for die in scenario.get("dice", [])), f"each die must be from 1 to {sides}"
    )
    state.ports_in_doubt = (1 << len(state.players)) - 1
    return state


def open_play(state: State, scenario: dict[str, Any], context: Context) -> None:
    """Runs on to the first decision."""
    majors = state.rules.epochs[state.epoch].majors
    in_order = [state.empires.index(empire) for empire in majors if empire in state.empires]
    if not in_order:
        _require("turn" not in scenario, "“turn” needs each player's empire in [empires]")
        _require(
            len(majors) >= len(state.players), f"epoch {state.epoch} has too few empires for these players"
        )
        sequence.open_epoch(state, context)
        return
    first = player_named(state, scenario["turn"]) if "turn" in scenario else in_order[0]
    _require(first in in_order, f"{state.players[first]} has no empire in [empires]")
    for player in in_order[: in_order.index(first)]:
        state.finished |= 1 << player
    sequence.begin_turn(state, first, context)


def _with_settings(settings: dict[str, object], rules: Rules) -> Rules:
    declared, spelled = {each.name: each for each in parameters_of(Settings)}, {}
    for name, value in settings.items():
        if name not in declared:
            raise unknown("setting", name, declared)
        spelled[name] = (YES if value else NO) if isinstance(value, bool) else str(value)
        fault = declared[name].fault(spelled[name])
        _require(fault is None, f"settings.{name} {fault}")
    return rules.with_settings(spelled) if spelled else rules


def _empty_board(scenario: dict[str, Any], rules: Rules) -> State:
    players, options = tuple(scenario["players"]), scenario.get("options", [])
    counts = rules.player_counts()
    _require(counts, "these settings seat no number of players")
    _require(len(players) in counts, f"there must be {players_in_words(counts)}")
    _require(len(set(players)) == len(players), "two players have the same name")
    _require(
        all(name and name == " ".join(name.split()) for name in players), "a player's name has stray spaces"
    )
    _require(scenario["epoch"] in rules.epochs, f"epoch must be from 1 to {rules.last_epoch}")
    for option in options:
        if option not in _OPTION_IDS:
            raise unknown("option", option, _OPTION_IDS)
    state = State(rules, players, Options.from_ids(frozenset(options)))
    state.epoch = scenario["epoch"]
    return state


def _assign(state: State, id_: str, player: int) -> int:
    empire = index_of(state.rules.empire_names, "empire", id_)
    _require(state.owner[empire] in (NONE, player), f"{id_} is given to two players")
    state.owner[empire] = player
    state.played_in[empire] = min(state.rules.empires[empire].epoch, state.epoch)
    return empire


def _owned(state: State, id_: str) -> int:
    empire = index_of(state.rules.empire_names, "empire", id_)
    _require(state.owner[empire] != NONE, f"{id_} has pieces, but is in neither [empires] nor [past]")
    return empire


def _fill_land(state: State, land: int, text: str) -> None:
    board, written = state.rules.board, parse_land(text)
    id_, works = board.lands.ids[land], Counter(written.works)
    _require(not (board.barren >> land & 1 and (written.armies or works)), f"{id_} is barren")
    _require(written.armies <= state.rules.constants.armies_per_land, f"{id_} has too many armies")
    forts, towns = works["fort"] + works["fortress"], works["city"] + works["capital"]
    _require(max(forts, towns, works["monument"]) <= 1, f"{id_} has two pieces of which a land takes one")
    _require(written.armies or not forts, f"{id_} has a fort but no army")
    names_builder = state.options.preserved_culture and "monument" in works
    complaint = (
        f"{id_}: with preserved culture, and only then, a monument names its builder, as in monument:red"
    )
    _require(bool(written.builder) == names_builder, complaint)
    for _ in range(written.armies):
        pieces.add_army(state, land, _owned(state, written.empire))
    for work in written.works:
        add_work(state, land, work)
    if written.builder:
        state.built_by[player_named(state, written.builder)] |= 1 << land


def _fill_water(state: State, water: int, text: str) -> None:
    fleets = []
    for owner in parse_water(text):
        if (name := pirate_player(owner)) is not None:
            fleets.append(Fleet(PIRATES, player_named(state, name)))
        else:
            empire = _owned(state, owner)
            fleets.append(Fleet(empire, state.owner[empire]))
    board = state.rules.board
    most = max(Counter(fleet.player for fleet in fleets).values(), default=0)
    _require(most <= fleet_limit(state, water), f"{board.waters.ids[water]} has too many fleets")
    is_shared_sea = board.seas >> water & 1 and len(set(fleets)) > 1
    _require(not is_shared_sea, f"{board.waters.ids[water]} is a sea, so its fleets must be of one empire")
    pieces.set_fleets(state, water, tuple(fleets))
