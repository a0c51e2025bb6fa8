"""Plays a scenario's moves and compares the result with what it expects."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from hotw_qt.core.game import Context, MalformedMoveError
from hotw_qt.games.history.engine import decisions, scoring, sequence
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import parse_move
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.state import OVER, State
from hotw_qt.games.history.scenarios import piece_text
from hotw_qt.games.history.scenarios.reading import UnreadableScenarioError, unknown
from hotw_qt.games.history.scenarios.scripted_chance import ScriptedChance, ScriptError
from hotw_qt.games.history.scenarios.staging import open_play, staged

# A field's name, what was expected of it and what it is.
Comparison = tuple[str, object, object]


def failures(scenario: dict[str, Any], rules: Rules) -> list[str]:
    """Raises UnreadableScenarioError if the position makes no sense."""
    state = staged(scenario, rules)
    before = state.copy()
    chance = ScriptedChance(scenario.get("dice", []), scenario.get("draws", []))
    context = Context(chance)
    step = "the opening"
    try:
        open_play(state, scenario, context)
        for number, action in enumerate(scenario.get("actions", []), start=1):
            step = f"move {number}, “{action}”"
            if failure := _act(state, action.strip(), context):
                return [f"{step}: {failure}"]
    except ScriptError as error:
        return [f"{step}: {error}"]
    found = [f"dice: expected all to be used, got {list(chance.dice)} left over"] if chance.dice else []
    try:
        for field, expected, actual in _comparisons(scenario.get("expect", {}), before, state):
            if expected != actual:
                found.append(f"{field}: expected {_shown(expected)}, got {_shown(actual)}")
    except UnreadableScenarioError as error:  # only the position makes a file unreadable
        found.append(f"expect: {error}")
    return found


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _act(state: State, action: str, context: Context) -> str | None:
    must_be_refused = action.startswith("!")
    try:
        move = parse_move(action.removeprefix("!"))
    except MalformedMoveError as error:
        return None if must_be_refused else f"expected it to be accepted, but it was refused: {error}"
    reason = decisions.check(state, move)
    if must_be_refused:
        return None if reason else "expected it to be refused, but it was accepted"
    if reason:
        return f"expected it to be accepted, but it was refused: {reason}"
    decisions.apply(state, move, context)
    return None


def _name(state: State, player: int | None) -> str:
    return "" if player is None else state.players[player]


_OF_THE_GAME: dict[str, Callable[[State], object]] = {
    "to_act": lambda state: _name(state, decisions.to_act(state)),
    "legal": lambda state: sorted(map(str, decisions.candidates(state))),
    "strength_left": lambda state: state.turn.strength,
    "epoch": lambda state: state.epoch,
    "winner": lambda state: _name(state, sequence.ranking(state)[0] if state.phase == OVER else None),
    "winners": lambda state: sorted(state.players[player] for player in sequence.winners(state)),
}
_OF_A_PLAYER: dict[str, Callable[[State, int], object]] = {
    "scores": scoring.shown_score,
    "accumulated": lambda state, player: state.accumulated[player],
    "empires": lambda state, player: (
        "" if state.empires[player] == NONE else state.rules.empires[state.empires[player]].id
    ),
    "hands": lambda state, player: sorted(state.rules.cards[card].id for card in state.hands[player]),
}


def _in_any_order(value: object) -> object:
    return sorted(" ".join(item.split()) for item in value) if isinstance(value, list) else value


def _comparisons(expect: dict[str, Any], before: State, state: State) -> Iterator[Comparison]:
    for key, of_the_game in _OF_THE_GAME.items():
        if key in expect:
            yield key, _in_any_order(expect[key]), of_the_game(state)
    for key, of_a_player in _OF_A_PLAYER.items():
        for name, expected in expect.get(key, {}).items():
            yield (
                f"{key}.{name}",
                _in_any_order(expected),
                of_a_player(state, piece_text.player_named(state, name)),
            )
    yield from _piece_comparisons(expect.get("lands", {}), expect.get("waters", {}), before, state)


def _piece_comparisons(
    lands: dict[str, str], waters: dict[str, str], before: State, state: State
) -> Iterator[Comparison]:
    board = state.rules.board
    for land, id_ in enumerate(board.lands.ids):
        expected = piece_text.parse_land(lands[id_]) if id_ in lands else piece_text.land_text(before, land)
        yield f"lands.{id_}", str(expected), str(piece_text.land_text(state, land))
    for water, id_ in enumerate(board.waters.ids):
        if state.rules.settings.lends_fleets and id_ not in waters:
            continue  # lent fleets come and go with the turn
        owners = (
            piece_text.parse_water(waters[id_]) if id_ in waters else piece_text.fleet_owners(before, water)
        )
        actual = piece_text.fleet_owners(state, water)
        yield f"waters.{id_}", piece_text.water_text(owners), piece_text.water_text(actual)
    for kind, listed, names in (("land", lands, board.lands), ("water", waters, board.waters)):
        for id_ in listed:
            if id_ not in names.index:
                raise unknown(kind, id_, names.ids)
