"""The advisor of one game: what it has been asked, what it draws on the map, and what it does when told."""

from collections.abc import Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from hotw_qt.core.journal import Entry
from hotw_qt.games.history.ai.advisor import Advice, PlanStep, advise, best_move, plan_turn
from hotw_qt.games.history.ai.commentary import comment
from hotw_qt.games.history.engine import moves, notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.state import TARGET
from hotw_qt.games.history.ui.cards.face import CardFace
from hotw_qt.games.history.ui.features.advisor import marks
from hotw_qt.games.history.ui.features.advisor.options import COMMENTS
from hotw_qt.games.history.ui.screen import HistoryScreen
from hotw_qt.games.history.ui.stakes import flags
from hotw_qt.ui.features.advisor.consultation import Consultation
from hotw_qt.ui.features.advisor.controller import DOCK, AdvisorController
from hotw_qt.ui.features.log.narration import NARRATION
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.window.context import GameContext

EVENT_PANEL = "advised-event"


class HistoryAdvisor(AdvisorController[Advice]):
    """It thinks only while its dock is in sight, its plan is drawn, or it has been asked."""

    stretch = "your turn"

    def __init__(self, game: GameContext) -> None:
        super().__init__(game, advise, best_move)
        self.screen, self._stage = game.screen_as(HistoryScreen), game.stage
        self.plan = Consultation(self.session, plan_turn)
        self.shows_plan = self.shows_flags = False
        self.remark = ""  # on the latest battle of this turn
        self._is_pointing = self._has_gilded = False
        self.session.view_changed.connect(self.rethink)

        self.screen.play.unit_changed.connect(self.redraw)
        self.plan.changed.connect(self.redraw)

    def is_own_turn(self) -> bool:
        view = self.session.view
        return self.session.can_act and view.state.turn.player == view.seat

    def carries_on(self, start: HistoryView, now: HistoryView) -> bool:
        if start.state.turn.player != start.seat:  # a draw or a retreat, which is one move
            return len(now.journal) == len(start.journal)
        return now.state.turn.major == start.state.turn.major != NONE

    def toggle_plan(self) -> None:
        self.shows_plan = not self.shows_plan
        self.rethink()

    def toggle_flags(self) -> None:
        self.shows_flags = not self.shows_flags
        self.redraw()

    def point_at(self, advice: Advice) -> bool:
        self._is_pointing = True
        self.go_to(advice.table, advice.place)
        self.redraw()
        return bool(advice.place)

    def go_to(self, table: str, place: str) -> None:
        for first in marks.places_of(self.session.view.state.rules, table, place)[:1]:
            self.screen.map.centre_on(first)
            self.screen.map.cursor_place = first
            self.screen.map.pulse(first)

    def describe_event(self) -> None:
        self.plan.ask(self._describe)

    def _describe(self, plan: Sequence[PlanStep]) -> None:
        rules = self.session.view.state.rules
        played = (step.move.target for step in plan if step.move.verb == moves.PLAY)
        cards = [rules.cards[rules.card_names.index[card]] for card in played]
        if not cards:
            self._stage.toast("As things stand, the advisor would play no card.", key=DOCK.id)
            return
        faces = QWidget()
        column = QVBoxLayout(faces)
        column.setContentsMargins(6, 0, 6, 6)
        for card in cards:
            column.addWidget(CardFace(rules, card, self.screen.emblems))
        self._stage.show_panel(EVENT_PANEL, faces, title="The advisor would play")

    def rethink(self) -> None:
        is_consulted = not self.auto_player.is_playing
        self.advice.keep_asking(is_consulted and self.is_in_sight and not self.shows_plan)
        self.plan.keep_asking(is_consulted and self.shows_plan)
        self.redraw()

    def comment(self, entries: Sequence[Entry]) -> None:
        kinds = (notes.Fought, notes.TurnBegan, notes.EpochOpened)
        news = [note for entry in entries for note in entry.notes if isinstance(note, kinds)]
        if not news:
            return
        view, latest = self.session.view, news[-1]
        self.remark = comment(view, latest)
        is_own = isinstance(latest, notes.Fought) and view.seat in (latest.player, latest.defender)
        if is_own and COMMENTS.value and not self.session.pacing.skipping:
            dice = self.screen.illustration(entries[-1], view)
            self._stage.toast(self.remark, key=NARRATION, picture=dice, fleeting=True)
        self.changed.emit()

    def redraw(self) -> None:
        if self.advice.answer is None and self.plan.answer is None:  # the decision has passed
            self._is_pointing = False
            self._stage.close_panel(EVENT_PANEL)
        state, overlays = self.session.view.state, self.screen.overlays
        plan = (self.plan.answer or ()) if self.shows_plan else ()
        is_advising = (self.is_in_sight or self._is_pointing) and not self.shows_plan
        advice = (self.advice.answer or ()) if is_advising else ()
        is_flagged = self.shows_flags and state.phase != TARGET  # a card's targets have tags already
        overlays.show("advice", marks.advice_badges(state.rules, advice))
        overlays.show("plan", *marks.plan_marks(state.rules, plan))
        overlays.show("flags", flags(state, self.screen.play.open_moves()) if is_flagged else ())
        first: Sequence[Advice | PlanStep] = plan[:1] or advice[:1]
        gilded = [place for each in first for place in marks.places_of(state.rules, each.table, each.place)]
        if gilded or self._has_gilded:  # or else the gold may be the review's
            self.screen.atlas.set_highlight(Highlight.RECOMMENDED, gilded)
        self._has_gilded = bool(gilded)
        self.changed.emit()
