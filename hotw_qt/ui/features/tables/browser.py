"""A game's tables, one to a tab."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from hotw_qt.core.game import AnyView
from hotw_qt.core.past import DamagedJournalError, reading_journal
from hotw_qt.core.tasks import spawn
from hotw_qt.ui.charts.inks import seat_inks
from hotw_qt.ui.widgets.reports.exporting import CSV, csv_bytes, export
from hotw_qt.ui.widgets.reports.sheet import Report, Sheet
from hotw_qt.ui.widgets.reports.table_view import SheetView
from hotw_qt.ui.widgets.text import icon_button, label, tab_bar


class ReportBrowser(QWidget):
    def __init__(self, reports: Sequence[Report], go_to: Callable[[str], None]) -> None:
        super().__init__()
        self._reports = reports
        self._view: AnyView | None = None
        self.tabs = tab_bar([report.title for report in reports], "Tables")
        self.tabs.currentChanged.connect(self._turn_page)
        self.table = SheetView()
        self.table.place_chosen.connect(go_to)
        self.remark = label(role="muted", wrap=True)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setMaximumWidth(150)
        self.search.setAccessibleName("Search this table")
        self.search.textChanged.connect(self.table.sheet_model.search)
        self.export_button = icon_button("export", "Export as CSV", self._export)
        foot = QHBoxLayout()
        foot.addWidget(self.remark, 1)
        foot.addWidget(self.search)
        foot.addWidget(self.export_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 2, 6, 6)
        column.setSpacing(4)
        column.addWidget(self.tabs)
        column.addWidget(self.table, 1)
        column.addLayout(foot)

    def sizeHint(self) -> QSize:
        return QSize(720, 420)

    def choose(self, report_id: str) -> None:
        self.tabs.setCurrentIndex([report.id for report in self._reports].index(report_id))

    def show_view(self, view: AnyView) -> None:
        before, self._view = self._view, view
        if before is None or before.setup != view.setup:
            self.table.sheet_model.seat_icons = [ink.icon() for ink in seat_inks(view.setup)]
        if before is not None and before.seat != view.seat:
            self.search.clear()  # it may name a card in the last player's hand
        self._fill()

    def _turn_page(self) -> None:
        self.search.clear()
        self.table.unsort()
        self._fill()
        self.table.scrollToTop()

    def _fill(self) -> None:
        if self._view is None:
            return
        report = self._reports[self.tabs.currentIndex()]
        try:
            with reading_journal():
                sheet = report.read(self._view)
        except DamagedJournalError as error:
            sheet = Sheet((), (), str(error))
        self.table.setAccessibleName(report.title)
        self.table.show_sheet(sheet)
        self.remark.setText(sheet.remark)

    def _export(self) -> None:
        model = self.table.sheet_model
        contents = csv_bytes([model.sheet.headings, *([cell.value for cell in row] for row in model.rows)])
        spawn(export(self, self._reports[self.tabs.currentIndex()].title, CSV, lambda _: contents))
