"""Why a player finished where they did, and their costliest decisions."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from hotw_qt.core.game import AnyView
from hotw_qt.core.story.review import OWN
from hotw_qt.core.story.story import AnyStory
from hotw_qt.core.story.text import weakest_turns_line
from hotw_qt.ui.charts.chart import signed_text
from hotw_qt.ui.charts.drawing_view import DrawingView
from hotw_qt.ui.charts.files import drawing_bytes
from hotw_qt.ui.charts.page import StoryPage
from hotw_qt.ui.features.advisor.suggestions import Suggestion, SuggestionList
from hotw_qt.ui.features.story.breakdown import Breakdown
from hotw_qt.ui.features.story.comparison import best_rival
from hotw_qt.ui.features.story.decisions import heading_for, when
from hotw_qt.ui.features.story.waterfall import Waterfall
from hotw_qt.ui.widgets.panel import Scroller
from hotw_qt.ui.widgets.text import label, tab_bar

_JUDGING = (
    "The advisor judges each decision by what its player could see, and lists only those that cost several "
    "points. Many small choices can add up to more."
)


class ReviewPage(StoryPage):
    decision_wanted = Signal(object, object)  # a Review, and one of its Mistakes
    watched = Signal(int, int)  # the journal entries between which to play

    def __init__(self, story: AnyStory, view: AnyView) -> None:
        super().__init__("Review")
        self._story, self._reviews, self._view, self._seat = story, story.reviews, view, 0
        self._rival: int | None = None
        self.against = tab_bar(["Against the average", ""], "Compared with whom")
        self.against.currentChanged.connect(lambda: self.show_seat(self._seat))
        self.summary, self._heading = label(wrap=True), label(role="heading", wrap=True)
        self.waterfall, self.mistakes = DrawingView(), SuggestionList(is_advice=False)
        self.mistakes.chosen.connect(
            lambda each: self.decision_wanted.emit(self._reviews[self._seat], each.move)
        )
        self._step = next((at for at, part in enumerate(story.reviews[0].parts) if part.id == OWN), 0)
        self._step_heading, self.breakdown = label(role="heading", wrap=True), Breakdown()
        self.weakest = label(wrap=True)
        self.waterfall.row_picked.connect(self._pick_step)
        self.breakdown.watched.connect(self.watched)
        aside = QWidget()
        column = QVBoxLayout(aside)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._step_heading)
        column.addWidget(label("Click any step of the chart to split it here.", "muted", wrap=True))
        column.addWidget(self.breakdown)
        for widget in (self._heading, self.weakest, self.mistakes, label(_JUDGING, "muted", wrap=True)):
            column.addWidget(widget)
            if not story.reviews[0].is_judged:
                widget.hide()
        column.addStretch()
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(12)
        grid.addWidget(self.summary, 0, 0, 1, 2)
        grid.addWidget(self.against, 1, 0)
        grid.addWidget(Scroller(self.waterfall), 2, 0)
        grid.addWidget(Scroller(aside), 1, 1, 2, 1)
        grid.setRowStretch(2, 1)
        grid.setColumnStretch(0, 5)
        grid.setColumnStretch(1, 2)

    def show_seat(self, seat: int) -> None:
        self._seat, review = seat, self._reviews[seat]
        rival = best_rival(self._story, self._view, seat)
        self.against.setTabText(1, f"Against the {'winner' if rival in self._story.winners else 'runner-up'}")
        self._rival = rival if self.against.currentIndex() else None
        waterfall = Waterfall(self._story, self._view, seat, self._rival)
        self.summary.setText(waterfall.remark)
        self.waterfall.show_drawing(waterfall)
        self._pick_step(self._step)
        self._heading.setText(heading_for(review))
        self.weakest.setText(weakest_turns_line(review))
        self.weakest.setVisible(bool(review.weakest_turns))
        self.mistakes.show_suggestions(
            [
                Suggestion(each, each.made, f"Better: {each.better}. {each.reason}", when(each), verb="Show")
                for each in review.mistakes
            ]
        )

    def _pick_step(self, step: int) -> None:
        parts = self._reviews[self._seat].parts
        if step >= len(parts):  # the final score
            return
        self._step, shares = step, parts[step].shares
        if self._rival is not None:
            pairs = zip(shares, self._reviews[self._rival].parts[step].shares, strict=True)
            shares = tuple(replace(own, points=own.points - theirs.points) for own, theirs in pairs)
        self._step_heading.setText(f"{parts[step].name}: {signed_text(sum(each.points for each in shares))}")
        self.breakdown.show_shares(shares)

    def to_bytes(self, suffix: str) -> bytes:
        assert self.waterfall.drawing is not None
        return drawing_bytes(self.waterfall.drawing, suffix)
