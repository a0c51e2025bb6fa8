"""The game history and the current summary: a plot, and what chooses and exports it."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from hotw_qt.core.game import AnyView
from hotw_qt.core.past import DamagedJournalError
from hotw_qt.core.tasks import spawn
from hotw_qt.ui.charts import chances
from hotw_qt.ui.charts.bar_plot import BarPlot
from hotw_qt.ui.charts.chart import Chart, ChartMaker, Lines, usual_focus
from hotw_qt.ui.charts.chart_plot import ChartPlot
from hotw_qt.ui.charts.declaration import GameCharts
from hotw_qt.ui.charts.files import KINDS, chart_bytes
from hotw_qt.ui.charts.flag_list import FlagList
from hotw_qt.ui.charts.key import Key
from hotw_qt.ui.charts.line_plot import LinePlot
from hotw_qt.ui.features.charts.switches import PlayerSwitches
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.widgets.reports.exporting import export
from hotw_qt.ui.widgets.text import icon_button, label
from hotw_qt.ui.window.session import Session
from hotw_qt.ui.window.storytelling import FAILURE, Storytelling

HORIZONTAL_GRID = Setting("charts.horizontal_grid", True)
VERTICAL_GRID = Setting("charts.vertical_grid", True)
BY_PERIOD = Setting("charts.by_period", False)

DOCK_WIDTH = 400
_FOLLOWING = 150  # milliseconds between redraws while moves come thick and fast


class ChartDock(QWidget):
    plot: ChartPlot

    def __init__(
        self, session: Session, maker: ChartMaker, plot: ChartPlot, choices: Mapping[str, str]
    ) -> None:
        super().__init__()
        self.session, self.maker, self.plot = session, maker, plot
        self.chooser = _chooser("Which chart to show")
        self.chooser.setMaxVisibleItems(len(choices))
        for chart_id, name in choices.items():
            self.chooser.addItem(name, chart_id)
        self.switches = PlayerSwitches(maker.charts.titled(session.view).setup)
        self.key, self.remark = Key(), label(role="muted", wrap=True)
        self.horizontal_grid = self._grid_switch("rows", "Horizontal grid lines", HORIZONTAL_GRID)
        self.vertical_grid = self._grid_switch("columns", "Vertical grid lines", VERTICAL_GRID)
        self.export_button = icon_button("export", "Export as PNG, SVG or CSV", self._export)
        self.controls = QHBoxLayout()
        self.controls.setSpacing(3)
        self.controls.addWidget(self.chooser, 3)
        for control in (self.horizontal_grid, self.vertical_grid, self.export_button):
            self.controls.addWidget(control)
        self.column = QVBoxLayout()
        self.column.setSpacing(4)
        self.column.addLayout(self.controls)
        self.column.addWidget(plot, 1)
        for widget in (self.key, self.remark, self.switches):
            self.column.addWidget(widget)
        self.body = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self.body.setContentsMargins(5, 5, 5, 5)
        self.body.addLayout(self.column, 5)
        self._follow = QTimer(self, singleShot=True, interval=_FOLLOWING)
        self._follow.timeout.connect(self.refresh)
        self.chooser.currentIndexChanged.connect(self.refresh)
        self.switches.changed.connect(self.refresh)
        self._show_grid()

    def sizeHint(self) -> QSize:
        return QSize(DOCK_WIDTH, 300)

    def make_chart(self) -> Chart:
        raise NotImplementedError

    def choose(self, chart_id: str) -> None:
        self.chooser.setCurrentIndex(self.chooser.findData(chart_id))

    def show_view(self, view: AnyView) -> None:
        self.switches.show_setup(self.maker.charts.titled(view).setup)
        if self.plot.chart is None:
            self.refresh()
        elif not self._follow.isActive():
            self._follow.start()

    def refresh(self) -> None:
        try:
            chart = self.make_chart()
        except DamagedJournalError as error:
            self.remark.setText(str(error))
        else:
            self.plot.show_chart(chart)
            is_keyed_by_switches = any(part.seat is not None for part in chart.figure.parts)
            self.key.show_items([] if is_keyed_by_switches else self.plot.key_items())
            self.remark.setText(chart.figure.remark)
        self.key.setVisible(bool(self.key.items))
        self.remark.setVisible(bool(self.remark.text()))

    def to_bytes(self, suffix: str) -> bytes:
        chart = self.plot.chart or Chart(self.chooser.currentText(), self.session.view.setup, Lines((), ()))
        return chart_bytes(chart, self.maker.charts, suffix, (HORIZONTAL_GRID.value, VERTICAL_GRID.value))

    def _grid_switch(self, icon_name: str, name: str, setting: Setting[bool]) -> QWidget:
        switch = icon_button(icon_name, name, lambda: setting.set(not setting.value))
        switch.setCheckable(True)
        switch.setChecked(setting.value)
        setting.watch(switch, lambda: switch.setChecked(setting.value))
        setting.watch(self, self._show_grid)
        return switch

    def _show_grid(self) -> None:
        self.plot.show_grid(HORIZONTAL_GRID.value, VERTICAL_GRID.value)

    def _export(self) -> None:
        if (chart := self.plot.chart) is not None:
            spawn(export(self, chart.title, KINDS, self.to_bytes))


class SummaryDock(ChartDock):
    """Of the position on the map, be that the present or the replay's."""

    def __init__(self, session: Session, charts: GameCharts) -> None:
        maker = ChartMaker(charts)
        super().__init__(session, maker, BarPlot(maker.charts), maker.summaries)

    def make_chart(self) -> Chart:
        return self.maker.summary(self.session.view, self.chooser.currentData(), self.switches.seats)


