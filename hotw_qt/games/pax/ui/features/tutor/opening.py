"""Starts the prepared game, with the tutor beside it."""

from PySide6.QtCore import QPoint

from hotw_qt.core.protocol.connection import NewGame
from hotw_qt.core.seats import Computer, Seat, Setup
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.ui.bargaining.dialog import ProposalDialog
from hotw_qt.games.pax.ui.features.guide.feature import BANNER
from hotw_qt.games.pax.ui.features.tutor.lesson import AN_OFFER, FIRST_OFFER, LESSON, Step
from hotw_qt.games.pax.ui.features.tutor.progress import LEARNER
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.games.pax.ui.screen import PaxScreen
from hotw_qt.storage import rule_sets
from hotw_qt.ui.features.tutor.guide import Guide
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.widgets.dialog import FRAME
from hotw_qt.ui.window.context import AppContext, GameContext

_DEAL = 33  # the learner acts first, with £30, and nothing stirs in Asia
_DICE = 1
_PLAYERS = 5


class PaxGuide(Guide[PaxScreen]):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game, game.screen_as(PaxScreen), LESSON)
        self._screen.decisions.drafting_began.connect(self._prepare_draft)

    def _prepare_draft(self, dialog: ProposalDialog) -> None:
        """It opens beneath the instructions."""
        if self.step is AN_OFFER:
            dialog.start_from(FIRST_OFFER)
        corner = self.strip.mapToGlobal(self.strip.rect().bottomLeft())
        room = self._window.geometry().bottom() - corner.y() - FRAME.height()
        dialog.resize(dialog.width(), min(dialog.height(), room))
        dialog.move(corner + QPoint(0, 2))

    def objection(self, step: Step, view: PaxView, move: Move) -> str | None:
        if step.move in (None, move) or view.refusal(step.move):
            return None
        self._screen.play.open_place("")
        return f"{view.refusal(move) or 'Good thought, but follow the arrow for now.'} {step.task}"


def prepared_game() -> NewGame:
    """It is not autosaved until the learner plays on, so that Continue still opens their own game."""
    rule_set = rule_sets.standard(DEFINITION.id)
    rules, computer = Rules(rule_set), Computer(DEFINITION.default_skill)
    seats = tuple(
        Seat(power, rules.name(power), rules.liveries.colour(power), None if power == LEARNER else computer)
        for power in rules.seats(_PLAYERS)
    )
    setup = Setup(seats, PaxScreen.default_options)
    return NewGame(DEFINITION, rule_set, setup, seed=_DEAL, lesson_dice=_DICE)


def start_tutor(app: AppContext) -> None:
    with busy():
        if app.play(app.hosting.begin(prepared_game())) and app.game is not None:
            app.game.stage.close_banner(BANNER)
            PaxGuide(app.game)
