"""Each person's games and wins, by the skill of their strongest opponent."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from hotw_qt.core.text import isolated
from hotw_qt.storage.player_record.results import PERSON, Result
from hotw_qt.ui.features.player_record.wording import opponent_kind
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import label
from rules_db.wording import counted

_EXPLANATION = "A game counts against its strongest computer player, or against people if it had none."
_CROWN = QSize(34, 34)


class WinsPage(QWidget):
    def __init__(self, results: Sequence[Result], skills: Sequence[str]) -> None:
        super().__init__()
        by_person: dict[str, list[Result]] = {}
        for result in reversed(results):
            by_person.setdefault(result.person, []).append(result)
        shelves = QVBoxLayout()
        for own in by_person.values():
            shelves.addLayout(_heading(own))
            row = QHBoxLayout()
            for kind in _kinds(own, skills):
                row.addWidget(WinsCard(kind, [each for each in own if each.strongest_opponent == kind]), 1)
            shelves.addLayout(row)
            shelves.addSpacing(8)
        shelves.addStretch(1)
        shelves.setContentsMargins(0, 0, 4, 0)
        paper = QWidget()
        paper.setLayout(shelves)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setAccessibleName("Wins")
        scroller.setWidget(paper)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 6, 0, 0)
        column.addWidget(scroller)
        column.addWidget(label(_EXPLANATION, "muted", wrap=True))


class WinsCard(QFrame):
    def __init__(self, kind: str, results: Sequence[Result]) -> None:
        super().__init__()
        wins = [each for each in results if each.is_win]
        title = opponent_kind(kind).capitalize() or "Unknown"
        lines = (
            [_tally(results), f"Best score {max(each.points for each in results)}"]
            if results
            else ["No games yet"]
        )
        if helped := sum(bool(each.advised) for each in wins):
            lines.append(f"{counted(helped, 'win')} with the advisor")
        self.setProperty("role", "card")
        self.setAccessibleName(f"Against {title.lower()}: {'. '.join(lines)}")
        crown = QLabel()
        picture = icon("crown-fill", "brass") if wins else icon("crown", "line")
        crown.setPixmap(picture.pixmap(_CROWN, self.devicePixelRatioF()))
        grid = QGridLayout(self)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.addWidget(crown, 0, 0, 2, 1)
        grid.addWidget(label("Opponents", "caption"), 0, 1)
        grid.addWidget(label(title, "heading"), 1, 1)
        for row, line in enumerate(lines, start=2):
            grid.addWidget(label(line, "" if results and row == 2 else "muted", wrap=True), row, 0, 1, 2)
        grid.setRowStretch(len(lines) + 2, 1)


def _kinds(own: Sequence[Result], skills: Sequence[str]) -> list[str]:
    """A skill that has not been faced is still shown, as something to aim for."""
    faced = {each.strongest_opponent for each in own}
    usual = [*(skill for skill in skills if skill != "random" or skill in faced), PERSON]
    return usual + sorted(faced.difference(usual))


def _heading(own: Sequence[Result]) -> QHBoxLayout:
    row = QHBoxLayout()
    row.addWidget(label(isolated(own[0].name), "heading"))
    row.addSpacing(6)
    row.addWidget(label(_tally(own), "muted"), 1)
    return row


def _tally(results: Sequence[Result]) -> str:
    return f"{counted(sum(each.is_win for each in results), 'win')} in {counted(len(results), 'game')}"
