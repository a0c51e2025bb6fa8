"""Asks the person each question that is not answered on the map, and ends a go."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QDialog

from hotw_qt.games.pax.engine.costs import Costs
from hotw_qt.games.pax.engine.moves import DONE, Move
from hotw_qt.games.pax.ui.bargaining.dialog import ProposalDialog
from hotw_qt.games.pax.ui.cost_text import alarm, starts_the_great_war
from hotw_qt.games.pax.ui.decision_panel import LEFT_TO_THE_DICE, DecisionPanel, answer_label
from hotw_qt.games.pax.ui.orders.marches import MAP_STEPS
from hotw_qt.games.pax.ui.orders.reminders import reminders
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.games.pax.ui.turn_dock import MOST_REMINDERS, TurnDock
from hotw_qt.games.pax.ui.war.stakes import cost_of_bare_areas
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.widgets.notice import Notice
from hotw_qt.ui.window.session import Session

_GO_AHEAD = "Go ahead"


class Decisions(QObject):
    drafting_began = Signal(ProposalDialog)

    def __init__(self, session: Session, screen: MapScreen, dock: TurnDock) -> None:
        super().__init__(screen)
        self._session, self._screen, self._map, self._dock = session, screen, screen.map, dock
        self._asked: tuple[int, object] | None = None

        self.dialog: ProposalDialog | None = None
        session.closed.connect(self.close)

    @property
    def panel(self) -> DecisionPanel | None:
        return self._dock.question.widget

    def show_view(self, view: PaxView) -> None:
        step = view.state.decision if self._session.can_act else None
        asked = (len(view.journal), step) if step else None
        if asked == self._asked:
            return
        self._asked = asked
        self.close()

        if step and step.kind not in MAP_STEPS:
            self._ask(view, step.place)

    def close(self) -> None:
        self._screen.take_keyboard_from(self._dock)
        self._dock.warning.clear()
        self._dock.question.clear()
        if self.dialog:
            self.dialog.reject()

    def pass_once(self) -> None:
        self._session.submit(DONE)

    def finish(self) -> None:
        """Passes for the rest of the turn where that can be done, after a warning if it would be costly."""
        state = self._session.view.state
        step, urgent = state.agenda[-1], [each.text for each in reminders(state) if each.is_urgent]
        lines = ["Finish in spite of the warnings above?"] if urgent else []
        lines += (f"{text}." for text in urgent[MOST_REMINDERS:])
        if step.kind == "manoeuvre":
            lines += (f"{text}." for text in cost_of_bare_areas(state, step.player))
        lines += self._great_war((DONE,))
        self._confirm(
            (DONE,), lines, "Finish anyway" if step.kind in MAP_STEPS else _GO_AHEAD, self._pass_for_good
        )

    def submit(self, move: Move, *, is_advised: bool = False) -> None:
        self.guard((move,), lambda: self._session.submit(move, is_advised=is_advised))

    def guard(self, moves: tuple[Move, ...], make: Callable[[], object]) -> None:
        """Asks first if the moves may end the game."""
        self._confirm(moves, self._great_war(moves), _GO_AHEAD, make)

    def _great_war(self, moves: tuple[Move, ...]) -> list[str]:
        view = self._session.view
        if not self._session.can_act or view.refusal(moves[0]):
            return []
        kind, costs = view.state.agenda[-1].kind, Costs(view.state)
        is_idle = moves == (DONE,) and kind != "go" and not costs.alternatives(DONE)
        if is_idle or kind in LEFT_TO_THE_DICE or not starts_the_great_war(cost := costs.of(*moves)):
            return []
        named = [] if moves[1:] else [f"{answer_label(view.state, moves[0])}?"]
        return [*named, f"{alarm(view.state, cost)}."]

    def _confirm(
        self, moves: tuple[Move, ...], lines: list[str], caption: str, make: Callable[[], object]
    ) -> None:
        """Asking for the same moves again confirms them too."""
        warning = self._dock.warning
        buttons = {caption: make, "Go back": warning.clear}
        if lines and warning.hold(moves, lambda: Notice("\n".join(lines), "warning", buttons, True)):
            QTimer.singleShot(0, warning, self._dock.scroll_to_warning)  # once it has been laid out
        else:
            make()

    def draft(self) -> None:
        if self.dialog is None:
            self.dialog = ProposalDialog(self._session.view, self._dock.window())
            self.dialog.finished.connect(self._drafted)
            self.drafting_began.emit(self.dialog)
        self.dialog.show()  # not modal, so that the map and the docks can be consulted
        self.dialog.raise_()

    def _pass_for_good(self) -> None:
        self._session.submit(DONE, is_standing=True)

    def _ask(self, view: PaxView, place: str) -> None:
        panel = DecisionPanel(view)
        panel.chosen.connect(self.submit)
        panel.standing_pass.connect(self.finish)
        panel.drafting_wanted.connect(self.draft)
        for page in (panel.terms, panel.briefing):
            page.place_wanted.connect(self._point_out)
        self._point_out(place.partition("/")[0])
        self._dock.question.hold(self._asked, lambda: panel)
        self._screen.hand_keyboard_to(panel)  # Tab reaches the answers, but a stray key gives none of them

    def _point_out(self, place: str) -> None:
        if place in self._map.atlas.anchors:
            self._map.reveal(place, smooth=False)
            self._map.pulse(place)

    def _drafted(self, result: int) -> None:
        dialog, self.dialog = self.dialog, None
        assert dialog is not None
        dialog.deleteLater()
        if result == QDialog.DialogCode.Accepted:
            self.submit(dialog.proposal, is_advised=dialog.proposal in dialog.suggestions.moves)
