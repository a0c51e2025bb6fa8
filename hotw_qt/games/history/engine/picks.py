"""The three things that ask for a `pick`: a card, a retreat and a monument."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import monuments, resolving, retreat, sequence, starting
from hotw_qt.games.history.engine.board import Names
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.moves import DONE_MOVE, PICK, Move
from hotw_qt.games.history.engine.state import MONUMENT, RETREAT, TARGET, State

ON_THE_MAP = ("lands", "waters", "areas")


def target_table(state: State) -> str:
    """What is being picked: one of `ON_THE_MAP`, or "players", "cards" or "options"."""
    return resolving.current_step(state).target_table() if state.phase == TARGET else "lands"


def names(state: State) -> Names:
    """Of whatever is being picked. A player's name is their id, and an option's is its text."""
    table = target_table(state)
    if table == "players":
        return Names({"id": player, "name": player} for player in state.players)
    if table == "options":
        script = state.rules.cards[state.turn.card].script
        options = range(len(script.starts))
        return Names({"id": str(at + 1), "name": script.option_text(state.rules, at)} for at in options)
    return state.rules.names_of(table)


def targets(state: State) -> int:
    if state.phase == RETREAT:
        return retreat.refuges(state, state.turn.place)
    if state.phase == MONUMENT:
        return monuments.best_sites(state)
    return resolving.current_step(state).targets(state)


def prompt(state: State) -> str:
    """What is wanted, as a sentence."""
    if state.phase == RETREAT:
        land = state.rules.board.lands.names[state.turn.place]
        return f"Pick a neighbouring land of the same empire for an army retreating from {land}."
    if state.phase == MONUMENT:
        return "Pick a site for the monument: the capital comes first, then a city, then a resource."
    return resolving.current_step(state).prompt(state)


def may_stop(state: State) -> bool:
    return state.phase == TARGET and resolving.current_step(state).may_stop()


def moves(state: State) -> list[Move]:
    if made := state.rules.pick_moves.get(target_table(state)):
        found = list(map(made.__getitem__, members(targets(state))))
    else:
        found = [Move(PICK, target) for target in names(state).ids_in(targets(state))]
    return [DONE_MOVE, *found] if may_stop(state) else found


def refusal(state: State, target: str) -> str | None:
    known = names(state)
    index = known.index.get(target)
    if index is None:
        return prompt(state)
    if targets(state) >> index & 1:
        return None
    name = "That" if target_table(state) == "options" else known.names[index]
    return f"{name} cannot be picked. {prompt(state)}"


def done_refusal(state: State, _: str) -> str | None:
    return None if may_stop(state) else f"This card does not let you stop early. {prompt(state)}"


def done(state: State, _: str, context: Context) -> None:
    resolving.end_picks(state, context)


def pick(state: State, target: str, context: Context) -> None:
    index = names(state).index[target]
    if state.phase == TARGET:
        resolving.pick(state, index, context)
    elif state.phase == MONUMENT:
        monuments.place(state, index, context)
        sequence.finish(state, context)
    else:
        retreat.withdraw(state, state.turn.place, index, context)
        if state.turn.card == NONE:
            starting.take_start_lands(state, context)
        else:
            resolving.resume_after_retreat(state, context)
