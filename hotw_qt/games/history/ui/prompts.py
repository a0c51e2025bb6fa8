"""The banner over the map that says what is wanted, and warns before a chance is thrown away."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from hotw_qt.core.wording import percent
from hotw_qt.games.history.engine import moves, picks
from hotw_qt.games.history.engine.battle import win_chance
from hotw_qt.games.history.engine.forecast import battle_of
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import END_MOVE, START_MOVE, Move
from hotw_qt.games.history.engine.state import MONUMENT, OCEAN, RETREAT, TARGET
from hotw_qt.games.history.engine.words import listed
from hotw_qt.games.history.ui.phrases import move_text
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.window.session import Session

PROMPT = "prompt"
WARNING = "waste"


def waste_warning(view: HistoryView, move: Move) -> str | None:
    """What a legal `start` or `end` would throw away."""
    state, legal = view.state, view.moves()
    if move not in (START_MOVE, END_MOVE) or move not in legal:
        return None
    rules, warnings = state.rules, []
    if any(other.verb in moves.BUILDS for other in legal):
        warnings.append(f"{state.turn.strength} strength is unspent")
    playable = (
        rules.cards[rules.card_names.index[other.target]] for other in legal if other.verb == moves.PLAY
    )
    expiring = [card.name for card in playable if min(card.last_epoch, rules.last_epoch) == state.epoch]
    if expiring:
        warnings.append(f"this is the last chance to play {listed(expiring)}")
    text = ", and ".join(warnings)
    return f"{text[0].upper()}{text[1:]}." if text else None


class Prompts(QObject):
    def __init__(self, session: Session, stage: Stage, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._stage = session, stage
        self._warned_of: Move | None = None

    def submit(self, move: Move) -> None:
        """Makes the move. One that wastes something is made only when it is asked for twice."""
        warning = waste_warning(self._session.view, move) if self._session.can_act else None
        if warning is None or move == self._warned_of:
            self._session.submit(move)
            return
        self._warned_of = move
        buttons: dict[str, Callable[[], object]] = {
            "Start anyway" if move == START_MOVE else "End anyway": partial(self.submit, move),
            "Not yet": self._withdraw_warning,
        }
        self._stage.show_banner(WARNING, warning, "warning", buttons)

    def show_view(self, view: HistoryView) -> None:
        self._withdraw_warning()
        state = view.state
        phase = state.phase if self._session.can_act else None
        if phase == TARGET:
            self._stage.show_banner(
                PROMPT, f"{state.rules.cards[state.turn.card].name}: {picks.prompt(state)}"
            )
        elif phase in (RETREAT, MONUMENT):
            self._stage.show_banner(PROMPT, picks.prompt(state))
        elif phase == OCEAN:
            buttons = {_choice(view, move): partial(self.submit, move) for move in view.moves()}
            ocean = state.rules.board.waters.names[state.turn.place]
            self._stage.show_banner(PROMPT, f"Other fleets sail the {ocean}.", buttons=buttons)
        else:
            self._stage.close_banner(PROMPT)

    def _withdraw_warning(self) -> None:
        self._warned_of = None
        self._stage.close_banner(WARNING)


def _choice(view: HistoryView, move: Move) -> str:
    battle = battle_of(view.state, move)
    return move_text(view, move) + (f" ({percent(win_chance(battle))})" if battle else "")
