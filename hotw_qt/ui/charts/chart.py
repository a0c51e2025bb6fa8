"""A chart's numbers, ready to be drawn or exported."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hotw_qt.core.game import AnyView
from hotw_qt.core.past import reading_journal
from hotw_qt.core.seats import Setup
from hotw_qt.ui.charts.declaration import Bars, GameCharts, Mark, Part, seat_rows
from hotw_qt.ui.charts.record import Record

LEAD = "lead"


class Flag(NamedTuple):
    """A turning point, as a chart marks it."""

    start: int  # the journal entries between which it happened
    end: int
    when: str
    what: str
    figures: str
    seat: int  # whose the figures are
    felt: int | None = None  # the entry by which it showed in the chart, if that is not its end

    @property
    def entry(self) -> int:
        return self.end if self.felt is None else self.felt


@dataclass(frozen=True)
class Lines:
    marks: Sequence[Mark]
    parts: Sequence[Part]  # a line each, with a value at each mark
    by_period: bool = False
    flags: Sequence[Flag] = ()
    focus: int | None = None  # the seat whose line stands out
    remark: str = ""
    is_shares: bool = False  # percentages of one whole, which are stacked as bands
    hazy_until: int = 0  # the journal entry as far as which they say next to nothing


@dataclass(frozen=True)
class Chart:
    title: str
    setup: Setup
    figure: Lines | Bars


def number_text(value: float) -> str:
    return f"{round(value, 1) + 0:g}".replace("-", "−") if round(value, 1) else "0"


def signed_text(value: float) -> str:
    return f"+{number_text(value)}" if round(value, 1) > 0 else number_text(value)


def leads(scores: Sequence[float]) -> list[float]:
    """Each score, less the average of the others."""
    total, others = sum(scores), max(len(scores) - 1, 1)
    return [score - (total - score) / others for score in scores]


class ChartMaker:
    def __init__(self, charts: GameCharts) -> None:
        self.charts = charts
        self._record = Record(charts)
        self._measures = {measure.id: measure for measure in charts.measures}
        self._tallies = {tally.id: tally for tally in charts.tallies}
        self.score = charts.measures[0].id
        # The charts of each kind, with their labels.
        measured = [(measure.id, measure.label) for measure in charts.measures]
        self.histories = dict([measured[0], (LEAD, "Lead over the field"), *measured[1:]])
        self.summaries = {measure.id: measure.label for measure in charts.measures if not measure.shared}
        self.summaries |= {tally.id: tally.label for tally in charts.tallies}

    def remark_on(self, chart_id: str) -> str:
        return next((each.remark for each in self.charts.measures if each.id == chart_id), "")

    def history(
        self,
        view: AnyView,
        chart_id: str,
        seats: Sequence[int],
        by_period: bool = False,
        focus: int | None = None,
    ) -> Chart:
        readings, view = self._record.readings(view), self.charts.titled(view)
        if by_period:
            ends = (0, len(readings) - 1)
            readings = [each for at, each in enumerate(readings) if each.mark.ends_period or at in ends]
        title = self.histories[chart_id]
        values = [
            leads(each.values[self.score]) if chart_id == LEAD else each.values[chart_id] for each in readings
        ]
        if chart_id != LEAD and self._measures[chart_id].shared:
            parts = [Part(title, [each[0] for each in values])]
        else:
            parts = [
                Part(view.setup.seats[seat].name, [each[seat] for each in values], seat) for seat in seats
            ]
        remark = (
            "Each player’s score, less the average of the others’."
            if chart_id == LEAD
            else self.remark_on(chart_id)
        )
        focus = focus if chart_id in (self.score, LEAD) else None
        lines = Lines([each.mark for each in readings], parts, by_period, focus=focus, remark=remark)
        return Chart(title, view.setup, lines)

    def summary(self, view: AnyView, chart_id: str, seats: Sequence[int]) -> Chart:
        title, view = self.summaries[chart_id], self.charts.titled(view)
        with reading_journal():
            if chart_id in self._tallies:
                return Chart(title, view.setup, self._tallies[chart_id].read(view, seats))
            values = self._measures[chart_id].read(view.state)
        bars = Bars(seat_rows(view, seats), [Part(title, [values[seat] for seat in seats])])
        return Chart(title, view.setup, bars)


def usual_focus(view: AnyView) -> int:
    """Whose story to tell: the viewer's, or else that of the best placed person, or else the runner-up's."""
    if view.seat is not None:
        return view.seat
    scores = view.game.scores(view.state)
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return next((seat for seat in ranked if view.setup.seats[seat].is_human), ranked[:2][-1])
