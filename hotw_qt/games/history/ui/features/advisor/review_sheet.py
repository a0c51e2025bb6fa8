"""The review of a finished game: in full for the dock, and in two lines for the closing screen."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from hotw_qt.games.history.ai.phrases import signed
from hotw_qt.games.history.ai.review import Mistake, Review
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.features.advisor.reviewer import Reviewer
from hotw_qt.ui.features.advisor.suggestions import Suggestion, SuggestionList
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.theme.player_colours import swatch
from hotw_qt.ui.widgets.text import button, label, tooltip

_ROW, _NAME, _FIGURE = 20, 44, 36  # pixels
_FLAWLESS = "The advisor finds no decision to quarrel with."


def _verdict(review: Review) -> str:
    """The play is measured against the others', so it can come out well in spite of mistakes."""
    if not review.mistakes:
        return _FLAWLESS
    return "Costliest decisions" if review.play <= -1 else "Even so, these cost points"


def _when(mistake: Mistake) -> str:
    return f"Epoch {roman(mistake.epoch)} · {signed(-mistake.cost)}"


class Causes(QWidget):
    """What the draft, the dice and the play gained or cost, as bars either side of nought."""

    def __init__(self) -> None:
        super().__init__()
        self.points: dict[str, float] = {}
        self.setFixedHeight(3 * _ROW)

    def show_review(self, review: Review) -> None:
        self.points = {"Draft": review.draft, "Dice": review.dice, "Play": review.play}
        self.setAccessibleName(", ".join(f"{name} {signed(each)}" for name, each in self.points.items()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, half = theme.colours(), (self.width() - _NAME - _FIGURE) / 2
        middle, greatest = _NAME + half, max([1.0, *map(abs, self.points.values())])
        with QPainter(self) as painter:
            painter.setPen(QColor(colours.ink))
            for row, (name, points) in enumerate(self.points.items()):
                line = QRectF(0, row * _ROW, self.width(), _ROW)
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, name)
                painter.drawText(
                    line, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, signed(points)
                )
                bar = QRectF(middle, line.top() + 4, half * points / greatest, _ROW - 8).normalized()
                painter.fillRect(bar, QColor(colours.good if points > 0 else colours.error))
            painter.fillRect(QRectF(middle, 0, 1, self.height()), QColor(colours.muted))


class ReviewSheet(QWidget):
    def __init__(self, reviewer: Reviewer) -> None:
        super().__init__()
        self._reviewer = reviewer
        self.player = QComboBox()
        self.player.setAccessibleName("Whose game to review")
        self.player.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.player.activated.connect(reviewer.choose)
        self.summary, self._heading = label(wrap=True), label(role="caption", wrap=True)
        self.causes, self.mistakes = Causes(), SuggestionList(is_advice=False)
        self.mistakes.chosen.connect(lambda suggestion: reviewer.show_decision(suggestion.move))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        for widget in (self.player, self.summary, self.causes, self._heading, self.mistakes):
            column.addWidget(widget)
        reviewer.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        reviewer, review = self._reviewer, self._reviewer.review
        if reviewer.seat is None:
            return
        if not self.player.count():
            for seat in reviewer.session.present.setup.seats:
                self.player.addItem(swatch(seat.id), seat.name)
        self.player.setCurrentIndex(reviewer.seat)
        self.summary.setText(reviewer.summary)
        self.causes.setVisible(review is not None)
        self._heading.setVisible(review is not None)
        if review is not None:
            self.causes.show_review(review)
            self._heading.setText(_verdict(review))
        self.mistakes.show_suggestions(
            [
                Suggestion(
                    each,
                    each.made_title,
                    f"Better: {each.better_title}. {each.reason}",
                    _when(each),
                    verb="Show",
                )
                for each in (review.mistakes if review else ())
            ]
        )


class ClosingReview(QFrame):
    def __init__(self, reviewer: Reviewer) -> None:
        super().__init__()
        self._reviewer = reviewer
        self.setProperty("role", "card")
        self.setAccessibleName("The advisor’s review")
        self.summary, self._heading = label(wrap=True), label(" ", "caption")
        self._heading.setMinimumHeight(24)  # so that the screen does not jump when the links arrive
        self.links: list[QPushButton] = []
        self._row = QHBoxLayout()
        self._row.addWidget(self._heading)
        self._row.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 4, 9, 5)
        column.setSpacing(2)
        column.addWidget(self.summary)
        column.addLayout(self._row)
        reviewer.changed.connect(self._refresh)
        reviewer.begin()
        self._refresh()

    def _refresh(self) -> None:
        review = self._reviewer.review
        self.summary.setText(self._reviewer.summary)
        self._heading.setText("" if review is None else _verdict(review))
        for link in self.links:
            link.hide()
            link.deleteLater()
        self.links = [self._link(mistake) for mistake in (review.mistakes if review else ())]
        for position, link in enumerate(self.links, start=1):
            self._row.insertWidget(position, link)

    def _link(self, mistake: Mistake) -> QPushButton:
        link = button(_when(mistake), partial(self._reviewer.show_decision, mistake))
        link.setIcon(icon("map-pin", "accent"))
        link.setStyleSheet("padding: 1px 8px; min-height: 18px")
        link.setAccessibleDescription(f"{mistake.made_title}. Better: {mistake.better_title}.")
        link.setToolTip(tooltip(link.accessibleDescription()))
        return link
