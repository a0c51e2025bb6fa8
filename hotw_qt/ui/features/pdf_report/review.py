"""Everybody's review: the parts side by side, and then each player's in words."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from hotw_qt.core.game import AnyView
from hotw_qt.core.story.review import Review
from hotw_qt.core.story.text import faults
from hotw_qt.ui.charts.chart import signed_text
from hotw_qt.ui.charts.figures import Table
from hotw_qt.ui.charts.inks import seat_inks
from hotw_qt.ui.features.pdf_report.paper import Paper
from hotw_qt.ui.features.pdf_report.tables import print_table
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.theme import LIGHT
from hotw_qt.ui.widgets.reports.sheet import Cell, Sheet

_INDENT, _LINE = 26, 24


def print_review(paper: Paper, view: AnyView, reviews: Sequence[Review]) -> None:
    ranked, inks = sorted(reviews, key=lambda review: -review.score), seat_inks(view.setup)
    title = "Luck and skill" if reviews[0].is_judged else "Where the game was won"
    print_table(paper, Table(title, _sheet(view, ranked)), inks)
    for review in ranked:
        paper.keep_together(_LINE * (2 + len(faults(review))))
        box = paper.paragraph(review.summary, serif(17, pixels=True), indent=_INDENT)
        inks[review.seat].paint(paper.painter, box.topLeft() + QPointF(9, 11), 14)
        for line in faults(review):
            paper.paragraph(line, sans(14, pixels=True), LIGHT.muted, _INDENT)
        paper.skip(12)


def _sheet(view: AnyView, reviews: Sequence[Review]) -> Sheet:
    parts = reviews[0].parts
    rows = [
        [
            Cell(view.setup.seats[review.seat].name, seat=review.seat),
            Cell(review.average),
            *(Cell(signed_text(part.points)) for part in review.parts),
            Cell(review.score, strong=True),
        ]
        for review in reviews
    ]
    headings = ["", "Average", *(part.name for part in parts), "Team’s score" if view.has_teams else "Score"]
    return Sheet(headings, rows, " ".join(f"{part.name}: {part.meaning}" for part in parts))
