"""The Events dock: the viewer's hand, and the cards played this turn."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from hotw_qt.games.history.engine import cards, moves
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.rules import Card, Rules
from hotw_qt.games.history.engine.words import epoch_span
from hotw_qt.ui.theme.fonts import serif
from hotw_qt.ui.widgets.text import button, label, tooltip


class Showing(NamedTuple):
    card: int
    status: str  # why it cannot be played, or how it stands if it has been
    playable: bool = False
    spent: bool = False


def card_terms(card: Card) -> str:
    timing = "before the start" if card.is_before else "while building"
    return f"{epoch_span(card.first_epoch, card.last_epoch)} · {timing}"


class CardFace(QFrame):
    def __init__(self, rules: Rules, card: Card) -> None:
        super().__init__()
        self.card = card
        self.setProperty("role", "card")
        text = card.effect.text(rules)
        self.setAccessibleName(card.name)
        self.setAccessibleDescription(text)
        name = label(card.name, wrap=True)
        name.setFont(serif(15, bold=True, pixels=True))
        self.play: QPushButton = button("Play", primary=True)
        self.play.setAccessibleName(f"Play {card.name}")
        self.play.setStyleSheet("padding: 3px 12px; min-width: 0")
        self.status = label(role="muted", wrap=True)
        self.status.setStyleSheet("font-style: italic; font-size: 13px")
        grid = QGridLayout(self)
        grid.setContentsMargins(9, 5, 7, 6)
        grid.setVerticalSpacing(0)
        grid.addWidget(name, 0, 0)
        self._terms, self._text = label(card_terms(card), "caption", wrap=True), label(text, wrap=True)
        self._text.setStyleSheet("font-size: 13px")
        grid.addWidget(self._terms, 1, 0)
        grid.addWidget(self.play, 0, 1, 2, 1, Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(self._text, 2, 0, 1, 2)
        grid.addWidget(self.status, 3, 0, 1, 2)
        grid.setColumnStretch(0, 1)

    def show_status(self, showing: Showing) -> None:
        self.play.setVisible(showing.playable)
        for line in (self._terms, self._text):
            line.setVisible(not showing.spent)
        self.setToolTip(tooltip(self._text.text()) if showing.spent else "")
        self.status.setText(showing.status)
        self.status.setVisible(bool(showing.status))


class EventsDock(QScrollArea):
    chosen = Signal(object)  # a Move

    def __init__(self, can_act: Callable[[], bool]) -> None:
        super().__init__()
        self._can_act = can_act
        self._shown: list[Showing] | None = None
        self.faces: list[CardFace] = []
        self.remark = label(role="muted", wrap=True)
        sheet = QWidget()
        self._column = QVBoxLayout(sheet)
        self._column.setContentsMargins(6, 6, 6, 6)
        self._column.setSpacing(5)
        self._column.addWidget(self.remark)
        self._column.addStretch()
        self.setWidget(sheet)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("Event cards")

    def show_view(self, view: HistoryView) -> None:
        showings = [*_played(view), *_hand(view, self._can_act())]
        self.remark.setText(_remark(view))
        self.remark.setVisible(bool(self.remark.text()))
        if showings == self._shown:
            return
        rules, spare = view.state.rules, self.faces
        self._shown, self.faces = showings, []
        for row, showing in enumerate(showings):
            card = rules.cards[showing.card]
            face = next((face for face in spare if face.card is card), None) or self._new_face(rules, card)
            spare = [other for other in spare if other is not face]
            self._column.insertWidget(1 + row, face)
            face.show_status(showing)
            self.faces.append(face)
        for face in spare:
            face.setParent(None)  # at once, so that no trace of a hidden hand stays in the dock
            face.deleteLater()

    def _new_face(self, rules: Rules, card: Card) -> CardFace:
        face = CardFace(rules, card)
        face.play.clicked.connect(lambda: self.chosen.emit(Move(moves.PLAY, card.id)))
        return face


def _remark(view: HistoryView) -> str:
    if view.seat is None:
        return "Hands are hidden."
    if not view.state.hands[view.seat]:
        return "You have no cards left."
    return "" if view.state.turn.player == view.seat else "Cards are played in your own turn."


def _played(view: HistoryView) -> list[Showing]:
    state, turn, showings = view.state, view.state.turn, []
    for card in turn.played:
        in_force = card == turn.card or state.rules.cards[card].effect.in_force(state, card)
        who = "Played" if turn.player == view.seat else f"Played by {view.setup.seats[turn.player].name}"
        showings.append(
            Showing(card, f"{who}: {'in force' if in_force else 'finished'}.", spent=not in_force)
        )
    return showings


def _hand(view: HistoryView, can_act: bool) -> list[Showing]:
    """The playable cards first, and the expired ones last."""
    if view.seat is None:
        return []
    state, showings = view.state, []
    for index in state.hands[view.seat]:
        card = state.rules.cards[index]
        playable = can_act and view.refusal(Move(moves.PLAY, card.id)) is None
        if card.last_epoch < state.epoch:
            reason = "Its time has passed."
        elif playable:
            reason = ""
        elif state.turn.player == view.seat:
            reason = cards.play_refusal(state, card.id) or ""
        else:
            reason = "Not yet its epoch." if card.first_epoch > state.epoch else ""
        showings.append(Showing(index, reason, playable, spent=card.last_epoch < state.epoch))

    def precedence(showing: Showing) -> tuple[bool, bool, int]:
        card = state.rules.cards[showing.card]
        return not showing.playable, card.last_epoch < state.epoch, max(card.first_epoch, state.epoch)

    return sorted(showings, key=precedence)
