"""Standing passes: one click answers for the rest of the turn, until the question changes."""

from collections.abc import Hashable

from hotw_qt.games.pax.engine import congress, declarations
from hotw_qt.games.pax.engine.moves import DONE, Move
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.ui.phrases import PaxView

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
    return _LABELS.get(step.kind, "")


def _question(state: State) -> Hashable:
    """Whatever would make the player want to be asked again."""
    step = state.agenda[-1]
    matter: Hashable = None
    if step.kind == "declare":
        matter = tuple(declarations.targets(state, step.player))
    elif step.kind in ("close-passage", "leave"):
        matter = state.wars[0].sides
    return state.turn, step.player, step.kind, matter


class StandingPasses:
    def __init__(self) -> None:
        self._given: dict[Hashable, int] = {}  # each question, and the journal entry that passed it

    def give(self, view: PaxView) -> None:
        """Call it just before the pass is made."""
        self._given[_question(view.state)] = len(view.journal)

    def forget_undone(self, view: PaxView) -> None:
        """Call it whenever the person is asked to move."""
        self._given = {
            question: entry for question, entry in self._given.items() if entry < len(view.journal)
        }

    def automatic_move(self, view: PaxView) -> Move | None:
        return DONE if standing_label(view.state) and _question(view.state) in self._given else None
