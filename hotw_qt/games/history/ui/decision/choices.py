"""The decisions that are made with buttons: a draw, and whether to fight in an ocean."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from hotw_qt.core.wording import ordinal, percent
from hotw_qt.games.history.engine.battle import win_chance
from hotw_qt.games.history.engine.forecast import battle_of
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import KEEP_MOVE, Move
from hotw_qt.games.history.ui.phrases import move_text
from hotw_qt.games.history.ui.team_text import present_places
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.lettering import ShortButton
from hotw_qt.ui.widgets.strip import ARROW_STEPS
from hotw_qt.ui.widgets.text import tooltip


class Choices(QWidget):
    """A button for each legal move, made afresh for each decision."""

    chosen = Signal(object)  # a Move

    def __init__(self, view: HistoryView, captions: dict[Move, str], across: int) -> None:
        super().__init__()
        self.buttons: dict[Move, QPushButton] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        for number, (move, caption) in enumerate(captions.items()):
            made = self.buttons[move] = self._button(move, caption)
            made.clicked.connect(lambda _=False, move=move: self.press(move))
            made.setAccessibleName(move_text(view, move))
            made.setToolTip(tooltip(move_text(view, move)))
            if move.target in view.state.players:
                made.setIcon(swatch(view.setup.seats[view.state.players.index(move.target)].colour))
            made.installEventFilter(self)
            grid.addWidget(made, *divmod(number, across))
        self.setFocusProxy(next(iter(self.buttons.values())))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def press(self, move: Move) -> None:
        self.chosen.emit(move)

    def _button(self, move: Move, caption: str) -> QPushButton:
        return ShortButton(caption, primary=move == KEEP_MOVE)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys go round these buttons. Left to Qt, they would wander out of the decision."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in ARROW_STEPS
        ):
            if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                buttons = list(self.buttons.values())
                at = next(index for index, each in enumerate(buttons) if each is watched)
                buttons[(at + ARROW_STEPS[event.key()]) % len(buttons)].setFocus()
            return True
        return False


def draft_choices(view: HistoryView) -> Choices:
    state, legal = view.state, view.moves()
    names = {seat.id: f"To {seat.name}" for seat in view.setup.seats}
    across = 2 if len(legal) < 7 else 3
    places = present_places(view)
    if across == 2 and max(places) > 1:
        for player, place in zip(state.players, places, strict=True):
            names[player] += f", {ordinal(place)}"
    for mate in state.team(view.seat or 0):
        names[state.players[mate]] = f"To {view.setup.seats[mate].name}" + ", mate" * (across == 2)
    choices = Choices(view, {move: names.get(move.target, "Keep") for move in legal}, across)
    for move, made in choices.buttons.items():
        if move != KEEP_MOVE:
            so_far = state.accumulated[state.players.index(move.target)]
            made.setToolTip(tooltip(f"{move_text(view, move)}, whose strength so far is {so_far}"))
    return choices


def ocean_choices(view: HistoryView) -> Choices:
    odds = {move: battle_of(view.state, move) for move in view.moves()}
    captions = {
        move: move_text(view, move) + (f" ({percent(win_chance(battle))})" if battle else "")
        for move, battle in odds.items()
    }
    return Choices(view, captions, 1)
