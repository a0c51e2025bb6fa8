"""What playing a card would bring at once: its odds, and the points at stake."""

from hotw_qt.core.game import Context
from hotw_qt.core.wording import percent
from hotw_qt.games.history.engine.battle import Foregone
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import PLAY, Move
from hotw_qt.games.history.engine.parts.base import Step
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.ui.place_text import outlook_lines


class _Loaded(Foregone):
    """A die that always shows one face."""

    def __init__(self, face: int) -> None:
        super().__init__()
        self._face = face

    def roll(self, sides: int = 6) -> int:
        return self._face


def play_lines(view: HistoryView, card: int) -> list[str]:
    """For a card that can be played now."""
    state, script = view.state, view.state.rules.cards[card].script
    opening = script.opening_step(state)
    if opening is None or opening.pick_count():
        return []  # each of its targets shows its own stakes
    if opening.rolls():
        return [f"{percent(_chance_of(opening, state, card))} to succeed"]
    if any(step.rolls() for step in script.steps):
        return []  # a forecast would take the later roll as won
    return outlook_lines(view, Move(PLAY, state.rules.cards[card].id))


def _chance_of(step: Step, state: State, card: int) -> float:
    sides, successes = state.rules.constants.die_sides, 0
    for face in range(1, sides + 1):
        trial = state.copy()
        trial.turn.card = card
        successes += step.play(trial, Context(_Loaded(face)))
    return successes / sides
