"""A sheet on screen. A click on a heading sorts by it, and a third click puts the order back."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QTableView

from hotw_qt.ui.widgets.reports.model import SheetModel
from hotw_qt.ui.widgets.reports.sheet import Sheet, as_cell

_ROW_HEIGHT, _WIDEST_COLUMN, _NARROWEST_PROSE = 24, 900, 100
_PADDING, _ICON, _ARROW = 14, 24, 8


class SheetView(QTableView):
    place_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._widths: list[int] = []
        self.sheet_model = SheetModel(self)
        self.setModel(self.sheet_model)
        self.setAlternatingRowColors(True)
        self.setProperty("role", "sheet")
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setIconSize(QSize(18, 18))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicatorClearable(True)
        self.unsort()
        self.setSortingEnabled(True)
        self.clicked.connect(self._choose)
        self.activated.connect(self._choose)

    def unsort(self) -> None:
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def show_sheet(self, sheet: Sheet) -> None:
        if sheet == self.sheet_model.sheet:
            return
        scrolled = self.verticalScrollBar().value()
        self.sheet_model.show_sheet(sheet)
        self._widths = [self._width_of(column) for column in range(len(sheet.headings))]
        self._share_room()
        self.verticalScrollBar().setValue(scrolled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_room()

    def _width_of(self, column: int) -> int:
        """Measured here, because Qt would leave room for an arrow in every heading."""
        sheet, font = self.sheet_model.sheet, self.font()
        plain = QFontMetrics(font)
        font.setBold(True)
        bold = QFontMetrics(font)
        widths = [plain.horizontalAdvance(sheet.headings[column]) + _ARROW]
        for cell in (as_cell(row[column]) for row in sheet.rows):
            has_icon = cell.seat is not None or cell.emblem is not None
            widths.append(
                (bold if cell.strong else plain).horizontalAdvance(str(cell.value)[:200]) + has_icon * _ICON
            )
        return min(max(widths) + _PADDING, _WIDEST_COLUMN)

    def _share_room(self) -> None:
        """Room to spare is shared out. If there is too little, the widest columns' words are cut short."""
        if not self._widths:
            return
        room = self.viewport().width()
        caps = range(max(self._widths), _NARROWEST_PROSE, -1)
        cap = next((cap for cap in caps if sum(min(w, cap) for w in self._widths) <= room), _NARROWEST_PROSE)
        widths = [min(width, cap) for width in self._widths]
        spare = max(room - sum(widths), 0)
        widths = [width + spare * width // sum(widths) for width in widths]
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)

    def _choose(self) -> None:
        if (index := self.currentIndex()).isValid():
            row = self.sheet_model.rows[index.row()]
            if place := next((cell.place for cell in (row[index.column()], *row) if cell.place), ""):
                self.place_chosen.emit(place)
