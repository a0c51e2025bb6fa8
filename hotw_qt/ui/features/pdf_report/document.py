"""The report, section by section. It shows only what an onlooker may know, always in the light theme."""

from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics

from hotw_qt.core.game import AnyView, GameDefinition
from hotw_qt.core.past import reading_journal
from hotw_qt.core.story.story import AnyStory
from hotw_qt.ui.charts.chances import chances_chart
from hotw_qt.ui.charts.drawing import Drawing
from hotw_qt.ui.charts.figures import Figure, Table
from hotw_qt.ui.charts.inks import seat_inks
from hotw_qt.ui.features.pdf_report import pictures
from hotw_qt.ui.features.pdf_report.paper import WIDTH, Paper
from hotw_qt.ui.features.pdf_report.review import print_review
from hotw_qt.ui.features.pdf_report.standings import print_standings
from hotw_qt.ui.features.pdf_report.tables import print_table
from hotw_qt.ui.features.story.before_after import Change, paint_change
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.theme import LIGHT
from rules_db.rows import RuleSet

_TALLEST_BOARD, _BOARD_PIXELS = 560, 1500
_CHANGE, _FIGURES = 206, 34  # the heights of a turning point's maps and figures


class Document:
    """`view` is an onlooker's, and `story` was told for no reader. It raises DamagedJournalError."""

    def __init__(
        self,
        definition: GameDefinition,
        screen: type[MapScreen],
        view: AnyView,
        rule_set: RuleSet,
        story: AnyStory | None,
        name: str = "",
    ) -> None:
        self._definition, self._screen, self._view, self._rule_set = definition, screen, view, rule_set
        self._scene = screen.scene_of(view, rule_set)
        self._bytes, titled = b"", screen.charts().titled(view)
        self._sections: list[Callable[[Paper], None]] = [
            partial(self._print_title, story=story, name=name),
            self._print_board,
            partial(print_standings, view=titled, story=story, score=screen.charts().measures[0]),
        ]
        if story is not None and story.turns:
            self._sections.append(partial(self._print_figure, figure=chances_chart(story, titled)))
            points = range(len(story.turning_points))
            self._sections += [partial(self._print_turning_point, story=story, index=each) for each in points]
        with reading_journal():
            figures = screen.report_figures(view, rule_set, story)
        self._sections += [partial(self._print_figure, figure=figure) for figure in figures]
        if story is not None and story.reviews:
            self._sections.append(partial(print_review, view=titled, reviews=story.reviews))

    def __len__(self) -> int:
        return len(self._sections)

    def write(self) -> Iterator[int]:
        """Prints a section at each step, and gives the number that are done."""
        with closing(Paper(self._definition.title)) as paper:
            for done, section in enumerate(self._sections, start=1):
                with theme.in_daylight():
                    section(paper)
                yield done
            self._bytes = paper.to_bytes()

    def to_bytes(self) -> bytes:
        return self._bytes

    def _print_title(self, paper: Paper, story: AnyStory | None, name: str) -> None:
        view, period = self._view, self._definition.period_of(self._view.state)
        options = [each.label for each in self._definition.options if each.id in view.setup.options]
        facts = (
            self._rule_set.name,
            f"{len(view.setup.seats)} players",
            *options,
            f"Played to {period}" if view.to_act is None else f"Still in play, in {period}",
            f"Printed {date.today().day} {date.today():%B %Y}",
        )
        paper.paragraph(self._definition.title, serif(46, bold=True, pixels=True), LIGHT.accent)
        if name:
            paper.paragraph(name, serif(26, bold=True, pixels=True))
        paper.rule(
            paper.paragraph(" · ".join(facts), sans(17, pixels=True), LIGHT.muted).adjusted(0, 0, 0, 6)
        )
        paper.skip(20)
        for paragraph in story.paragraphs if story else ():
            paper.paragraph(paragraph, serif(20, pixels=True))
            paper.skip(14)

    def _print_board(self, paper: Paper) -> None:
        """It is drawn large, since the counters keep their size whatever the board's."""
        world = self._scene.terrain.bounds
        height = min(_TALLEST_BOARD, round(WIDTH * world.height() / world.width()))
        size = QSize(_BOARD_PIXELS, _BOARD_PIXELS * height // WIDTH)
        pictures.print_photograph(paper, height, self._screen.board_image(self._view, self._rule_set, size))
        paper.skip()

    def _print_turning_point(self, paper: Paper, story: AnyStory, index: int) -> None:
        point = story.turning_points[index]
        headline, font = f"{index + 1}. {point.headline}", serif(17, bold=True, pixels=True)
        words = QFontMetrics(font).boundingRect(QRect(0, 0, WIDTH, 0), Qt.TextFlag.TextWordWrap, headline)
        height = words.height() + _FIGURES + _CHANGE
        if not index:
            paper.heading("Turning points", height)
        paper.keep_together(height)
        paper.paragraph(headline, font)
        paper.paragraph(f"{story.period_of(point)} · {point.figures}", sans(15, pixels=True), LIGHT.muted)
        change = Change.between(
            self._screen, self._view, point.before, point.after, point.places, point.stakes
        )
        description = self._scene.terrain.description
        pictures.print_map(paper, _CHANGE, partial(paint_change, description=description, change=change))
        paper.skip(18)

    def _print_figure(self, paper: Paper, figure: Figure) -> None:
        if isinstance(figure, Table):
            print_table(paper, figure, seat_inks(self._view.setup))
        elif isinstance(figure, Drawing):
            pictures.print_drawing(paper, figure)
        else:
            pictures.print_chart(paper, figure, self._screen.charts())
