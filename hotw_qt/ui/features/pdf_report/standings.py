"""The players in order, each with a bar as long as their score."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from hotw_qt.core.game import AnyView
from hotw_qt.core.story.story import AnyStory
from hotw_qt.core.teams import places, team_name, team_of
from hotw_qt.core.wording import ordinal, percent
from hotw_qt.ui.charts.chart import number_text
from hotw_qt.ui.charts.declaration import Measure
from hotw_qt.ui.charts.inks import seat_inks
from hotw_qt.ui.features.pdf_report.paper import Paper
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.theme.theme import LIGHT
from hotw_qt.ui.widgets.lettering import RIGHT, fitted, write

_ROW, _NAME, _BAR = 54, 330, 380


def print_standings(paper: Paper, view: AnyView, story: AnyStory | None, score: Measure) -> None:
    """By the score that the window shows, which in mid-game may be more than the points banked."""
    scores = list(map(round, score.read(view.state)))
    winners = view.game.winners(view.state) if view.to_act is None else []
    ranks, painter, inks = places(view.teams, scores, winners), paper.painter, seat_inks(view.setup)
    paper.heading("Final standings" if view.to_act is None else "Standings so far", _ROW * len(scores))
    for seat in sorted(range(len(scores)), key=lambda seat: (ranks[seat], -scores[seat])):
        row = paper.take(_ROW).adjusted(0, 0, 0, -4)
        painter.fillRect(row, QColor(LIGHT.selection if seat in winners else LIGHT.field))
        rank = QRectF(row.x() + 14, row.y(), 50, row.height())
        write(painter, rank, ordinal(ranks[seat]), serif(19, pixels=True), LIGHT.muted)
        inks[seat].paint(painter, QPointF(row.x() + 76, row.center().y()), 22)
        words, name = QRectF(row.x() + 100, row.y() + 3, _NAME - 10, 26), view.setup.seats[seat].name
        write(
            painter,
            words,
            name,
            fitted(name, serif(20, bold=True, pixels=True), words.width(), 14),
            LIGHT.ink,
        )
        write(
            painter,
            words.translated(0, 20),
            _about(view, seat, story, scores),
            sans(14, pixels=True),
            LIGHT.muted,
        )
        length = _BAR * max(0, scores[seat]) / max(1, *scores)
        painter.setPen(round_pen(LIGHT.ink, 0.8))
        painter.setBrush(QColor(inks[seat].colour))
        painter.drawRect(QRectF(words.x() + _NAME, row.center().y() - 8, length, 16))
        total = number_text(scores[seat])
        write(painter, row.adjusted(0, 0, -14, 0), total, serif(26, bold=True, pixels=True), LIGHT.ink, RIGHT)
    if view.to_act is not None and scores != list(view.game.scores(view.state)):
        paper.paragraph(f"{score.label}.", sans(14, pixels=True), LIGHT.muted)
    paper.skip()


def _about(view: AnyView, seat: int, story: AnyStory | None, scores: list[int]) -> str:
    computer, facts = view.setup.seats[seat].computer, []
    if view.has_teams:
        total = sum(scores[each] for each in team_of(view.teams, seat))
        facts.append(f"{team_name(view.teams, seat)}, {total} in all")
    kind = computer.in_words if computer else "person"
    facts.append(kind[0].upper() + kind[1:])
    if story is not None and not story.is_over:
        facts.append(f"{percent(story.latest.chances[seat])} to win")
    return " · ".join(facts)
