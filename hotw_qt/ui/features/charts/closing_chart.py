"""The score chart on the closing screen."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from hotw_qt.core.past import DamagedJournalError
from hotw_qt.ui.charts.chart import LEAD, ChartMaker, usual_focus
from hotw_qt.ui.charts.declaration import GameCharts
from hotw_qt.ui.charts.key import Key
from hotw_qt.ui.charts.line_plot import LinePlot
from hotw_qt.ui.widgets.text import label, tab_bar
from hotw_qt.ui.window.session import Session


class ClosingChart(QWidget):
    watched = Signal(int, int)  # the journal entries between which to play

    def __init__(self, session: Session, charts: GameCharts) -> None:
        super().__init__()
        self._view = session.present
        self._maker = ChartMaker(charts)
        self._choices = (self._maker.score, LEAD)
        self.tabs = tab_bar([self._maker.histories[chart_id] for chart_id in self._choices], "Which chart")
        self.plot, self._key = LinePlot(self._maker.charts), Key()
        self._hint = label(role="muted", wrap=True)
        self.plot.setSizePolicy(
            QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored
        )  # rather than scroll
        self.plot.show_grid(True, True)
        self.plot.turn_picked.connect(self.watched)
        self.plot.sought.connect(self._watch_turn_ending)
        self.tabs.currentChanged.connect(self._show)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(self.tabs)
        column.addWidget(self.plot, 1)
        column.addWidget(self._key)
        column.addWidget(self._hint)
        self.setAccessibleName("The race")
        self._show()

    @property
    def chart_id(self) -> str:
        return self._choices[self.tabs.currentIndex()]

    def sizeHint(self) -> QSize:
        return QSize(280, 200)

    def _show(self) -> None:
        seats, focus = range(len(self._view.setup.seats)), usual_focus(self._view)
        try:
            self.plot.show_chart(self._maker.history(self._view, self.chart_id, seats, focus=focus))
        except DamagedJournalError as error:
            self._hint.setText(str(error))
            return
        self._key.show_items(self.plot.key_items())
        hint = "Click any point to watch it."
        self._hint.setText(f"{self._maker.remark_on(self.chart_id)} {hint}".strip())

    def _watch_turn_ending(self, end: int) -> None:
        earlier = (mark.entry for mark in self.plot.lines.marks if mark.entry < end)
        self.watched.emit(max(earlier, default=0), end)
