"""The score sheet as lines, with a cell for each player. An epoch's line opens into its sources."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

from hotw_qt.core.teams import Team, team_name
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.story.details import ScoreSheet, Source, SourceKind


class Cell(NamedTuple):
    points: int | None  # None if there is nothing to enter
    remark: str = ""  # the empire, or the standing in an area


@dataclass(frozen=True)
class Line:
    name: str
    cells: Sequence[Cell]  # by seat
    parts: Sequence["Line"] = ()


def score_lines(sheets: Sequence[ScoreSheet]) -> list[Line]:
    """The epochs, then whatever belongs to none of them, then the total that they add up to."""
    lines = []
    for epoch in sorted({each.epoch for sheet in sheets for each in sheet.epochs}):
        scores = [next((each for each in sheet.epochs if each.epoch == epoch), None) for sheet in sheets]
        cells = [Cell(each.points, each.empire_name) if each else Cell(None) for each in scores]
        parts = _by_source([each.sources if each else () for each in scores], with_standings=True)
        lines.append(Line(f"Epoch {roman(epoch)}", cells, parts))
    everything = [
        [*(source for each in sheet.epochs for source in each.sources), *sheet.others] for sheet in sheets
    ]
    total = Line("Total", [Cell(sheet.total) for sheet in sheets], _by_source(everything))
    return [*lines, *_by_source([sheet.others for sheet in sheets]), total]


def team_line(sheets: Sequence[ScoreSheet], teams: Sequence[Team]) -> Line:
    totals = {seat: sum(sheets[mate].total for mate in team) for team in teams for seat in team}
    return Line("Team’s total", [Cell(totals[seat], team_name(teams, seat)) for seat in sorted(totals)])


def table(lines: Sequence[Line], names: Sequence[str]) -> Iterator[Sequence[object]]:
    yield ["", "Source", *names]
    for line in lines:
        yield [line.name, "All", *(cell.points for cell in line.cells)]
        for part in line.parts:
            yield [line.name, part.name, *(cell.points for cell in part.cells)]


def _by_source(sources: Sequence[Sequence[Source]], with_standings: bool = False) -> list[Line]:
    """Areas first, the richest first."""
    lines = []
    for kind, name in dict.fromkeys((each.kind, each.name) for own in sources for each in own):
        cells = []
        for own in sources:
            found = [each for each in own if (each.kind, each.name) == (kind, name)]
            standing = found[0].standing if found and with_standings and kind == "area" else ""
            cells.append(Cell(sum(each.points for each in found) if found else None, standing))
        rank = get_args(SourceKind).index(kind), -sum(cell.points or 0 for cell in cells)
        lines.append((rank, Line(name, cells)))
    return [line for _, line in sorted(lines, key=lambda each: each[0])]
