"""The story's window. It only assembles the pages, and says whose story they tell."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QDialog, QHBoxLayout, QPushButton, QStackedWidget, QVBoxLayout

from hotw_qt.core.story.review import Mistake, Review
from hotw_qt.core.story.story import AnyStory
from hotw_qt.core.tasks import spawn
from hotw_qt.ui.charts.chart import usual_focus
from hotw_qt.ui.charts.inks import seat_inks
from hotw_qt.ui.charts.page import StoryPage
from hotw_qt.ui.features.charts.docks import HistoryDock, SummaryDock
from hotw_qt.ui.features.replay import opening
from hotw_qt.ui.features.story.chances_page import ChancesPage
from hotw_qt.ui.features.story.charts_page import ChartsPage
from hotw_qt.ui.features.story.decisions import DecisionMarks
from hotw_qt.ui.features.story.review_page import ReviewPage
from hotw_qt.ui.features.story.sharing import share_button
from hotw_qt.ui.features.story.waiting import Waiting
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.widgets.reports.exporting import export
from hotw_qt.ui.widgets.text import button, literal, tab_bar
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.storytelling import Storytelling

_HOLD = "story"
_NAME_WIDTH = 120
_PAGE_KEYS = {"Ctrl+Tab": 1, "Ctrl+PgDown": 1, "Ctrl+Shift+Tab": -1, "Ctrl+PgUp": -1}


class StoryWindow(QDialog):
    """It lies over the game, and play waits for it. It goes with the session, so a hand-over drops it."""

    def __init__(self, game: GameContext) -> None:
        super().__init__(game.app.widget, Qt.WindowType.Window)
        self._game, self._telling = game, game.part(Storytelling)
        self._story: AnyStory | None = None
        self._when_told: Callable[[], object] | None = None
        self._seats_shown: dict[StoryPage, int] = {}
        self.pages: list[StoryPage] = []
        self.tabs, self._stack, self.waiting = tab_bar([], "Pages"), QStackedWidget(), Waiting(self._telling)
        self.player = QComboBox()
        self.player.setAccessibleName("Whose story")
        self.player.setToolTip("Whose story")
        self.player.setFixedWidth(_NAME_WIDTH + 60)
        self.export_button = button("Export…", self._export)
        self.share_button = share_button(game)
        self.leaves_for_title = False  # as it closes, if the game was opened only to be read
        self._is_away = False  # it has made way for a replay
        self._lay_out()
        self.setWindowTitle("The story of the game")
        self.setModal(True)
        self.tabs.currentChanged.connect(self._show_page)
        self.player.activated.connect(self._show_page)
        self._telling.changed.connect(self._refresh)
        game.docking.docks[opening.DOCK].visibilityChanged.connect(self._return_from_replay)
        game.session.closed.connect(self.close)
        game.session.closed.connect(self.deleteLater)

    def _lay_out(self) -> None:
        self._stack.addWidget(self.waiting)
        head = QHBoxLayout()
        head.setContentsMargins(6, 5, 9, 0)
        head.addWidget(self.tabs, 1)
        for control in (self.player, self.export_button, self.share_button, button("Close", self.close)):
            head.addWidget(control)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(head)
        column.addWidget(self._stack, 1)
        for keys, step in _PAGE_KEYS.items():
            QShortcut(QKeySequence(keys), self, lambda step=step: self._turn_page(step))

    @property
    def page(self) -> StoryPage | None:
        shown = self._stack.currentWidget()
        return shown if isinstance(shown, StoryPage) else None

    def come_up(self, when_told: Callable[[], object] | None = None) -> None:
        """As large as the game's window."""
        self._when_told, self._is_away = when_told, False
        for page in self.pages:
            if isinstance(page, ChartsPage):  # these change with every move, and not only as a turn ends
                self._seats_shown.pop(page, None)
        self._game.session.pacing.hold(_HOLD)
        self._telling.catch_up()
        self._refresh()
        self.setGeometry(self._game.app.widget.geometry())
        self.show()
        self.tabs.setFocus()

    def show_review(self) -> None:
        self.come_up(lambda: self.tabs.setCurrentIndex(1))

    def show_turning_point(self, index: int) -> None:
        self.come_up(lambda: self._chances_page().show_point(index))

    def show_turn_ending(self, entry: int) -> None:
        self.come_up(lambda: self._chances_page().show_turn_ending(entry))

    def show_decision(self, review: Review, mistake: Mistake) -> None:
        self._make_way()
        self._game.part(DecisionMarks).show(review, mistake, self.show_review)

    def watch(self, start: int, end: int) -> None:
        self._make_way()
        opening.watch(self._game, start, end)

    def reject(self) -> None:
        """Back to where the reader came from."""
        game = self._game
        if self.leaves_for_title and not game.session.is_closed:
            self.leaves_for_title = False
            game.app.show_title()  # first, so that play is never let go
        super().reject()
        if not game.session.is_closed and game.session.is_over:
            game.docking.docks[opening.DOCK].hide()
            game.app.action("standings").trigger()

    def _make_way(self) -> None:
        self._is_away = True
        self.hide()

    def _return_from_replay(self) -> None:
        game = self._game
        if self._is_away and not game.session.is_closed and game.docking.docks[opening.DOCK].isHidden():
            self.come_up()

    def hideEvent(self, event: QHideEvent) -> None:
        if not (event.spontaneous() or self._game.session.is_closed):
            self._game.session.pacing.release(_HOLD)

    def _chances_page(self) -> ChancesPage:
        self.tabs.setCurrentIndex(0)
        assert isinstance(self.page, ChancesPage)
        return self.page

    def _refresh(self) -> None:
        story = None if self._telling.is_busy else self._telling.story
        if story is not self._story and (self.isVisible() or self._game.session.pacing.is_held_by(_HOLD)):
            self._story = story
            self._replace_pages([] if story is None else self._pages_of(story))
        self._show_page()
        if self.pages and self._when_told:
            when_told, self._when_told = self._when_told, None
            when_told()

    def _pages_of(self, story: AnyStory) -> list[StoryPage]:
        session, screen = self._game.session, self._game.screen_as(MapScreen)
        view = screen.charts().titled(session.present)
        chances, history = ChancesPage(story, view, screen), HistoryDock(session, screen.charts())
        pages: list[StoryPage] = [chances]
        if story.reviews:
            pages.append(review := ReviewPage(story, view))
            review.decision_wanted.connect(self.show_decision)
            review.watched.connect(self.watch)
        for watchable in (chances, history):
            watchable.watched.connect(self.watch)
        return [
            *pages,
            *screen.story_pages(story),
            ChartsPage("Game history", history),
            ChartsPage("Bar charts", SummaryDock(session, screen.charts())),
        ]

    def _replace_pages(self, pages: list[StoryPage]) -> None:
        view, old = self._game.session.present, self.pages
        view = self._game.screen.charts().titled(view)
        seat = self.player.currentIndex() if self.player.count() else usual_focus(view)
        self.pages, self._seats_shown = [], {}
        for page in old:
            self.tabs.removeTab(0)
            self._stack.removeWidget(page)
            page.deleteLater()
        self.player.clear()
        for player, ink in zip(view.setup.seats, seat_inks(view.setup), strict=True):
            name = self.player.fontMetrics().elidedText(player.name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
            self.player.addItem(ink.icon(), name)
        self.player.setCurrentIndex(seat)
        for page in pages:
            self._stack.addWidget(page)
            self.tabs.addTab(literal(page.title))
        self.pages = pages

    def _show_page(self) -> None:
        """A page is filled only when it comes to the front."""
        page, seat = self.pages[self.tabs.currentIndex()] if self.pages else None, self.player.currentIndex()
        if page is not None and self._seats_shown.get(page) != seat:
            self._seats_shown[page] = seat
            page.show_seat(seat)
        self._stack.setCurrentWidget(page or self.waiting)
        self.player.setVisible(page is not None and page.follows_seat)
        self.export_button.setVisible(page is not None)
        for each in self.findChildren(QPushButton):  # or Enter on a chart or a list would press one
            each.setAutoDefault(False)

    def _turn_page(self, step: int) -> None:
        if self.pages:
            self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % len(self.pages))

    def _export(self) -> None:
        if (page := self.page) is not None:
            spawn(export(self, f"{self._game.session.name} {page.title}", page.kinds, page.to_bytes))
