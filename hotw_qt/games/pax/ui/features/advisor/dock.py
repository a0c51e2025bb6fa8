"""The Advisor dock: the best moves with their reasons."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from hotw_qt.games.pax.ai.advisor import Advice
from hotw_qt.games.pax.engine.costs import Cost, cost
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.ui.cost_text import alarm, cost_line, troubles
from hotw_qt.games.pax.ui.decision_panel import LEFT_TO_THE_DICE, answer_label
from hotw_qt.games.pax.ui.features.advisor.controller import PaxAdvisor
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.ui.features.advisor.suggestions import Suggestion, SuggestionList
from hotw_qt.ui.widgets.text import button, label


class AdvisorDock(QScrollArea):
    def __init__(self, advisor: PaxAdvisor) -> None:
        super().__init__()
        self._advisor = advisor
        self.suggestions = SuggestionList()
        self.suggestions.chosen.connect(
            lambda each: advisor.screen.decisions.submit(each.move, is_advised=True)
        )
        self.suggestions.pinned.connect(lambda each: advisor.screen.go_to(each.place))
        self.status = label("Advice appears when it is your move.", "muted", wrap=True)
        self.play_out = button("", advisor.toggle_playing)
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
        advisor.changed.connect(self._refresh)
        advisor.session.status_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        advisor, view = self._advisor, self._advisor.session.view
        self.suggestions.show_suggestions([_suggestion(view, each) for each in advisor.advice.answer or ()])
        self.status.setVisible(not advisor.session.can_act)
        is_playing = advisor.auto_player.is_playing
        self.play_out.setText("Stop the advisor" if is_playing else "Play this phase for me")
        self.play_out.setAccessibleName(self.play_out.text())
        self.play_out.setEnabled(is_playing or advisor.session.can_act)


def _suggestion(view: PaxView, advice: Advice) -> Suggestion:
    worth = (
        f"About {advice.points:+.1f} VP, allowing for an early end".replace("-", "−") if advice.points else ""
    )
    rank = f"{worth or 'Loses nothing'}, but {advice.drawback}" if advice.drawback else worth
    if not view.is_my_move or view.refusal(advice.move):  # the advice is about to be replaced
        return Suggestion(advice.move, advice.title, advice.reason, rank, advice.space)
    title, reason = answer_label(view.state, advice.move), advice.reason + _cost_of(view, advice.move)
    return Suggestion(advice.move, title, reason, rank, advice.space)


def _cost_of(view: PaxView, move: Move) -> str:
    if view.state.agenda[-1].kind in LEFT_TO_THE_DICE or (found := cost(view.state, move)) == Cost():
        return ""
    lines = (cost_line(found), troubles(view.state, found), alarm(view.state, found))
    return "".join(f"\n{line}" for line in lines if line)
