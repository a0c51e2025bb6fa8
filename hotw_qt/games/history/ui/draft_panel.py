"""The draft: the drawn empire, who has what, and the buttons to keep it or pass it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from hotw_qt.games.history.engine import draft, moves
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import KEEP_MOVE, Move
from hotw_qt.games.history.engine.scoring import shown_score
from hotw_qt.games.history.ui.empire_card import EmpireCard
from hotw_qt.ui.theme.player_colours import swatch_pixmap
from hotw_qt.ui.widgets.text import LabelRole, button, label, tooltip

_WIDTH = 400
_NAME_WIDTH = 84
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class DraftPanel(QWidget):
    """Made afresh for each draw of the viewer's."""

    chosen = Signal(object)  # a Move

    def __init__(self, view: HistoryView, emblems: dict[str, str]) -> None:
        super().__init__()
        self._view = view
        self.buttons: dict[Move, QPushButton] = {}
        self.card = EmpireCard(emblems)
        self.card.show_empire(view.state.rules, view.state.drawn)
        frame = QFrame()
        frame.setProperty("role", "card")
        framed = QVBoxLayout(frame)
        framed.setContentsMargins(9, 6, 9, 6)
        framed.addWidget(self.card)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 4, 6, 4)
        column.setSpacing(5)
        column.addWidget(frame)
        column.addWidget(label(self._instruction(), wrap=True))
        column.addLayout(self._players())
        column.addSpacing(4)
        column.addLayout(self._empires())
        self.setFixedWidth(_WIDTH)
        self.setAccessibleName("The draft")

    def _instruction(self) -> str:
        legal = self._view.moves()
        if KEEP_MOVE not in legal:
            return "You already have an empire, so you must pass this one."
        return (
            "Keep it, or pass it on." if len(legal) > 1 else "Everyone else has an empire: you must keep it."
        )

    def _players(self) -> QGridLayout:
        view, state = self._view, self._view.state
        grid = _grid(("", "Draws", "Score", "Strength", "From", "To", ""), numbers=(2, 3))
        for row, player in enumerate(state.draft_order, start=1):
            colour = QLabel()
            colour.setPixmap(swatch_pixmap(state.players[player], 16))
            receiver = state.givers.index(player) if player in state.givers else NONE
            grid.addWidget(colour, row, 0)
            grid.addWidget(_short(view.setup.seats[player].name), row, 1)
            grid.addWidget(label(str(shown_score(state, player))), row, 2, _RIGHT)
            grid.addWidget(label(str(state.accumulated[player])), row, 3, _RIGHT)
            if state.givers[player] != NONE:
                grid.addWidget(self._other(player, state.givers[player]), row, 4)
            if receiver != NONE:
                grid.addWidget(self._other(player, receiver), row, 5)
            move = KEEP_MOVE if player == draft.drawer(state) else Move(moves.PASS, state.players[player])
            if move in view.moves():
                grid.addWidget(self._button(move, view.setup.seats[player].name), row, 6)
        grid.setColumnStretch(1, 1)
        return grid

    def _other(self, player: int, other: int) -> QLabel:
        return (
            label("kept", "muted")
            if other == player
            else _short(self._view.setup.seats[other].name, "muted", 68)
        )

    def _button(self, move: Move, name: str) -> QPushButton:
        keeps = move == KEEP_MOVE
        made = self.buttons[move] = button("Keep" if keeps else "Pass", lambda: self.chosen.emit(move), keeps)
        made.setAccessibleName("Keep" if keeps else f"Pass to {name}")
        made.setStyleSheet("padding: 1px 10px; min-width: 34px; min-height: 18px")
        return made

    def _empires(self) -> QGridLayout:
        view, state, rules = self._view, self._view.state, self._view.state.rules
        grid = _grid(("In order of play", "Strength", "Starts in", ""), numbers=(1,))
        for row, index in enumerate(rules.epochs[state.epoch].majors, start=1):
            empire = rules.empires[index]
            lands = " & ".join(rules.board.lands.names[land] for land in empire.start_lands)
            cells = [_short(empire.name, "", 130), label(str(empire.strength)), _short(lands, "muted", 130)]
            if index == state.drawn:
                cells.append(label("drawn"))
            elif index in state.empires:
                cells.append(_short(view.setup.seats[state.empires.index(index)].name, "", 56))
            for column, cell in enumerate(cells):
                cell.setStyleSheet("font-weight: bold" if index == state.drawn else "")
                grid.addWidget(cell, row, column, _RIGHT if column == 1 else Qt.AlignmentFlag.AlignVCenter)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(2, 1)
        return grid


def _grid(headings: tuple[str, ...], numbers: tuple[int, ...]) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(8)
    grid.setVerticalSpacing(2)
    for column, heading in enumerate(headings):
        grid.addWidget(
            label(heading, "caption"), 0, column, _RIGHT if column in numbers else Qt.AlignmentFlag(0)
        )
    return grid


def _short(text: str, role: LabelRole = "", width: int = _NAME_WIDTH) -> QLabel:
    made = label(role=role)
    made.setText(made.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width))
    made.setAccessibleName(text)
    made.setToolTip(tooltip(text) if made.text() != text else "")
    return made
