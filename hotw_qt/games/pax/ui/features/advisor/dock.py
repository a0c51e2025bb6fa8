"""The advisor: the best moves with their reasons, and playing a phase out."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from hotw_qt.games.pax.ai.advisor import Advice, advise
from hotw_qt.games.pax.ui.orders.advised import best_move
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.ui.features.advisor.auto_player import Deputy
from hotw_qt.ui.features.advisor.consultation import Consultation
from hotw_qt.ui.features.advisor.suggestions import Suggestion, SuggestionList
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.map.map_menu import command
from hotw_qt.ui.map.overlays import Overlays
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.widgets.text import button, label
from hotw_qt.ui.window.session import Session

DEPUTY = "deputy"


class Advisor(QObject):
    """What the menu and the dock share."""

    def __init__(
        self, session: Session, stage: Stage, overlays: Overlays, go_to: Callable[[str], None]
    ) -> None:
        super().__init__(session)
        self.session, self.go_to, self._stage, self._overlays = session, go_to, stage, overlays
        self.consultation: Consultation[list[Advice]] = Consultation(session, advise)
        self.deputy = Deputy(session, best_move)
        self._is_in_sight = False
        self.do_best = command(
            self, "&Make the advisor's move", lambda: self.consultation.ask(self._follow), "A"
        )
        self.show_best = command(
            self, "&Go to the advisor's move", lambda: self.consultation.ask(self._tell), "G"
        )
        self.play_out = command(self, "", self._play_or_stop, "Shift+A")
        for signal in (session.status_changed, self.consultation.changed, self.deputy.changed):
            signal.connect(self._refresh)
        self._refresh()

    def actions(self) -> tuple[QAction, ...]:
        return self.do_best, self.show_best, self.play_out

    def follow_dock(self, is_in_sight: bool) -> None:
        self._is_in_sight = is_in_sight
        self.consultation.keep_asking(is_in_sight)
        self._refresh()

    def _follow(self, ranked: list[Advice]) -> None:
        if not self.session.submit(ranked[0].move):
            self._stage.toast(f"{ranked[0].title}. {ranked[0].reason}", key="advice")

    def _tell(self, ranked: list[Advice]) -> None:
        self.go_to(ranked[0].space)
        self._stage.toast(f"The advisor: {ranked[0].title}. {ranked[0].reason}", key="advice")

    def _play_or_stop(self) -> None:
        if self.deputy.is_playing:
            self.deputy.stop()
            return
        start = self.session.view.state

        def carries_on(view: PaxView) -> bool:
            return view.to_act is not None and (view.state.turn, view.state.phase) == (
                start.turn,
                start.phase,
            )

        self.deputy.start(carries_on)

    def _refresh(self) -> None:
        is_playing, can_act = self.deputy.is_playing, self.session.can_act
        self.do_best.setEnabled(can_act)
        self.show_best.setEnabled(can_act)
        self.play_out.setEnabled(can_act or is_playing)
        self.play_out.setText("Stop the advisor" if is_playing else "Play this phase for me")
        if not is_playing:
            self._stage.close_banner(DEPUTY)
        elif DEPUTY not in self._stage.banners:
            self._stage.show_banner(
                DEPUTY, "The advisor is playing this phase.", buttons={"Stop": self.deputy.stop}
            )
        ranked = (self._is_in_sight and self.consultation.answer) or []
        self._overlays.show(
            "advice", [Badge(each.space, str(rank)) for rank, each in enumerate(ranked, 1) if each.space]
        )


class AdvisorDock(QScrollArea):
    def __init__(self, advisor: Advisor) -> None:
        super().__init__()
        self._advisor = advisor
        self.suggestions = SuggestionList()
        self.suggestions.chosen.connect(lambda each: advisor.session.submit(each.move))
        self.suggestions.pinned.connect(lambda each: advisor.go_to(each.place))
        self.status = label("Advice appears when it is your move.", "muted", wrap=True)
        self.play_out = button("", advisor.play_out.trigger)
        paper = QWidget()
        column = QVBoxLayout(paper)
        column.setContentsMargins(6, 6, 6, 6)
        for part in (self.suggestions, self.status, self.play_out):
            column.addWidget(part)
        column.addStretch()
        self.setAccessibleName("Advisor")
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(paper)
        advisor.consultation.changed.connect(self._refresh)
        advisor.play_out.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        advisor = self._advisor
        self.suggestions.show_suggestions([_suggestion(each) for each in advisor.consultation.answer or ()])
        self.status.setVisible(not advisor.session.can_act)
        self.play_out.setText(advisor.play_out.text())
        self.play_out.setAccessibleName(advisor.play_out.text())
        self.play_out.setEnabled(advisor.play_out.isEnabled())


def _suggestion(advice: Advice) -> Suggestion:
    worth = f"About {advice.points:+.1f} VP".replace("-", "−") if advice.points else ""
    return Suggestion(advice.move, advice.title, advice.reason, worth, advice.space)
