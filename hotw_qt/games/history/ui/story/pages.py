"""The score sheet, the areas and the empires, as pages."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox

from hotw_qt.core.game import AnyView
from hotw_qt.core.seats import Setup
from hotw_qt.games.history.story.details import HistoryStory
from hotw_qt.games.history.ui.story.area_bands import AreaBands
from hotw_qt.games.history.ui.story.empire_lives import EmpireLives
from hotw_qt.games.history.ui.story.score_sheet import ScoreSheetPage
from hotw_qt.ui.charts.page import DrawingPage, StoryPage


class AreasPage(DrawingPage):
    follows_seat = False

    def __init__(self, story: HistoryStory, setup: Setup) -> None:
        super().__init__("Areas")
        self.show_drawing(AreaBands(story, setup))


class EmpiresPage(DrawingPage):
    def __init__(self, story: HistoryStory, setup: Setup, emblems: Mapping[str, str]) -> None:
        super().__init__("Empires")
        self._story, self._setup, self._emblems, self._seat = story, setup, emblems, 0
        self.everybody = QCheckBox("Show every player’s major empires")
        self.everybody.toggled.connect(lambda: self.show_seat(self._seat))
        self.column.insertWidget(1, self.everybody)

    def show_seat(self, seat: int) -> None:
        self._seat, whose = seat, None if self.everybody.isChecked() else seat
        self.show_drawing(EmpireLives(self._story, self._setup, self._emblems, whose))


def story_pages(story: HistoryStory, view: AnyView, emblems: Mapping[str, str]) -> list[StoryPage]:
    """They have nothing to show until a turn has ended."""
    if not story.turns:
        return []
    return [
        ScoreSheetPage(story, view),
        AreasPage(story, view.setup),
        EmpiresPage(story, view.setup, emblems),
    ]
