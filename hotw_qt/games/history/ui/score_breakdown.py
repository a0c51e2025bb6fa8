"""A player's points, source by source."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from hotw_qt.core.journal import notes_in
from hotw_qt.games.history.engine import notes, scoring
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import HIDDEN
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.phrases import score_lines
from hotw_qt.ui.widgets.text import label


class ScoreBreakdown(QWidget):
    def __init__(self, rules: Rules, sources: notes.Breakdown, totals: list[tuple[str, int]]) -> None:
        super().__init__()
        self.lines = score_lines(rules, sources) + [(name, "", points) for name, points in totals]
        grid = QGridLayout(self)
        grid.setContentsMargins(9, 2, 9, 4)
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(12)
        for row, (name, standing, points) in enumerate(self.lines):
            cells = (label(name), label(standing, "muted"), label(str(points)))
            cells[2].setAlignment(Qt.AlignmentFlag.AlignRight)
            for column, cell in enumerate(cells):
                cell.setStyleSheet("font-weight: bold" if row >= len(self.lines) - len(totals) else "")
                grid.addWidget(cell, row, column)
        grid.setColumnStretch(1, 1)


def of_turn(rules: Rules, note: notes.Scored) -> ScoreBreakdown:
    """From the note of a turn's end."""
    totals = [(f"Epoch {roman(note.epoch)}", note.points), ("Score", note.total)]
    return ScoreBreakdown(rules, note.sources, totals)


def of_player(view: HistoryView, player: int) -> ScoreBreakdown:
    """What was banked this epoch, or else what the holdings are worth as they stand."""
    state = view.state
    banked = (note for note in reversed(notes_in(view.journal, notes.Scored)) if note.player == player)
    if state.finished >> player & 1 and (note := next(banked, None)):
        sources, totals = note.sources, [(f"Epoch {roman(note.epoch)}", note.points)]
    else:
        sources = scoring.breakdown(state, player)
        totals = [("As things stand", scoring.holdings(state, player)), ("Banked", state.banked[player])]
    if state.pre_eminence[player] and HIDDEN not in state.pre_eminence[player]:
        totals.append(("Pre-eminence, at the end", sum(state.pre_eminence[player])))
    return ScoreBreakdown(state.rules, sources, [*totals, ("Score", scoring.shown_score(state, player))])
