"""The three things that ask for a `pick`: a card, a retreat and a monument."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import cards, monuments, retreat, sequence, starting
from hotw_qt.games.history.engine.board import Names
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import PICK, Move
from hotw_qt.games.history.engine.state import MONUMENT, RETREAT, TARGET, State


def target_table(state: State) -> str:
    """What is being picked: "lands", "waters" or "areas"."""
    return cards.current_effect(state).target_table() if state.phase == TARGET else "lands"


def _names(state: State) -> Names:
    return state.rules.names_of(target_table(state))


def targets(state: State) -> int:
    if state.phase == RETREAT:
        return retreat.refuges(state, state.turn.place)
    if state.phase == MONUMENT:
        return monuments.best_sites(state)
    return cards.current_effect(state).targets(state)


def prompt(state: State) -> str:
    """What is wanted, as a sentence."""
    if state.phase == RETREAT:
        land = state.rules.board.lands.names[state.turn.place]
        return f"Pick a neighbouring land of the same empire for an army retreating from {land}."
    if state.phase == MONUMENT:
        return "Pick a site for the monument: the capital comes first, then a city, then a resource."
    return cards.current_effect(state).prompt(state)


def moves(state: State) -> list[Move]:
    return [Move(PICK, target) for target in _names(state).ids_in(targets(state))]


def refusal(state: State, target: str) -> str | None:
    names = _names(state)
    index = names.index.get(target)
    if index is None:
        return prompt(state)
    return None if targets(state) >> index & 1 else f"{names.names[index]} cannot be picked. {prompt(state)}"


def pick(state: State, target: str, context: Context) -> None:
    index = _names(state).index[target]
    if state.phase == TARGET:
        cards.pick(state, index, context)
    elif state.phase == MONUMENT:
        monuments.place(state, index, context)
        sequence.finish(state, context)
    else:
        retreat.withdraw(state, state.turn.place, index, context)
        if state.turn.card == NONE:
            starting.take_start_lands(state, context)
        else:
            cards.resume_after_retreat(state, context)
