"""A review as a waterfall: from the average score or a rival's, step by step, to the player's own."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from statistics import fmean

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from hotw_qt.core.game import AnyView
from hotw_qt.core.story.story import AnyStory
from hotw_qt.core.teams import team_of
from hotw_qt.ui.charts.chances import side_name
from hotw_qt.ui.charts.chart import signed_text
from hotw_qt.ui.charts.drawing import Drawing, Spot
from hotw_qt.ui.charts.inks import Ink, seat_inks
from hotw_qt.ui.charts.key import Item
from hotw_qt.ui.features.story.comparison import comparison, gaps
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.widgets.lettering import LEFT, RIGHT, write, write_within

_WORDS, _FIGURE = 0.42, 58  # the share of the width for the words; pixels for the sum
_LEAST_SPAN = 20  # points, so that a trifle does not fill the chart
_BAR, _CARD = 26, 260


class Waterfall(Drawing):
    def __init__(self, story: AnyStory, view: AnyView, seat: int, rival: int | None = None) -> None:
        """With a rival, it starts from their score, and each step is the gap between the two."""
        reviews = story.reviews
        self._reviews, self._view, self._review, self._rival = reviews, view, reviews[seat], rival
        review, self._inks = self._review, seat_inks(view.setup)
        self._name = side_name(view, team_of(view.teams, seat))
        self.title = f"Review: {self._name}"
        if rival is None:
            self._start = f"The average {'team' if view.has_teams else 'player'}"
            self.steps, start = [part.points for part in review.parts], review.average
            self.remark = review.summary
        else:
            self._start, other = side_name(view, team_of(view.teams, rival)), reviews[rival]
            self.steps, start = gaps(review, other), other.score
            self.remark = comparison(story, view, seat, rival)
        self._levels = list(accumulate(self.steps, initial=start))
        rows = len(review.parts) + 2
        self.least_height, self.greatest_height = 48 * rows, 110 * rows

    def paint(self, painter: QPainter, box: QRectF) -> None:
        review, colours, rows = self._review, theme.colours(), self._rows(box)
        for row in rows[1::2]:
            painter.fillRect(row, QColor(colours.stripe))
        self._paint_words(painter, rows[0], self._start, "", str(self._levels[0]), colours.ink)
        self._paint_words(painter, rows[-1], self._name, "", f"= {review.score}", colours.ink)
        xs, guide = self._places(box), round_pen(colours.faint, 1)
        guide.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(guide)
        painter.drawLine(QLineF(xs[0], rows[0].center().y(), xs[0], rows[-1].center().y()))
        painter.setPen(round_pen(colours.ink, 1.2))
        for x, above, below in zip(xs, rows, rows[1:], strict=False):
            painter.drawLine(QLineF(x, above.center().y(), x, below.center().y()))
        for part, step, row, start, end in zip(review.parts, self.steps, rows[1:], xs, xs[1:], strict=False):
            colour = colours.good if step > 0 else colours.error if step else colours.muted
            self._paint_words(painter, row, part.name, part.meaning, signed_text(step), colour)
            _paint_step(painter, start, end, row.center().y(), colour)
        first = Ink(colours.field, "circle") if self._rival is None else self._inks[self._rival]
        first.paint(painter, QPointF(xs[0], rows[0].center().y()), 15)
        self._inks[review.seat].paint(painter, QPointF(xs[-1], rows[-1].center().y()), 19)

    def spots(self, box: QRectF) -> list[list[Spot]]:
        """Each part, as it was for everybody."""
        other = None if self._rival is None else self._reviews[self._rival]
        against = "the average" if other is None else self._start
        headings = [*(f"{part.name}, against {against}" for part in self._review.parts), "Final score"]
        spots = []
        for index, (heading, row) in enumerate(zip(headings, self._rows(box)[1:], strict=True)):
            items = []
            for team in self._view.teams:
                review = self._reviews[team[0]]
                steps = gaps(review, other) if other else [part.points for part in review.parts]
                values = [*map(signed_text, steps), str(review.score)]
                items.append(Item(self._inks[team[0]], side_name(self._view, team), values[index]))
            spots.append([Spot(row, heading, items, self._card_place(box, row, index))])
        return spots

    def _card_place(self, box: QRectF, row: QRectF, step: int) -> QPointF:
        """At the end that is further from the step's bar, and clear of its figure."""
        left = box.x() + _WORDS * box.width() + _FIGURE + 14
        is_bar_on_the_left = fmean(self._places(box)[step : step + 2]) < (left + box.right()) / 2
        return QPointF(box.right() if is_bar_on_the_left else left + _CARD, row.center().y())

    def table(self) -> Iterator[Sequence[object]]:
        yield ["", "Average", *(part.name for part in self._review.parts), "Final score"]
        for team in self._view.teams:
            review = self._reviews[team[0]]
            yield [
                side_name(self._view, team),
                review.average,
                *(each.points for each in review.parts),
                review.score,
            ]

    def _rows(self, box: QRectF) -> list[QRectF]:
        count = len(self._levels) + 1
        height = box.height() / count
        return [QRectF(box.x(), box.y() + row * height, box.width(), height) for row in range(count)]

    def _places(self, box: QRectF) -> list[float]:
        """Where each running total lies."""
        left, right = box.x() + _WORDS * box.width() + _FIGURE + 28, box.right() - 20
        least, most = min(self._levels), max(self._levels)
        scale = (right - left) / max(most - least, _LEAST_SPAN)
        return [(left + right) / 2 + (level - (least + most) / 2) * scale for level in self._levels]

    def _paint_words(
        self, painter: QPainter, row: QRectF, name: str, meaning: str, figure: str, colour: str
    ) -> None:
        colours, words = (
            theme.colours(),
            QRectF(row.x() + 6, row.y(), _WORDS * row.width() - 12, row.height()),
        )
        sum_box = QRectF(words.right(), row.y(), _FIGURE + 12, row.height())
        write(painter, sum_box, figure, serif(20, bold=True, pixels=True), colour, RIGHT)
        if meaning:
            top = row.y() + max(1, (row.height() - 56) / 2)
            below = QRectF(words.x(), top + 20, words.width(), row.bottom() - top - 21)
            align = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
            write_within(painter, below, meaning, sans(13, pixels=True), colours.muted, align)
            words = QRectF(words.x(), top, words.width(), 21)
        write(painter, words, name, serif(16, bold=True, pixels=True), colours.ink, LEFT)


def _paint_step(painter: QPainter, start: float, end: float, middle: float, colour: str) -> None:
    """A bar that comes to a point, so that its direction does not rest on its colour."""
    neck = end - max(-9.0, min(9.0, end - start))
    top, bottom = middle - _BAR / 2, middle + _BAR / 2
    corners = (start, top), (neck, top), (end, middle), (neck, bottom), (start, bottom)
    painter.setPen(round_pen(colour, 1.5))
    painter.setBrush(QColor(colour))
    painter.drawPolygon([QPointF(*corner) for corner in corners])
