"""What cards leave in force: changes to battles, values and prices, and steps that wait for something."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, cast

from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.state import THIS_TURN, Lasting, State

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.parts.modifier import Modifier

MOST_IN_FORCE = 200  # any more have no effect
CONQUERS, LOSES, SCORES = "conquers", "loses", "scores"  # what a step can wait for


def modifier_of(state: State, entry: Lasting) -> Modifier:
    return cast("Modifier", state.rules.cards[entry.card].script.steps[entry.step])


def in_force(state: State, player: int | None = None) -> Iterator[tuple[Modifier, Lasting]]:
    """One player's, or everybody's."""
    for entry in state.lasting:
        if player in (None, entry.player) and not (modifier := modifier_of(state, entry)).is_spent(entry):
            yield modifier, entry


def add(state: State, entry: Lasting) -> bool:
    if len(state.lasting) >= MOST_IN_FORCE:
        return False
    state.lasting += (entry,)
    return True


def rewrite(state: State, change: Callable[[Modifier, Lasting], Lasting | None]) -> None:
    """None takes an entry out."""
    changed = (change(modifier_of(state, entry), entry) for entry in state.lasting)
    state.lasting = tuple(entry for entry in changed if entry is not None)


def end_turn(state: State) -> None:
    rewrite(
        state,
        lambda modifier, entry: (
            None if entry.until == THIS_TURN or modifier.is_spent(entry) else modifier.rested(entry)
        ),
    )


def open_epoch(state: State) -> None:
    state.lasting = tuple(entry for entry in state.lasting if entry.until >= state.epoch)


def defended(state: State, battle: Battle, defender: int, land: int) -> Battle:
    """A land of NONE is a battle at sea."""
    for modifier, entry in in_force(state, defender):
        battle = modifier.defended(state, entry, battle, land)
    return battle


def wear_defences(state: State, defender: int, land: int, killed: int) -> None:
    rewrite(
        state,
        lambda modifier, entry: (
            modifier.after_defence(state, entry, land, killed) if entry.player == defender else entry
        ),
    )


def forbidden_lands(state: State) -> int:
    """The lands of others that the player in turn may not attack."""
    if not (state.lasting and state.rules.has_decrees):
        return 0
    lands = 0
    for modifier, entry in in_force(state):
        lands |= modifier.forbidden(state, entry)
    return lands & state.occupied & ~state.held[state.turn.player]


def forbidding_card(state: State, land: int) -> str:
    """The name of one that bars this land, or ""."""
    if forbidden_lands(state) >> land & 1:
        for modifier, entry in in_force(state):
            if modifier.forbidden(state, entry) >> land & 1:
                return state.rules.cards[entry.card].name
    return ""


def area_values(state: State, epoch: int | None = None) -> tuple[int, ...]:
    """Now, or as things stand for a later epoch."""
    epoch = epoch or state.epoch
    printed = state.rules.epochs[epoch].area_values
    if not (state.lasting and state.rules.has_decrees):
        return printed
    values = list(printed)
    for modifier, entry in in_force(state):
        if epoch == state.epoch or epoch <= entry.until:
            modifier.revalue(state, entry, values)
    return tuple(max(0, value) for value in values)
