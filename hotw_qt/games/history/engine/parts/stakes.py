"""Rough measures, by which a lasting part tells computer players what it promises."""

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.state import THIS_TURN, Lasting, State


def stake_in(state: State, lands: int) -> float:
    """About what these lands score their holder in a turn."""
    rules = state.rules
    constants, values = rules.constants, rules.epochs[state.epoch].area_values
    works = (
        (lands & state.capitals).bit_count() * constants.capital_points
        + (lands & state.cities).bit_count() * constants.city_points
        + (lands & state.monuments).bit_count() * constants.monument_points
    )
    areas = (values[rules.board.area_of[land]] for land in members(lands & rules.board.habitable))
    return works + 0.5 * constants.presence_multiplier * add_up(areas)


def epochs_of_danger(state: State, entry: Lasting, attackers: list[int]) -> float:
    """How many rounds of rivals' attacks it holds off, before scorings that are still to come."""
    if entry.until == THIS_TURN:
        return 0.0
    rivals = len(state.players) - 1
    to_come = sum(player != entry.player and not state.finished >> player & 1 for player in attackers)
    weight = 1.0 if state.epoch < state.rules.last_epoch else 0.2  # at the end it only denies them points
    return (weight * to_come + (entry.until - state.epoch) * len(attackers)) / rivals
