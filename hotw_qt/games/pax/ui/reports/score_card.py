"""Each power's score, awards and affairs side by side, in a window that stays open and up to date."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from hotw_qt.games.pax.ui.pages.score import power_pages
from hotw_qt.games.pax.ui.phrases import PaxView, seat_title
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.page import PageLabel
from hotw_qt.ui.widgets.panel import Scroller
from hotw_qt.ui.widgets.text import button, tab_bar

_WIDTHS = (3, 5, 3)  # of the columns, in proportion


class ScoreCard(Dialog):
    place_wanted = Signal(str)

    def __init__(self, view: PaxView, parent: QWidget) -> None:
        super().__init__(parent)
        self._view = view
        self.setWindowTitle("Points and affairs")
        self.tabs = tab_bar([seat_title(view, seat) for seat in range(len(view.setup.seats))], "Power")
        self.tabs.currentChanged.connect(self._write)
        self.columns = [PageLabel(is_sheet=True) for _ in _WIDTHS]
        row, closing = QHBoxLayout(), QHBoxLayout()
        for sheet, width in zip(self.columns, _WIDTHS, strict=True):
            sheet.place_wanted.connect(self.place_wanted)
            row.addWidget(Scroller(sheet), width)
        closing.addStretch()
        closing.addWidget(button("Close", self.reject))
        column = QVBoxLayout(self)
        column.addWidget(self.tabs)
        column.addLayout(row, 1)
        column.addLayout(closing)
        self.resize(980, 560)

    def show_power(self, view: PaxView, seat: int) -> None:
        self.tabs.setCurrentIndex(seat)
        self.show()
        self.raise_()
        self.show_view(view)

    def show_view(self, view: PaxView) -> None:
        self._view = view
        if self.isVisible():
            self._write()

    def _write(self) -> None:
        state = self._view.state
        pages = power_pages(state, state.players[self.tabs.currentIndex()])
        for sheet, page in zip(self.columns, pages, strict=True):
            sheet.show_page(page)
