"""The tutor of History of the World, which turns back any move but the one that it asked for."""

from hotw_qt.games.history.engine import moves
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.ui.features.tutor.lesson import LESSON, Step
from hotw_qt.games.history.ui.screen import HistoryScreen
from hotw_qt.ui.features.tutor import guide
from hotw_qt.ui.window.context import GameContext


class Guide(guide.Guide[HistoryScreen]):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game, game.screen_as(HistoryScreen), LESSON)

    def objection(self, step: Step, view: HistoryView, move: Move) -> str | None:
        # Kinder dice than the prepared ones would leave strength over, and that may be spent freely.
        is_spare = step.move == moves.END_MOVE and move.verb in moves.BUILDS
        if step.move in (None, move) or is_spare or step.move not in view.moves():
            return None
        unit = self._screen.play.unit
        self._screen.play.choose_unit(None)
        if unit is not None and step.move is not None and move.target == step.move.target:
            return f"The {unit.capitalize()} button was down, so I have let it up. {step.task}"
        return f"{view.refusal(move) or 'Good thought, but follow the arrow for now.'} {step.task}"
