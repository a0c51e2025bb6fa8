"""The winner, the standings, and whatever the features offer once a game is over."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.core.game import AnyView
from hotw_qt.ui.theme.icons import icon, swatch
from hotw_qt.ui.widgets.text import button, label
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.game_screen import GameScreen

_BRIEF = 26  # letters: a detail as short as this goes beside the name


class ClosingScreen(QWidget):
    def __init__(self, game: GameContext) -> None:
        super().__init__()
        view, parts = game.session.present, game.closing_parts()
        self.verdict = label(_verdict(view), "title", wrap=True)
        body = QHBoxLayout()
        body.addWidget(_scrolling(self._standings(game.screen, view)))
        for widget in parts.beside:
            body.addWidget(widget, 1)
        buttons = QHBoxLayout()
        buttons.addStretch()
        for action in parts.actions:
            buttons.addWidget(button(action.iconText(), action.trigger, action.objectName() == "new-game"))
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 0, 9, 4)
        column.setSpacing(6)
        column.addWidget(self.verdict)
        column.addLayout(body, 1)
        for widget in parts.beneath:
            column.addWidget(widget)
        column.addLayout(buttons)

    def _standings(self, screen: GameScreen, view: AnyView) -> QFrame:
        card = QFrame()
        card.setProperty("role", "card")
        card.setAccessibleName("Standings")
        grid = QGridLayout(card)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(1)
        grid.setColumnStretch(3, 1)
        winners = view.game.winners(view.state)
        standings = screen.standings(view)
        is_brief = all(len(standing.detail) <= _BRIEF for standing in standings)
        for place, standing in enumerate(standings):
            seat, row = view.setup.seats[standing.seat], 2 * place
            rank, disc = label(str(place + 1), "muted"), QLabel()
            if standing.seat in winners:
                rank.setPixmap(icon("crown-fill", "brass").pixmap(QSize(20, 20), self.devicePixelRatioF()))
                rank.setAccessibleName("Winner")
            disc.setPixmap(swatch(seat.colour).pixmap(QSize(18, 18), self.devicePixelRatioF()))
            grid.addWidget(rank, row, 0, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(disc, row, 1)
            grid.addWidget(label(seat.name, "heading"), row, 2)
            grid.addWidget(label(str(standing.score), "heading"), row, 4, Qt.AlignmentFlag.AlignRight)
            if standing.detail:
                beside, below = (row, 3, 1, 1), (row + 1, 2, 1, 3)
                grid.addWidget(label(standing.detail, "muted", wrap=True), *(beside if is_brief else below))
            grid.setRowMinimumHeight(row, 36 if is_brief else 0)
        grid.setRowStretch(grid.rowCount(), 1)
        return card


def _scrolling(card: QFrame) -> QScrollArea:
    """So that long standings never push the buttons out of sight."""
    scroller = QScrollArea()
    scroller.setFrameShape(QFrame.Shape.NoFrame)
    scroller.setWidgetResizable(True)
    scroller.setWidget(card)
    scroller.setFixedWidth(380)
    scroller.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
    scroller.setMinimumHeight(200)
    return scroller


def _verdict(view: AnyView) -> str:
    names = [view.setup.seats[seat].name for seat in view.game.winners(view.state)]
    if len(names) > 1:
        return f"{', '.join(names[:-1])} and {names[-1]} share the victory"
    return f"{names[0]} wins" if names else "Nobody wins"
