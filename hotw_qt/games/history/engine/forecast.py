"""What a move would bring: its battle, its exact odds and the points at stake this turn."""

from typing import NamedTuple

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import attacks, combat, decisions, monuments, picks, resolving, scoring
from hotw_qt.games.history.engine.battle import Battle, Foregone, win_chance
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import ARMY, ENGAGE, FLEET, PICK, PLAY, Move
from hotw_qt.games.history.engine.state import TARGET, State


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
        if combat.is_enemy_land(state, land) and not attacks.wins_without_dice(state, land):
            return attacks.army_battle(state, land)
    elif move.verb == FLEET:
        water = board.waters.index[move.target]
        if combat.is_enemy_sea(state, water):
            return attacks.sea_battle(state, water)
    elif move.verb == ENGAGE:
        return attacks.fleet_battle(state, 1, state.players.index(move.target))
    elif move.verb == PICK and state.phase == TARGET:
        return resolving.current_step(state).battle(state, picks.names(state).index[move.target])
    elif move.verb == PLAY:
        script = state.rules.cards[state.rules.card_names.index[move.target]].script
        opening = script.opening_step(state)
        return opening.battle(state, NONE) if opening and not opening.pick_count() else None
    return None


def risks_of(state: State, move: Move) -> dict[int, float]:
    """The lands whose armies a card's play or pick would roll for, with each army's chance of dying."""
    if move.verb == PLAY:
        card, step, target = state.rules.card_names.index[move.target], 0, NONE
    elif move.verb == PICK and state.phase == TARGET:
        card, step, target = state.turn.card, state.turn.step, picks.names(state).index[move.target]
    else:
        return {}
    script = state.rules.cards[card].script
    return script.risks(state, step, target) if script.is_risky else {}


def points_to_bank(state: State, player: int) -> int:
    """What the player's holdings would bank if the turn ended now."""
    is_building = player == state.turn.player and state.turn.starts_placed
    unbuilt = monuments.without_a_site(state) if is_building else 0
    return expected_holdings(state, player) - unbuilt * scoring.new_monument_points(state)


def expected_holdings(state: State, player: int) -> int:
    """The player's holdings, and the monuments that the empire now building has earned."""
    points = scoring.holdings(state, player)
    if player == state.turn.player and state.turn.starts_placed:
        points += scoring.new_monument_points(state) * monuments.earned(state)
    return points


def forecast(state: State, move: Move) -> Forecast:
    """For a legal build, engagement or card's pick. Every battle is taken as won, and no other die kills."""
    player, battle = state.turn.player, battle_of(state, move)
    after = state.copy()
    decisions.apply(after, move, Context(Foregone()))
    gain = expected_holdings(after, player) - expected_holdings(state, player)
    gain += after.banked[player] - state.banked[player]
    return Forecast(battle, win_chance(battle) if battle else 1.0, after, gain)
