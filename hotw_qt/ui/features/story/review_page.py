"""Why a player finished where they did, and their costliest decisions."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from hotw_qt.core.game import AnyView
from hotw_qt.core.story.story import AnyStory
from hotw_qt.ui.charts.drawing_view import DrawingView
from hotw_qt.ui.charts.files import drawing_bytes
from hotw_qt.ui.charts.page import StoryPage
from hotw_qt.ui.features.advisor.suggestions import Suggestion, SuggestionList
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

    def __init__(self, story: AnyStory, view: AnyView) -> None:
        super().__init__("Review")
        self._story, self._reviews, self._view, self._seat = story, story.reviews, view, 0
        self.against = tab_bar(["Against the average", ""], "Compared with whom")
        self.against.currentChanged.connect(lambda: self.show_seat(self._seat))
        self.summary, self._heading = label(wrap=True), label(role="heading", wrap=True)
        self.waterfall, self.mistakes = DrawingView(), SuggestionList(is_advice=False)
        self.mistakes.chosen.connect(
            lambda each: self.decision_wanted.emit(self._reviews[self._seat], each.move)
        )
        aside = QWidget()
        column = QVBoxLayout(aside)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._heading)
        column.addWidget(self.mistakes)
        column.addWidget(label(_JUDGING, "muted", wrap=True))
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
        waterfall = Waterfall(self._story, self._view, seat, rival if self.against.currentIndex() else None)
        self.summary.setText(waterfall.remark)
        self.waterfall.show_drawing(waterfall)
        self._heading.setText(heading_for(review))
        self.mistakes.show_suggestions(
            [
                Suggestion(each, each.made, f"Better: {each.better}. {each.reason}", when(each), verb="Show")
                for each in review.mistakes
            ]
        )

    def to_bytes(self, suffix: str) -> bytes:
        assert self.waterfall.drawing is not None
        return drawing_bytes(self.waterfall.drawing, suffix)
