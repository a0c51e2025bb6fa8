"""The card that introduces an empire as its turn begins."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import listed
from hotw_qt.games.history.ui.encyclopedia_entries import Entry
from hotw_qt.ui.theme.emblems import emblem
from hotw_qt.ui.theme.fonts import serif
from hotw_qt.ui.widgets.text import label


class EmpireScreen(QWidget):
    def __init__(self, view: HistoryView, entry: Entry, empire: int, player: int) -> None:
        super().__init__()
        rules = view.state.rules
        homeland = listed([rules.board.lands.names[land] for land in rules.empires[empire].start_lands])
        picture = QLabel()
        picture.setPixmap(emblem(entry.emblem, 84))
        story = label(entry.summary, wrap=True)
        story.setFont(serif(14, italic=True, pixels=True))
        facts = " · ".join(filter(None, (entry.dates, homeland, f"led by {view.setup.seats[player].name}")))
        grid = QGridLayout(self)
        grid.setContentsMargins(6, 2, 6, 4)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(1)
        grid.addWidget(picture, 0, 0, 3, 1, Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(label(entry.name, "title", wrap=True), 0, 1)
        grid.addWidget(label(facts, "caption", wrap=True), 1, 1)
        grid.addWidget(story, 2, 1)
        grid.setColumnStretch(1, 1)
        self.setFixedWidth(430)
        self.setAccessibleName(entry.name)
