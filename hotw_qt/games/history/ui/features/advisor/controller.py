"""The advisor of one game: what it has been asked, what it draws on the map, and what it does when told."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from hotw_qt.core.journal import Entry
from hotw_qt.games.history.ai.advisor import Advice, PlanStep, advise, best_move, plan_turn
from hotw_qt.games.history.ai.commentary import comment
from hotw_qt.games.history.engine import moves
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.ui.events_dock import card_terms
from hotw_qt.games.history.ui.features.advisor import marks
from hotw_qt.games.history.ui.features.advisor.options import COMMENTS
from hotw_qt.games.history.ui.screen import HistoryTable
from hotw_qt.ui.features.advisor.auto_player import Deputy
from hotw_qt.ui.features.advisor.consultation import Consultation
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.widgets.text import label
from hotw_qt.ui.window.main_window import MainWindow

DOCK = "advisor"
EVENT_PANEL = "advised-event"
BANNER = "advisor-playing"


def counsel_of(window: MainWindow) -> "Counsel":
    assert window.session is not None and isinstance(window.table, HistoryTable)
    return window.session.findChild(Counsel) or Counsel(window.table)


class Counsel(QObject):
    """It thinks only while its dock is in sight, its plan is drawn, or it has been asked."""

    changed = Signal()

    def __init__(self, table: HistoryTable) -> None:
        super().__init__(table.session)
        self.table, self.session, self._stage = table, table.session, table.stage
        self.advice = Consultation(self.session, advise)
        self.plan = Consultation(self.session, plan_turn)
        self.deputy = Deputy(self.session, best_move)
        self.is_in_sight = self.shows_plan = self.shows_flags = False
        self.remark = ""  # on the latest battle of this turn
        self._seat = self.session.view.seat
        self._is_pointing = self._has_gilded = False
        self.session.view_changed.connect(self._follow)
        self.session.entries_added.connect(self._comment)
        self.table.play.unit_changed.connect(self._draw)
        self.advice.changed.connect(self._advice_changed)
        self.plan.changed.connect(self._draw)
        self.deputy.changed.connect(self._deputy_changed)

    @property
    def is_own_turn(self) -> bool:
        view = self.session.view
        return self.session.can_act and view.state.turn.player == view.seat

    def set_in_sight(self, in_sight: bool) -> None:
        self.is_in_sight = in_sight
        self._rethink()

    def toggle_plan(self) -> None:
        self.shows_plan = not self.shows_plan
        self._rethink()

    def toggle_flags(self) -> None:
        self.shows_flags = not self.shows_flags
        self._draw()

    def make_move(self) -> None:
        def make(advice: Sequence[Advice]) -> None:
            if self.session.submit(advice[0].move) is None and not self.is_in_sight:
                self._stage.toast(f"Advisor: {advice[0].title}.", key=DOCK)

        self.advice.ask(make)

    def go_to_place(self) -> None:
        def go(advice: Sequence[Advice]) -> None:
            best, self._is_pointing = advice[0], True
            self.go_to(best.table, best.place)
            self._draw()
            if not self.is_in_sight or not best.place:
                self._stage.toast(f"{best.title}. {best.reason}", key=DOCK)

        self.advice.ask(go)

    def go_to(self, table: str, place: str) -> None:
        for first in marks.places_of(self.session.view.state.rules, table, place)[:1]:
            self.table.map.centre_on(first)
            self.table.map.cursor_place = first
            self.table.map.pulse(first)

    def describe_event(self) -> None:
        self.plan.ask(self._describe)

    def toggle_playing(self) -> None:
        if self.deputy.is_playing:
            self.deputy.stop()
        elif self.is_own_turn:
            major = self.session.view.state.turn.major
            self.deputy.start(lambda view: view.state.turn.major == major != NONE)

    def _describe(self, plan: Sequence[PlanStep]) -> None:
        rules = self.session.view.state.rules
        played = (step.move.target for step in plan if step.move.verb == moves.PLAY)
        cards = [rules.cards[rules.card_names.index[card]] for card in played]
        if not cards:
            self._stage.toast("As things stand, the advisor would play no card.", key=DOCK)
            return
        texts = [f"{card.name} ({card_terms(card)})\n{card.effect.text(rules)}" for card in cards]
        text = label("\n\n".join(texts), wrap=True)
        text.setFixedWidth(340)
        text.setContentsMargins(9, 2, 9, 6)
        self._stage.show_panel(EVENT_PANEL, text, "top-left", "The advisor would play")

    def _rethink(self) -> None:
        is_consulted = not self.deputy.is_playing
        self.advice.keep_asking(is_consulted and self.is_in_sight and not self.shows_plan)
        self.plan.keep_asking(is_consulted and self.shows_plan)
        self._draw()

    def _follow(self, view: HistoryView) -> None:
        if view.seat != self._seat:
            self._seat, self.remark = view.seat, ""
            self.shows_plan = self.shows_flags = False
        self._rethink()

    def _advice_changed(self) -> None:
        if self.advice.answer is None:  # the decision has passed
            self._is_pointing = False
            self._stage.close_panel(EVENT_PANEL)
        self._draw()

    def _deputy_changed(self) -> None:
        if self.deputy.is_playing:
            self._stage.show_banner(
                BANNER, "The advisor is playing your turn.", buttons={"Stop": self.deputy.stop}
            )
        else:
            self._stage.close_banner(BANNER)
        self._rethink()
        self.session.status_changed.emit()

    def _comment(self, entries: Sequence[Entry]) -> None:
        view = self.session.view
        news = [note for entry in entries for note in entry.notes if note.kind in ("battle", "turn", "epoch")]
        if not news:
            return
        self.remark, facts = comment(view, news[-1]), news[-1].facts
        is_own = self.remark and view.seat in (facts["player"], facts["defender"])
        if COMMENTS.value and is_own and not self.session.pacing.skipping:
            self._stage.toast(self.remark, key="battle-comment")
        self.changed.emit()

    def _draw(self) -> None:
        state, overlays = self.session.view.state, self.table.overlays
        plan = (self.plan.answer or ()) if self.shows_plan else ()
        is_advising = (self.is_in_sight or self._is_pointing) and not self.shows_plan
        advice = (self.advice.answer or ()) if is_advising else ()
        overlays.show("advice", marks.advice_badges(state.rules, advice))
        overlays.show("plan", *marks.plan_marks(state.rules, plan))
        overlays.show("flags", marks.flags(state, self.table.play.open_moves()) if self.shows_flags else ())
        first: Sequence[Advice | PlanStep] = plan[:1] or advice[:1]
        gilded = [place for each in first for place in marks.places_of(state.rules, each.table, each.place)]
        if gilded or self._has_gilded:  # or else the gold may be the review's
            self.table.atlas.set_highlight(Highlight.RECOMMENDED, gilded)
        self._has_gilded = bool(gilded)
        self.changed.emit()
