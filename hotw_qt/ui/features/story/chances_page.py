"""The first page: chances to win, the turning points, and the map before and after any of them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout

from hotw_qt.core.game import AnyView
from hotw_qt.core.past import DamagedJournalError
from hotw_qt.core.story.story import AnyStory, Stake
from hotw_qt.core.teams import team_name
from hotw_qt.ui.charts.chances import TITLE, chances_chart, flags
from hotw_qt.ui.charts.declaration import Mark, caption
from hotw_qt.ui.charts.files import chart_bytes
from hotw_qt.ui.charts.flag_list import FlagList
from hotw_qt.ui.charts.inks import seat_inks
from hotw_qt.ui.charts.key import Item, Key
from hotw_qt.ui.charts.line_plot import LinePlot
from hotw_qt.ui.charts.page import StoryPage
from hotw_qt.ui.features.story.before_after import BeforeAndAfter, Change
from hotw_qt.ui.features.story.comparison import verdict
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.lettering import ShortLabel
from hotw_qt.ui.widgets.text import button, label

_SHORTEST_COLUMN = 40  # letters


class ChancesPage(StoryPage):
    watched = Signal(int, int)  # the journal entries between which to play

    def __init__(self, story: AnyStory, view: AnyView, screen: MapScreen) -> None:
        super().__init__(TITLE)
        self._story, self._view, self._screen = story, view, screen
        self._span = 0, 0
        self.paragraphs = [label(each, wrap=True) for each in story.paragraphs]
        self.verdict = label(wrap=True)
        self.verdict.setHidden(not story.reviews)
        self.plot, self._key, self.points = LinePlot(screen.charts()), Key(widest=240), FlagList(plays=False)
        self.maps, self.caption = (
            BeforeAndAfter(screen.atlas.terrain.description),
            ShortLabel(role="subheading"),
        )
        self.watch = button("Watch it", lambda: self.watched.emit(*self._span))
        self.watch.setIcon(icon("play-fill", "brass"))
        self.watch.setToolTip("Play these moves on the game’s own map")
        self.points.show_flags(flags(story), seat_inks(view.setup))
        self._key.show_items(_players_key(view))
        self.points.picked.connect(self.show_point)
        self.plot.flag_picked.connect(self.show_point)
        self.plot.sought.connect(self.show_turn_ending)
        self.plot.turn_picked.connect(lambda _, end: self.show_turn_ending(end))
        self._lay_out()

    def _lay_out(self) -> None:
        heading = QHBoxLayout()
        heading.addWidget(self.caption, 1)
        heading.addWidget(self.watch)
        left, right = QVBoxLayout(), QVBoxLayout()
        left.setSpacing(4)
        left.addWidget(self.plot, 6)
        left.addWidget(self._key)
        left.addLayout(heading)
        left.addWidget(self.maps, 5)
        right.addWidget(
            label(
                "Turning points"
                if self._story.turning_points
                else "No turning point" + " yet" * (not self._story.is_over),
                "heading",
            )
        )
        right.addWidget(self.points, 1)
        right.addWidget(label(self._story.caveat, "small", wrap=True))
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(12)
        words = QVBoxLayout()
        words.setSpacing(6 * (len(self.paragraphs) > 1))
        columns = QHBoxLayout()  # side by side, since the chart and the maps need the height
        columns.setSpacing(6)
        for paragraph in self.paragraphs:
            paragraph.setAlignment(Qt.AlignmentFlag.AlignTop)
            if self.paragraphs[1:]:
                paragraph.setProperty("role", "card")
                paragraph.setMargin(5)
            columns.addWidget(paragraph, len(paragraph.text()) + _SHORTEST_COLUMN)
        words.addLayout(columns)
        words.addWidget(self.verdict)
        grid.addLayout(words, 0, 0, 1, 2)
        grid.addLayout(left, 1, 0)
        grid.addLayout(right, 1, 1)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, 5)
        grid.setColumnStretch(1, 2)

    def show_seat(self, seat: int) -> None:
        """It opens at the turning point that mattered most to them."""
        story = self._story
        self.verdict.setText(verdict(story, self._view, seat) if story.reviews else "")
        self.plot.show_chart(chances_chart(story, self._view, focus=seat))
        chances = [story.opening.chances[seat], *(turn.standing.chances[seat] for turn in story.turns)]
        sign = 1 if seat in story.winners else -1
        swings = [
            sign * (chances[point.turn + 1] - chances[point.first_turn]) for point in story.turning_points
        ]
        if swings:
            self.show_point(swings.index(max(swings)))
        elif story.turns:
            self.show_turn_ending(story.turns[-1].after)
        else:
            self.caption.setText("No turn has ended yet.")
        self.watch.setVisible(bool(story.turns))

    def show_point(self, index: int) -> None:
        point = self._story.turning_points[index]
        self.points.select(index)
        self._show(f"{index + 1}. {point.text}", point.before, point.after, point.places, point.stakes)
        self._span = point.deed
        self.plot.show_replay_at(self._story.turns[point.turn].after)

    def show_turn_ending(self, entry: int) -> None:
        if turn := next((turn for turn in self._story.turns if turn.after >= entry), None):
            self.points.select(None)
            words = caption(Mark(turn.after, turn.period.name, turn.title, turn.seat), self._view.setup)
            self._show(words, turn.before, turn.after)

    def to_bytes(self, suffix: str) -> bytes:
        assert self.plot.chart is not None
        return chart_bytes(self.plot.chart, self.plot.charts, suffix)

    def _show(
        self, words: str, start: int, end: int, places: Sequence[str] = (), stakes: Sequence[Stake] = ()
    ) -> None:
        self._span = start, end
        self.plot.show_replay_at(end)
        try:
            change = Change.between(type(self._screen), self._view, start, end, places, stakes)
        except DamagedJournalError as error:
            change, words = None, str(error)
        self.caption.setText(words)
        self.maps.show_change(change)


def _players_key(view: AnyView) -> list[Item]:
    """It serves the maps too, where team mates keep their own colours."""
    inks, seats = seat_inks(view.setup), view.setup.seats
    return [
        Item(inks[seat], f"{team_name(view.teams, seat)}: " * view.has_teams + seats[seat].name)
        for team in view.teams
        for seat in team
    ]
