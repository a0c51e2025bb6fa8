"""The advisor's suggestions as ranked cards, each with its reason and a button that makes the move."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from hotw_qt.core.wording import ordinal
from hotw_qt.ui.theme.fonts import serif
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import button, label, tooltip


class Figure(NamedTuple):
    heading: str
    text: str
    meaning: str


class Suggestion(NamedTuple):
    move: Any
    title: str
    reason: str
    rank: str = ""  # how it compares: "2.0 worse", and why
    place: str = ""  # where the pin goes
    quotation: str = ""  # a card's own text
    verb: str = "Do it"
    figures: Sequence[Figure] = ()  # the last is the total


class SuggestionCard(QFrame):
    def __init__(self, mark: str, suggestion: Suggestion, is_best: bool) -> None:
        super().__init__()
        self.suggestion = suggestion
        self.setProperty("role", "card")
        self.setAccessibleName(suggestion.title)
        figures = ", ".join(f"{each.heading} {each.text}" for each in suggestion.figures)
        self.setAccessibleDescription(" ".join(filter(None, (suggestion.rank, suggestion.reason, figures))))
        self.title = label(f"{mark} {suggestion.title}", wrap=True)
        self.title.setFont(serif(14, bold=True, pixels=True))
        self.title.setToolTip(tooltip(suggestion.quotation))
        self.pin = QToolButton()
        self.pin.setIcon(icon("map-pin", "accent"))
        self.pin.setToolTip("Show it on the map")
        self.pin.setAccessibleName(f"Show on the map: {suggestion.title}")
        self.pin.setStyleSheet("padding: 1px")
        self.do = button(suggestion.verb, primary=is_best)
        self.do.setAccessibleName(f"{suggestion.verb}: {suggestion.title}")
        self.do.setToolTip("Or press A" if is_best else "")
        self.do.setStyleSheet("padding: 1px 7px; min-width: 0; min-height: 18px")
        self.do.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the card goes with the click
        row = QHBoxLayout()
        row.setSpacing(2)
        row.addWidget(self.title, 1)
        row.addWidget(self.pin)
        row.addWidget(self.do)
        column = QVBoxLayout(self)
        column.setContentsMargins(7, 4, 5, 4)
        column.setSpacing(1)
        column.addLayout(row)
        if suggestion.rank:
            column.addWidget(label(suggestion.rank, "caption", wrap=True))
        column.addWidget(label(suggestion.reason, wrap=True))
        column.addLayout(_table_of(suggestion.figures))
        self.pin.setVisible(bool(suggestion.place))


def _table_of(figures: Sequence[Figure]) -> QGridLayout:
    table = QGridLayout()
    table.setHorizontalSpacing(4)
    table.setVerticalSpacing(0)
    for column, figure in enumerate(figures):
        heading, text = label(figure.heading, "muted"), label(figure.text)
        heading.setStyleSheet("QLabel { font-size: 11px }")
        if figure is figures[-1]:
            text.setStyleSheet("QLabel { font-weight: bold }")
        for row, cell in enumerate((heading, text)):
            cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
            cell.setToolTip(tooltip(figure.meaning))
            table.addWidget(cell, row, column)
    return table


class SuggestionList(QWidget):
    """Put it in a scroll area."""

    chosen = Signal(object)  # a Suggestion
    pinned = Signal(object)

    def __init__(self, is_advice: bool = True) -> None:
        """Advice is marked "1st", "2nd"… as it is on the map. Any other list is only numbered."""
        super().__init__()
        self._is_advice = is_advice
        self.cards: list[SuggestionCard] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(5)

    def show_suggestions(self, suggestions: Sequence[Suggestion]) -> None:
        if list(suggestions) == [card.suggestion for card in self.cards]:
            return
        for card in self.cards:
            card.hide()
            card.deleteLater()
        self.cards = [
            SuggestionCard(
                f"{ordinal(number)}:" if self._is_advice else f"{number}.",
                each,
                self._is_advice and number == 1,
            )
            for number, each in enumerate(suggestions, start=1)
        ]
        for card in self.cards:
            card.do.clicked.connect(lambda _=False, each=card.suggestion: self.chosen.emit(each))
            card.pin.clicked.connect(lambda _=False, each=card.suggestion: self.pinned.emit(each))
            self._column.addWidget(card)
