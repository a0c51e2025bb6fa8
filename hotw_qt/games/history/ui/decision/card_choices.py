"""The picks of a card that are made with buttons: one of its options, or a player."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout

from hotw_qt.core.wording import ordinal
from hotw_qt.games.history.engine import picks
from hotw_qt.games.history.engine.forecast import forecast, risks_of
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import mask_of, members, union
from hotw_qt.games.history.engine.moves import PICK, Move
from hotw_qt.games.history.engine.state import TARGET, State
from hotw_qt.games.history.ui.decision.choices import Choices
from hotw_qt.games.history.ui.phrases import move_text
from hotw_qt.games.history.ui.place_text import outlook_lines
from hotw_qt.games.history.ui.team_text import present_places
from hotw_qt.ui.widgets.text import label, tooltip


def is_by_buttons(state: State) -> bool:
    return picks.target_table(state) in ("options", "players")


class WrappingButton(QPushButton):
    """For a caption that is a sentence or more."""

    def __init__(self, caption: str) -> None:
        super().__init__(autoDefault=True)
        self.words = label(caption, "small", wrap=True)
        self.words.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(8, 4, 8, 4)
        self._column.addWidget(self.words)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._column.sizeHint()


class CardChoices(Choices):
    pointed = Signal(object)  # the places that a choice concerns, or none

    def __init__(self, view: HistoryView) -> None:
        self._state, self._has_options = view.state, picks.target_table(view.state) == "options"
        legal = [move for move in view.moves() if move.verb == PICK]
        stakes = {move: outlook_lines(view, move) for move in legal}
        if self._has_options:
            captions = {move: "\n".join((move_text(view, move), *stakes[move])) for move in legal}
        else:
            captions = {move: _player_caption(view, move) for move in legal}
        super().__init__(view, captions, 1 if self._has_options else 2)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        for move, made in self.buttons.items():
            in_full = "\n".join((move_text(view, move), *stakes[move]))
            made.setToolTip("" if self._has_options else tooltip(in_full))

    def _button(self, move: Move, caption: str) -> QPushButton:
        return WrappingButton(caption) if self._has_options else super()._button(move, caption)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            move = next(move for move, made in self.buttons.items() if made is watched)
            self.pointed.emit(_places_concerned(self._state, move))
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut, QEvent.Type.Hide):
            self.pointed.emit([])
        return super().eventFilter(watched, event)


def _player_caption(view: HistoryView, move: Move) -> str:
    """With their place, and whether they have had their turn, since a card may then be wasted on them."""
    state, player = view.state, view.state.players.index(move.target)
    place = ordinal(present_places(view)[player])
    return f"{view.setup.seats[player].name}, {place}{', played' * (state.finished >> player & 1)}"


def _places_concerned(state: State, move: Move) -> list[str]:
    """A player's lands; or what an option would strike, or else offer as targets."""
    board = state.rules.board
    if picks.target_table(state) == "players":
        return list(board.lands.ids_in(state.held[state.players.index(move.target)]))
    after = forecast(state, move).after
    if after.phase == TARGET and (table := picks.target_table(after)) in picks.ON_THE_MAP:
        targets = picks.targets(after)
        if table == "areas":
            return list(board.lands.ids_in(union(board.area_lands, targets)))
        return list(picks.names(after).ids_in(targets))
    changed = (land for land in members(board.habitable) if state.armies[land] != after.armies[land])
    return list(board.lands.ids_in(mask_of({*changed, *risks_of(state, move)})))
