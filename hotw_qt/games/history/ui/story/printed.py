"""History's own figures in the printed report."""

from collections.abc import Mapping, Sequence

from hotw_qt.core.seats import Setup
from hotw_qt.games.history.story.details import HistoryStory
from hotw_qt.games.history.ui.story.area_bands import AreaBands
from hotw_qt.games.history.ui.story.empire_lives import EmpireLives
from hotw_qt.games.history.ui.story.score_lines import Line, score_lines
from hotw_qt.ui.charts.figures import Figure, Table
from hotw_qt.ui.widgets.reports.sheet import Cell, Sheet


def report_figures(story: HistoryStory, setup: Setup, emblems: Mapping[str, str]) -> list[Figure]:
    if not story.turns:
        return []
    lines, headings = score_lines(story.details.sheets), ["", *(seat.name for seat in setup.seats)]
    by_epoch = [row for line in lines for row in _rows_with_empires(line)]
    by_source = [*map(_points, lines[-1].parts), _points(lines[-1], strong=True)]
    return [
        Table(
            "Score sheet",
            Sheet(headings, by_epoch, "Each empire is above its score. The best of each row is shaded."),
            band=2,
        ),
        Table("Where the points came from", Sheet(headings, by_source)),
        EmpireLives(story, setup, emblems),
        AreaBands(story, setup),
    ]


def _rows_with_empires(line: Line) -> list[Sequence[Cell]]:
    empires = [Cell(cell.remark) for cell in line.cells]
    name, *scores = _points(line, strong=True)
    if not any(cell.remark for cell in line.cells):
        return [[name, *scores]]
    return [[name, *empires], [Cell(), *scores]]


def _points(line: Line, *, strong: bool = False) -> list[Cell]:
    points = {cell.points or 0 for cell in line.cells}
    best = max(points) if len(points) > 1 else None
    return [
        Cell(line.name, strong=strong),
        *(
            Cell()
            if cell.points is None
            else Cell(cell.points, strong=strong, shade=float(0 < cell.points == best))
            for cell in line.cells
        ),
    ]
