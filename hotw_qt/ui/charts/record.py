"""Every measure at the end of every turn, read from one view's journal."""

from typing import Any, NamedTuple

from hotw_qt.core.game import AnyView
from hotw_qt.core.journal import Entry, Position, apply_changes
from hotw_qt.core.past import reading_journal
from hotw_qt.ui.charts.declaration import GameCharts, Mark


class Reading(NamedTuple):
    mark: Mark
    values: dict[str, tuple[float, ...]]  # by measure


class Record:
    """Remembers its readings, so that following a game costs only the newest."""

    def __init__(self, charts: GameCharts) -> None:
        self._charts = charts
        self._known: dict[Mark, tuple[Entry, Reading]] = {}

    def readings(self, view: AnyView) -> list[Reading]:
        """From the first position to the view's own."""
        with reading_journal():
            marks = self._charts.marks(view)
            found = [] if marks and marks[0].entry == 0 else [self._opening(view)]
            position: Position = {}
            applied = 0
            for mark in marks:
                for entry in view.journal[applied : mark.entry + 1]:
                    apply_changes(position, entry.changes)
                applied = mark.entry + 1
                found.append(self._at_mark(view, mark, position))
            last = len(view.journal) - 1
            if any(entry.changes for entry in view.journal[found[-1].mark.entry + 1 :]):
                found.append(self._read(view.state, Mark(last, self._charts.period_of(view.state), "now")))
        return found

    def _opening(self, view: AnyView) -> Reading:
        state = view.game.restore(dict(view.journal[0].changes), view.setup)
        return self._read(state, Mark(0, self._charts.period_of(state), "the start"))

    def _at_mark(self, view: AnyView, mark: Mark, position: Position) -> Reading:
        entry = view.journal[mark.entry]
        if mark not in self._known or self._known[mark][0] is not entry:
            state = view.game.restore(position, view.setup)
            self._charts.as_at_mark(state, mark)
            self._known[mark] = entry, self._read(state, mark)
        return self._known[mark][1]

    def _read(self, state: Any, mark: Mark) -> Reading:
        return Reading(mark, {measure.id: tuple(measure.read(state)) for measure in self._charts.measures})
