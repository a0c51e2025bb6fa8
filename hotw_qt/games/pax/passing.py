"""Passes made without asking. One click answers for the rest of the turn, until the question changes."""

from collections.abc import Hashable

from hotw_qt.core.game import View
from hotw_qt.games.pax.engine import congress, declarations
from hotw_qt.games.pax.engine.moves import DONE, Answer, Buy, Done, Move
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import Phase

UNLESS_QUARRELLING = "offers-only-in-a-quarrel"

_LABELS = {
    "go": "Finish moving",
    "offer": "No offers this turn",
    "resolution": "Leave others' cases to them",
    "declare": "Keep the peace",
    "close-passage": "Keep it open",
    "leave": "Fight on",
}


def standing_label(state: State) -> str:
    """What the button for a standing pass says. Empty where there can be none."""
    step = state.agenda[-1]
    if step.kind == "resolution" and step.player in congress.case_players(state, step):
        return ""
    if step.kind == "declare" and declarations.binding_duties(state, step.player):
        return ""
    if step.kind == "declare" and declarations.war_of(state, step.player):
        return "Declare no other war"
    if step.kind == "offer" and state.phase == Phase.MOVEMENT:
        return "No offers before moving"
    return _LABELS.get(step.kind, "")


def question(view: View[State, Move]) -> Hashable:
    """Whatever would make the player want to be asked again."""
    state, step = view.state, view.state.agenda[-1]
    if not standing_label(state):
        return None
    matter: Hashable = None
    if step.kind == "declare":
        matter = tuple(declarations.targets(state, step.player))
    elif step.kind == "offer":
        matter = state.phase  # passing the early offers does not give up the negotiation
    elif step.kind in ("close-passage", "leave"):
        matter = state.wars[0].sides
    return state.turn, step.player, step.kind, matter


def is_quarrelling(state: State, player: str) -> bool:
    parties = (party for claim in state.casus_belli for party in (claim.holder, claim.against))
    return player in map(state.commander, parties)


def pass_without_a_quarrel(view: View[State, Move]) -> Move | None:
    step = view.state.agenda[-1]
    return DONE if step.kind == "offer" and not is_quarrelling(view.state, step.player) else None


def is_quiet(move: Move) -> bool:
    return isinstance(move, Done | Answer | Buy)