class HistoryDock(ChartDock):
    """Of the whole game so far, with a line at the replay's place."""

    plot: LinePlot
    watched = Signal(int, int)  # the journal entries between which to play

    def __init__(self, session: Session, charts: GameCharts, telling: Storytelling | None = None) -> None:
        """With `telling`, its first chart is of the chances to win."""
        maker, first = ChartMaker(charts), {chances.CHANCES: chances.TITLE} if telling else {}
        super().__init__(session, maker, LinePlot(maker.charts), first | maker.histories)
        self._telling = telling
        self._charted: AnyView | None = None
        self.detail = _chooser("How much detail")
        self.detail.addItems([f"By {maker.charts.turn_noun}", f"By {maker.charts.period_noun}"])
        self.detail.setCurrentIndex(BY_PERIOD.value)
        self.detail.currentIndexChanged.connect(self._detail_changed)
        self.controls.insertWidget(1, self.detail, 2)
        self.points = FlagList(plays=True)
        self.body.addWidget(self.points, 3)
        self.plot.turn_picked.connect(self.watched)
        self.plot.flag_picked.connect(self._watch_flag)
        self.points.picked.connect(self._watch_flag)
        if telling is not None:
            telling.changed.connect(self.refresh)

    def show_view(self, view: AnyView) -> None:
        self.plot.show_replay_at(len(view.journal) - 1 if self.session.in_past else None)
        if self.session.present is not self._charted:
            self._charted = self.session.present
            super().show_view(view)

    def make_chart(self) -> Chart:
        present, chart_id, seats = self.session.present, self.chooser.currentData(), self.switches.seats
        by_period, focus = bool(self.detail.currentIndex()), usual_focus(present)
        if self._telling is None or chart_id != chances.CHANCES:
            return self.maker.history(present, chart_id, seats, by_period, focus)
        if self.isVisible() or self._telling.story is None:
            self._telling.follow()
        if (story := self._telling.story) is not None:
            return chances.chances_chart(story, self.maker.charts.titled(present), seats, by_period, focus)
        remark = FAILURE if self._telling.has_failed else "Going over the game…"
        return Chart(chances.TITLE, present.setup, Lines((), (), remark=remark, is_shares=True))

    def refresh(self) -> None:
        super().refresh()
        self.points.show_flags(self.plot.lines.flags, self.plot.inks)
        self.points.setVisible(bool(self.points.flags))

    def _watch_flag(self, index: int) -> None:
        flag = self.plot.lines.flags[index]
        self.watched.emit(flag.start, flag.end)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() > max(1.6 * self.height(), 1.6 * DOCK_WIDTH)
        self.body.setDirection(
            QBoxLayout.Direction.LeftToRight if is_wide else QBoxLayout.Direction.TopToBottom
        )

    def _detail_changed(self, index: int) -> None:
        BY_PERIOD.set(bool(index))
        self.refresh()


def _chooser(name: str) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setToolTip(name)
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    box.setMinimumWidth(80)
    return box
