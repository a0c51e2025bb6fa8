"""The toy game's window parts."""

from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from hotw_qt.ui.charts.declaration import GameCharts
from hotw_qt.ui.widgets.text import button
from hotw_qt.ui.window.game_screen import GameScreen, Message
from hotw_qt.ui.window.placing import Dock
from tests.toy_game import MOVES


class Charms(QLabel):
    def show_view(self, view):
        self.setText(", ".join(filter(None, view.state.charms)))


class ToyScreen(GameScreen):
    usual_players = 3
    email_options = frozenset({"hurry"})
    message_kinds = {"move": "Moves", "whisper": "Whispers"}  # noqa: RUF012

    def __init__(self, session, stage):
        super().__init__(session, stage)
        self.views, self.entries, self.visited = [], [], []
        self.buttons = {move: button(move, lambda move=move: session.submit(move)) for move in MOVES}

    @classmethod
    def charts(cls):
        return GameCharts((), lambda view: [], str)

    def central_widget(self):
        board = QWidget()
        column = QVBoxLayout(board)
        for each in self.buttons.values():
            column.addWidget(each)
        return board

    def docks(self):
        return {Dock("charms", "Charms"): Charms, Dock("spare", "Spare", "left", False): Charms}

    def show_view(self, view):
        self.views.append(view)

    def show_entries(self, entries):
        self.entries += entries

    def messages(self, entry, view):
        if entry.move is None:
            return [Message("The race begins", heading=True)]
        move = Message(f"{view.setup.seats[entry.seat].name}: {entry.move}", place="track", seat=entry.seat)
        return [move, *(Message(note.charm, "whisper") for note in entry.notes)]

    def go_to(self, place):
        self.visited.append(place)

    @classmethod
    def paint_board(cls, painter, target, view, rule_set):
        painter.fillRect(target, view.setup.seats[view.to_act].colour)
