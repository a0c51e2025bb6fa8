"""The advisor's suggestions as numbered cards, each with its reason and a button that makes the move."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from hotw_qt.ui.theme.fonts import serif
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import button, label


class Suggestion(NamedTuple):
    move: Any
    title: str
    reason: str
    rank: str = ""  # how it compares: "Best", "2 points worse"
    place: str = ""  # where the pin goes
    quotation: str = ""  # a card's own text
    verb: str = "Do it"


class SuggestionCard(QFrame):
    def __init__(self, number: int, suggestion: Suggestion) -> None:
        super().__init__()
        self.suggestion = suggestion
        self.setProperty("role", "card")
        self.setAccessibleName(suggestion.title)
        self.setAccessibleDescription(suggestion.reason)
        title = label(f"{number}. {suggestion.title}", wrap=True)
        title.setFont(serif(15, bold=True, pixels=True))
        self.pin = QToolButton()
        self.pin.setIcon(icon("map-pin", "accent"))
        self.pin.setToolTip("Show it on the map")
        self.pin.setAccessibleName(f"Show on the map: {suggestion.title}")
        self.do = button(suggestion.verb, primary=number == 1)
        self.do.setAccessibleName(f"{suggestion.verb}: {suggestion.title}")
        self.do.setStyleSheet("padding: 1px 10px; min-width: 0; min-height: 18px")
        self.do.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the card goes with the click
        row = QHBoxLayout()
        row.setSpacing(3)
        row.addWidget(label(suggestion.rank, "caption", wrap=True), 1)
        row.addWidget(self.pin)
        row.addWidget(self.do)
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 4, 6, 5)
        column.setSpacing(0)
        column.addWidget(title)
        if suggestion.quotation:
            quotation = label(suggestion.quotation, "muted", wrap=True)
            quotation.setStyleSheet("font-style: italic")
            column.addWidget(quotation)
        column.addWidget(label(suggestion.reason, wrap=True))
        column.addLayout(row)
        self.pin.setVisible(bool(suggestion.place))


class SuggestionList(QWidget):
    """Put it in a scroll area."""

    chosen = Signal(object)  # a Suggestion
    pinned = Signal(object)

    def __init__(self) -> None:
        super().__init__()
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
        self.cards = [SuggestionCard(number, each) for number, each in enumerate(suggestions, start=1)]
        for card in self.cards:
            card.do.clicked.connect(lambda _=False, each=card.suggestion: self.chosen.emit(each))
            card.pin.clicked.connect(lambda _=False, each=card.suggestion: self.pinned.emit(each))
            self._column.addWidget(card)
