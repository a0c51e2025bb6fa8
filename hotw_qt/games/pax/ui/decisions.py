"""Asks the person each question that is not answered on the map, and ends a go."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractItemView, QApplication, QDialog, QLineEdit

from hotw_qt.games.pax.engine.moves import DONE
from hotw_qt.games.pax.ui.bargaining.dialog import ProposalDialog
from hotw_qt.games.pax.ui.decision_panel import TITLES, DecisionPanel
from hotw_qt.games.pax.ui.orders.marches import MAP_STEPS
from hotw_qt.games.pax.ui.orders.reminders import reminders
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.window.session import Session

DECISION, WARNING = "decision", "warning"


class Decisions(QObject):
    def __init__(self, session: Session, stage: Stage, map_view: AtlasView) -> None:
        super().__init__(map_view)
        self._session, self._stage, self._map = session, stage, map_view
        self._asked: tuple[int, object] | None = None

        self.panel: DecisionPanel | None = None
        self.dialog: ProposalDialog | None = None
        session.closed.connect(self.close)

    def show_view(self, view: PaxView) -> None:
        step = view.state.decision if self._session.can_act else None
        asked = (len(view.journal), step) if step else None
        if asked == self._asked:
            return
        self._asked = asked
        self.close()

        if step and step.kind not in MAP_STEPS:
            self._ask(view, TITLES.get(step.kind, "Your decision"), step.place)

    def close(self) -> None:
        self._stage.close_banner(WARNING)
        self._stage.close_panel(DECISION)
        self.panel = None
        if self.dialog:
            self.dialog.reject()

    def pass_once(self) -> None:
        self._session.submit(DONE)

    def finish(self) -> None:
        """Passes for the rest of the turn where that can be done, after a warning if it would be costly."""
        urgent = [each.text for each in reminders(self._session.view.state) if each.is_urgent]
        if urgent and WARNING not in self._stage.banners:
            buttons = {
                "Finish anyway": self._pass_for_good,
                "Go back": lambda: self._stage.close_banner(WARNING),
            }
            self._stage.show_banner(WARNING, f"{'. '.join(urgent)}.", "warning", buttons)
        else:
            self._pass_for_good()

    def draft(self) -> None:
        if self.dialog is None:
            self.dialog = ProposalDialog(self._session.view, self._stage.window())
            self.dialog.finished.connect(self._drafted)
        self.dialog.show()  # not modal, so that the map and the docks can be consulted
        self.dialog.raise_()

    def _pass_for_good(self) -> None:
        self._session.submit(DONE, is_standing=True)

    def _ask(self, view: PaxView, title: str, place: str) -> None:
        self.panel = panel = DecisionPanel(view)
        panel.chosen.connect(self._session.submit)
        panel.standing_pass.connect(self.finish)
        panel.drafting_wanted.connect(self.draft)
        panel.briefing.place_wanted.connect(self._point_out)
        space = place.partition("/")[0]
        self._point_out(space)
        spot = self._map.position_of(space) if space in self._map.atlas.anchors else None
        is_in_the_way = spot is not None and spot.x() < panel.width() + 50
        takes_focus = not isinstance(QApplication.focusWidget(), QLineEdit | QAbstractItemView)
        self._stage.show_panel(
            DECISION, panel, "bottom-right" if is_in_the_way else "bottom-left", title, closable=False
        )
        if takes_focus:
            panel.setFocus()  # Tab reaches the answers, but a stray key gives none of them

    def _point_out(self, place: str) -> None:
        if place in self._map.atlas.anchors:
            self._map.reveal(place, smooth=False)
            self._map.pulse(place)

    def _drafted(self, result: int) -> None:
        dialog, self.dialog = self.dialog, None
        assert dialog is not None
        dialog.deleteLater()
        if result == QDialog.DialogCode.Accepted:
            self._session.submit(dialog.proposal)
