"""The story on the closing screen: the chances to win, and the review in a few lines."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.core.story.review import Mistake, Review, Share
from hotw_qt.core.wording import signed
from hotw_qt.ui.charts.chances import TITLE, chances_chart
from hotw_qt.ui.charts.chart import usual_focus
from hotw_qt.ui.charts.key import Key
from hotw_qt.ui.charts.line_plot import LinePlot
from hotw_qt.ui.features.story.comparison import verdict
from hotw_qt.ui.features.story.decisions import heading_for, when
from hotw_qt.ui.features.story.sharing import share_button
from hotw_qt.ui.features.story.waiting import Waiting
from hotw_qt.ui.features.story.window import StoryWindow
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.lettering import ShortLabel
from hotw_qt.ui.widgets.text import button, label, literal, tooltip
from hotw_qt.ui.window.context import IN_FRONT, GameContext
from hotw_qt.ui.window.storytelling import FAILURE, Storytelling

_MOST_LINKS = 3


class ClosingChances(QWidget):
    """A click opens the story at that turn."""

    def __init__(self, game: GameContext) -> None:
        super().__init__()
        self._view, self._telling = game.screen.charts().titled(game.session.present), game.part(Storytelling)
        self.plot, self._key, self._chart = LinePlot(game.screen.charts()), Key(), QWidget()
        self.plot.setSizePolicy(
            QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored
        )  # rather than scroll
        self.plot.flag_picked.connect(lambda index: game.part(StoryWindow).show_turning_point(index))
        self.plot.sought.connect(lambda entry: game.part(StoryWindow).show_turn_ending(entry))
        self.plot.turn_picked.connect(lambda _, end: game.part(StoryWindow).show_turn_ending(end))
        column = QVBoxLayout(self._chart)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(self.plot, 1)
        column.addWidget(self._key)
        column.addWidget(
            ShortLabel("The numbers mark the turning points. Click one to see what happened.", "muted")
        )
        self._stack = QStackedLayout(self)
        self._stack.addWidget(Waiting(self._telling))
        self._stack.addWidget(self._chart)
        self.setAccessibleName(TITLE)
        self.setProperty(IN_FRONT, True)
        self._telling.changed.connect(self._refresh)
        self._telling.catch_up()
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(280, 200)

    def _refresh(self) -> None:
        if (story := self._telling.story) is not None and not self._telling.is_busy:
            self.plot.show_chart(chances_chart(story, self._view, focus=usual_focus(self._view)))
            self._key.show_items(self.plot.key_items())
            self._stack.setCurrentWidget(self._chart)


class ClosingReview(QFrame):
    def __init__(self, game: GameContext) -> None:
        super().__init__()
        self._game, self._telling = game, game.part(Storytelling)
        self.setProperty("role", "card")
        self.setAccessibleName("The review")
        self.summary, self._heading = label(wrap=True), ShortLabel(role="caption")
        self.links: list[QPushButton] = []
        self.in_full = _small(button("The review in full", lambda: game.part(StoryWindow).show_review()))
        self._row = QHBoxLayout()
        self._row.addWidget(self._heading, 1)
        self._row.addWidget(self.in_full)
        self._row.addWidget(_small(share_button(game)))
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 4, 9, 5)
        column.setSpacing(2)
        column.addWidget(self.summary)
        column.addLayout(self._row)
        self._telling.changed.connect(self._refresh)
        self._telling.catch_up()
        self._refresh()

    def _refresh(self) -> None:
        story = self._telling.story
        self.in_full.setHidden(self._telling.has_failed)
        if story is None or not story.reviews:
            self.summary.setText(FAILURE if self._telling.has_failed else "Going over the game…")
            return
        view = self._game.screen.charts().titled(self._game.session.present)
        review = story.reviews[usual_focus(view)]
        self.summary.setText(verdict(story, view, review.seat))
        self._heading.setText(heading_for(review))
        for link in self.links:
            link.hide()
            link.deleteLater()
        self.links = [self._link(review, mistake) for mistake in review.mistakes[:_MOST_LINKS]]
        if not self.links and review.weakest_turns:
            self._heading.setText("Weakest turns")
            self.links = [self._turn_link(each) for each in review.weakest_turns]
        for position, link in enumerate(self.links, start=1):
            self._row.insertWidget(position, link)

    def _link(self, review: Review, mistake: Mistake) -> QPushButton:
        link = _small(button(when(mistake), partial(self._show_decision, review, mistake)))
        link.setIcon(icon("map-pin", "accent"))
        link.setAccessibleDescription(f"{mistake.made}. Better: {mistake.better}.")
        link.setToolTip(tooltip(link.accessibleDescription()))
        return link

    def _turn_link(self, share: Share) -> QPushButton:
        link = _small(button(literal(f"{share.title} · {signed(share.points)}"), partial(self._watch, share)))
        link.setIcon(icon("play-fill", "brass"))
        link.setToolTip(f"Watch this turn of {share.period}")
        return link

    def _watch(self, share: Share) -> None:
        if share.turn:
            self._game.part(StoryWindow).watch(*share.turn)

    def _show_decision(self, review: Review, mistake: Mistake) -> None:
        self._game.part(StoryWindow).show_decision(review, mistake)


def _small(link: QPushButton) -> QPushButton:
    link.setStyleSheet("padding: 1px 8px; min-height: 18px")
    return link
