"""The buttons of a face-up draft: an empire to take, or one to bid for."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSpinBox

from hotw_qt.games.history.engine import open_draft
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.ui.cards.of_empires import ability_lines
from hotw_qt.games.history.ui.decision.choices import Choices
from hotw_qt.games.history.ui.phrases import navigation_text, start_text
from hotw_qt.games.history.ui.team_text import called, is_mate
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.lettering import ShortButton, ShortLabel
from hotw_qt.ui.widgets.text import tooltip

_ACROSS = 2
_POINTING = {QEvent.Type.Enter, QEvent.Type.KeyRelease}  # not the focus, which a button is given unasked


class EmpireChoices(Choices):
    """A button for each empire that the viewer can have, under its cheapest move."""

    pointed = Signal(object)  # an empire, or None

    def __init__(self, view: HistoryView) -> None:
        state, rules, cheapest = view.state, view.state.rules, dict[int, Move]()
        for move in view.moves():
            cheapest.setdefault(open_draft.terms(state, move)[0], move)
        super().__init__(view, {move: rules.empires[e].name for e, move in cheapest.items()}, _ACROSS)
        self.by_empire = {empire: self.buttons[move] for empire, move in cheapest.items()}
        for index, made in self.by_empire.items():
            empire = rules.empires[index]
            lines = [f"{empire.name}, strength {empire.strength}", start_text(rules, empire)]
            lines += [navigation_text(rules, empire), *ability_lines(rules, empire)]
            if (holder := open_draft.claimant(state, index)) != NONE:
                made.setIcon(swatch(view.setup.seats[holder].colour))
                lines.append(f"{called(view, holder)} has bid {state.bids[holder]}")
            made.setToolTip(tooltip("\n".join(lines)))
            made.setAccessibleDescription(". ".join(lines))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _POINTING and self.isVisible():
            self.pointed.emit(next((e for e, made in self.by_empire.items() if made is watched), None))
        elif event.type() == QEvent.Type.Leave:
            self.pointed.emit(next((e for e, made in self.by_empire.items() if made.isChecked()), None))
        return super().eventFilter(watched, event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.pointed.emit(None)


class BidChoices(EmpireChoices):
    """An empire's button only chooses it. The bid is then set, and made with a button of its own."""

    def __init__(self, view: HistoryView) -> None:
        super().__init__(view)
        self._view, self._state, self._empire = view, view.state, NONE
        self.warning = ShortLabel(role="prompt")
        self.points, self.bid = _BidBox(), ShortButton("Bid", primary=True)
        self.points.setAccessibleName("Points to bid")
        self.points.setMaximum(open_draft.most_bid(view.state, view.seat or 0))
        self.points.valueChanged.connect(self._show_bid)
        self.points.entered.connect(self.bid.click)
        self.bid.clicked.connect(lambda: self.chosen.emit(self._move()))
        for made in self.by_empire.values():
            made.setCheckable(True)
        row, grid = QHBoxLayout(), self.layout()
        row.addWidget(self.points)
        row.addWidget(self.bid, 1)
        assert isinstance(grid, QGridLayout)
        grid.addLayout(row, grid.rowCount(), 0, 1, _ACROSS)
        grid.addWidget(self.warning, grid.rowCount(), 0, 1, _ACROSS)
        self.warning.hide()
        for control in (self.points, self.bid):
            control.setEnabled(False)

    def press(self, move: Move) -> None:
        self._empire, least = open_draft.terms(self._state, move)
        for empire, made in self.by_empire.items():
            made.setChecked(empire == self._empire)
        for control in (self.points, self.bid):
            control.setEnabled(True)
        holder = open_draft.claimant(self._state, self._empire)
        if outbids_mate := is_mate(self._view, holder):
            self.warning.setText(f"This outbids {called(self._view, holder)}.")
        self.warning.setVisible(outbids_mate)
        self.points.setMinimum(least)
        self.points.setValue(least)
        self._show_bid()
        self.points.setFocus()
        self.points.selectAll()

    def _move(self) -> Move:
        return open_draft.move_for(self._state, self._empire, self.points.value())

    def _show_bid(self) -> None:
        self.bid.set_caption(open_draft.in_words(self._state, self._move()))


class _BidBox(QSpinBox):
    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.hasAcceptableInput():  # or Enter would make a bid other than the one typed
            self.entered.emit()


def face_up_choices(view: HistoryView) -> EmpireChoices:
    return BidChoices(view) if open_draft.is_bidding(view.state) else EmpireChoices(view)
