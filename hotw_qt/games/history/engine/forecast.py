"""What a move would bring: its battle, its exact odds and the points at stake this turn."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import attacks, cards, combat, decisions, monuments, picks, scoring
from hotw_qt.games.history.engine.battle import Battle, win_chance
from hotw_qt.games.history.engine.moves import ARMY, ENGAGE, FLEET, PICK, Move
from hotw_qt.games.history.engine.state import TARGET, State

T = TypeVar("T")


class Forecast(NamedTuple):
    battle: Battle | None  # None if no battle is rolled
    chance: float
    after: State  # if it succeeds
    points: int  # what the mover gains then, counting the monuments that resources will pay for


def battle_of(state: State, move: Move) -> Battle | None:
    """The battle that a legal move would be fought with."""
    board = state.rules.board
    if move.verb == ARMY:
        land = board.lands.index[move.target]
        if combat.is_enemy_land(state, land) and not attacks.wins_by_treachery(state):
            return attacks.army_battle(state, land)
    elif move.verb == FLEET:
        water = board.waters.index[move.target]
        if combat.is_enemy_sea(state, water):
            return attacks.fleet_battle(state, len(state.fleets[water]))
    elif move.verb == ENGAGE:
        return attacks.fleet_battle(state, 1)
    elif move.verb == PICK and state.phase == TARGET:
        target = state.rules.names_of(picks.target_table(state)).index[move.target]
        return cards.current_effect(state).battle(state, target)
    return None


def expected_holdings(state: State, player: int) -> int:
    """The player's holdings, and the monuments that the empire now building has earned."""
    points = scoring.holdings(state, player)
    if player == state.turn.player and state.turn.starts_placed:
        constants = state.rules.constants
        worth = (
            constants.own_monument_points if state.options.preserved_culture else constants.monument_points
        )
        points += worth * monuments.earned(state)
    return points


class _Victory:
    """Dice that are as kind to the attacker as they can be, without ever showing a triple."""

    def __init__(self, battle: Battle | None) -> None:
        self._attack_dice = battle.dice if battle else 1
        self._round = self._attack_dice + (battle.defence_dice if battle else 0)
        self._rolled = 0

    def roll(self, sides: int = 6) -> int:
        index = self._rolled % self._round
        self._rolled += 1
        # Higher than any real die, so that the result is a win even against hopeless odds.
        return sides + 100 + index if index < self._attack_dice else 1

    def draw(self, options: Sequence[T]) -> T:
        return options[0]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return list(items)


def forecast(state: State, move: Move) -> Forecast:
    """For a legal build, engagement or card's pick. A disease is taken to kill nobody."""
    player, battle = state.turn.player, battle_of(state, move)
    after = state.copy()
    decisions.apply(after, move, Context(_Victory(battle)))
    gain = expected_holdings(after, player) - expected_holdings(state, player)
    return Forecast(battle, win_chance(battle) if battle else 1.0, after, gain)
