"""A move's cost, for the foot of whatever makes the move."""

from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from hotw_qt.games.pax.engine.costs import Cost
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.ui.cost_text import alarm, cost_in_full, cost_line, starts_the_great_war, troubles
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.widgets.text import LabelRole, label, tooltip
from rules_db.wording import uncapitalised


def small_label(text: str, role: LabelRole = "", bold: bool = False) -> QLabel:
    made = label(text, role, wrap=True)
    made.setFont(sans(12.5, bold=bold, pixels=True))
    return made


class CostLabel(QWidget):
    def __init__(self, state: State, cost: Cost, *, with_pounds: bool = True, heading: str = "") -> None:
        super().__init__()
        line = cost_line(cost, with_pounds=with_pounds)
        line = f"{heading}: {uncapitalised(line)}" if heading else line
        self._alarm = small_label(alarm(state, cost), "error", bold=True)
        parts = (
            small_label(line, "" if cost.all_tension or cost.points else "muted"),
            small_label(troubles(state, cost), "error"),
            self._alarm,
        )
        self.lines = [part.text() for part in parts if part.text()]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for part in parts:
            if part.text():
                column.addWidget(part)
        self.setToolTip(tooltip(cost_in_full(state, cost)))
        if starts_the_great_war(cost):
            self._blazon()
            theme.watch(self, self._blazon)

    def _blazon(self) -> None:
        colours = theme.colours()
        self._alarm.setStyleSheet(
            f"background: {colours.error}; color: {colours.field}; border-radius: 3px; padding: 2px 4px"
        )
