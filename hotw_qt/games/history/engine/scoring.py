"""H9: what holdings are worth."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from hotw_qt.games.history.engine import lasting
from hotw_qt.games.history.engine.notes import Breakdown, Standing
from hotw_qt.games.history.engine.state import State

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Rules

ABSENT: Final = "none"
PRESENCE: Final = "presence"
DOMINATION: Final = "domination"
CONTROL: Final = "control"


def controls(mine: int, area_lands: int, is_alone: bool, rules: Rules) -> bool:
    """`mine` is a player's lands in the area, and `is_alone` says that nobody else has any."""
    fewest = rules.settings.control_lands
    return is_alone and mine.bit_count() >= fewest if fewest else mine == area_lands


def standing(held: Sequence[int], player: int, area_lands: int, rules: Rules) -> Standing:
    """H9.2. `held` is each player's lands."""
    mine = held[player] & area_lands
    if not mine:
        return ABSENT
    if rules.settings.control_lands:
        if controls(mine, area_lands, sum(held) & area_lands == mine, rules):
            return CONTROL
    elif mine == area_lands:
        return CONTROL
    count = mine.bit_count()
    if count < rules.constants.domination_lands:
        return PRESENCE
    for other, theirs in enumerate(held):
        if other != player and (theirs & area_lands).bit_count() >= count:
            return PRESENCE
    return DOMINATION


def multiplier(held: Sequence[int], player: int, area_lands: int, rules: Rules) -> int:
    rank, constants = standing(held, player, area_lands, rules), rules.constants
    if rank == PRESENCE:
        return constants.presence_multiplier
    if rank == DOMINATION:
        return constants.domination_multiplier
    return constants.control_multiplier if rank == CONTROL else 0


def scoring_areas(state: State) -> tuple[tuple[int, int, int], ...]:
    """Each area that is worth something now, with its lands and its value."""
    if not (state.lasting and state.rules.has_decrees):
        return state.rules.scoring_areas[state.epoch]
    lands = state.rules.board.area_lands
    return tuple((area, lands[area], value) for area, value in enumerate(lasting.area_values(state)) if value)


def new_monument_points(state: State) -> int:
    """What a monument scores for the player who has just built it."""
    constants = state.rules.constants
    return constants.own_monument_points if state.options.preserved_culture else constants.monument_points


def monument_points(state: State, player: int, lands: int) -> int:
    """H9.3. Without preserved culture, nobody is a builder."""
    constants, monuments = state.rules.constants, lands & state.monuments
    own = (monuments & state.built_by[player]).bit_count()
    return own * constants.own_monument_points + (monuments.bit_count() - own) * constants.monument_points


def holdings(state: State, player: int) -> int:
    """H9.1: what the player would bank now."""
    rules, held = state.rules, state.held
    constants, lands = rules.constants, held[player]
    points = (
        (lands & state.capitals).bit_count() * constants.capital_points
        + (lands & state.cities).bit_count() * constants.city_points
        + (state.afloat[player] & rules.board.seas).bit_count() * constants.sea_points
    )
    if lands & state.monuments:
        points += monument_points(state, player, lands)
    for _, area_lands, value in scoring_areas(state):
        if lands & area_lands:
            points += value * multiplier(held, player, area_lands, rules)
    return points


def breakdown(state: State, player: int) -> Breakdown:
    """The same points by source."""
    rules, lands = state.rules, state.held[player]
    constants = rules.constants
    return Breakdown(
        capitals=(lands & state.capitals).bit_count() * constants.capital_points,
        cities=(lands & state.cities).bit_count() * constants.city_points,
        monuments=monument_points(state, player, lands),
        seas=(state.afloat[player] & rules.board.seas).bit_count() * constants.sea_points,
        areas=tuple(
            (
                rules.board.areas.ids[area],
                standing(state.held, player, area_lands, rules),
                value * multiplier(state.held, player, area_lands, rules),
            )
            for area, area_lands, value in scoring_areas(state)
            if lands & area_lands
        ),
    )


def shown_score(state: State, player: int) -> int:
    """H9.4."""
    return state.banked[player] + (0 if state.finished >> player & 1 else holdings(state, player))
