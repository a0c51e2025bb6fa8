"""The Advisor dock: the best three moves or the plan for the turn."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from hotw_qt.core.wording import percent
from hotw_qt.games.history.ai.advisor import Advice, PlanStep
from hotw_qt.games.history.ai.ledger import Ledger, total
from hotw_qt.games.history.engine import moves
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.ui.features.advisor.controller import HistoryAdvisor
from hotw_qt.ui.features.advisor.suggestions import Figure, Suggestion, SuggestionList
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import button, label, tooltip

_VERBS = {
    moves.PLAY: "Play",
    moves.START: "Start",
    moves.KEEP: "Keep",
    moves.PASS: "Pass",
    moves.TAKE: "Take",
    moves.BID: "Bid",
    moves.DONE: "Stop",
}
_SURE = 0.95


def suggestion_of(rules: Rules, advice: Advice) -> Suggestion:
    move = advice.move
    card = rules.cards[rules.card_names.index[move.target]] if move.verb == moves.PLAY else None
    verb = "Build" if move.verb in moves.BUILDS else _VERBS.get(move.verb, "Do it")
    return Suggestion(
        move,
        advice.title,
        advice.reason,
        advice.comparison,
        advice.place,
        card.text(rules) if card else "",
        "Attack" if advice.chance else verb,
        _figures(advice.ledger),
    )


def _figures(ledger: Ledger) -> list[Figure]:
    """A single part is its own total."""
    parts = [Figure(part.heading, _points(tenths), part.meaning) for part, tenths in ledger.items()]
    whole = Figure("Total", _points(total(ledger)), "The sum, in points. Moves are ranked by it.")
    return [*parts, whole] if len(parts) > 1 else parts


def _points(tenths: int) -> str:
    return f"{tenths / 10:+.1f}".replace("-", "−") if tenths else "0"


def plan_text(plan: Sequence[PlanStep]) -> str:
    lines = []
    for number, step in enumerate(plan, start=1):
        odds = [] if step.chance is None else [f"{percent(step.chance)} to win the battle"]
        odds += [f"{percent(step.reached)} to get so far"] if step.reached < _SURE else []
        lines.append(f"{number}. {step.title}" + (f" ({', '.join(odds)})" if odds else ""))
    return "\n".join(lines)


class AdvisorDock(QWidget):
    def __init__(self, advisor: HistoryAdvisor, show_review: Callable[[], object]) -> None:
        super().__init__()
        self._advisor = advisor
        self.setAccessibleName("Advisor")
        self.plan_button = _tool("path", "Plan", "Draw the plan for the whole turn (T)", advisor.toggle_plan)
        self.play_button = _tool(
            "fast-forward", "Play out", "Let the advisor finish the turn (Shift+A)", advisor.toggle_playing
        )
        self.flag_button = _tool("flag", "Flags", "Flag every legal place (F)", advisor.toggle_flags)
        self.status, self.remark = label(role="muted", wrap=True), label(role="muted", wrap=True)
        self.remark.setStyleSheet("font-style: italic")
        self.plan = label(wrap=True)
        self.suggestions = SuggestionList()
        self.suggestions.chosen.connect(lambda each: advisor.session.submit(each.move, is_advised=True))
        self.suggestions.pinned.connect(self._go_to)
        self.review = button("Review the game", show_review)
        self._lay_out()
        advisor.changed.connect(self._refresh)
        self._refresh()

    def _lay_out(self) -> None:
        self._tools = QWidget()
        row = QHBoxLayout(self._tools)
        row.setContentsMargins(6, 3, 6, 0)
        row.setSpacing(2)
        for tool in (self.plan_button, self.play_button, self.flag_button):
            row.addWidget(tool)
        sheet = QWidget()
        column = QVBoxLayout(sheet)
        column.setContentsMargins(6, 4, 6, 6)
        column.setSpacing(5)
        for widget in (self.status, self.plan, self.suggestions, self.remark, self.review):
            column.addWidget(widget)
        column.addStretch()
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setAccessibleName("Advice")
        self._scroller.setWidget(sheet)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self._tools)
        whole.addWidget(self._scroller, 1)

    def _go_to(self, suggestion: Suggestion) -> None:
        for advice in self._advisor.advice.answer or ():
            if advice.move == suggestion.move:
                self._advisor.go_to(advice.table, advice.place)

    def _refresh(self) -> None:
        advisor = self._advisor
        session, is_playing = advisor.session, advisor.auto_player.is_playing
        is_over = session.present.to_act is None
        self._tools.setVisible(not is_over)
        self.review.setVisible(is_over)
        self.plan_button.setChecked(advisor.shows_plan)
        self.flag_button.setChecked(advisor.shows_flags)
        self.play_button.setChecked(is_playing)
        self.play_button.setText("Stop" if is_playing else "Play out")
        self.play_button.setEnabled(is_playing or advisor.can_play_out())
        advice = () if advisor.shows_plan else advisor.advice.answer or ()
        plan = (advisor.plan.answer or ()) if advisor.shows_plan else ()
        rules = session.view.state.rules
        self.suggestions.show_suggestions([suggestion_of(rules, each) for each in advice])
        for line, text in (
            (self.plan, plan_text(plan)),
            (self.status, "" if advice or plan or is_over else self._excuse()),
            (self.remark, "" if is_over or session.in_past else advisor.remark),
        ):
            line.setText(text)
            line.setVisible(bool(text))

    def _excuse(self) -> str:
        session = self._advisor.session
        if self._advisor.auto_player.is_playing:
            return "Playing your turn…"
        if session.in_past:
            return "This is a replay. There is advice only in the present."
        return "Thinking…" if session.can_act else "There will be advice when it is your move."


def _tool(picture: str, text: str, help_text: str, clicked: Callable[[], object]) -> QToolButton:
    tool = QToolButton()
    tool.setText(text)
    tool.setIcon(icon(picture))
    tool.setCheckable(True)
    tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    tool.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    tool.setToolTip(tooltip(help_text))
    tool.setAccessibleDescription(help_text)
    tool.clicked.connect(lambda: clicked())
    return tool
