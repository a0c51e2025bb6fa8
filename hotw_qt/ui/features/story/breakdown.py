"""One step of a review, period by period, with a way to watch the turn behind each figure."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from hotw_qt.core.story.review import Share
from hotw_qt.ui.charts.chart import signed_text
from hotw_qt.ui.widgets.lettering import ShortLabel
from hotw_qt.ui.widgets.text import button, label


class Breakdown(QWidget):
    watched = Signal(int, int)  # the journal entries between which to play

    def __init__(self) -> None:
        super().__init__()
        self.shares: Sequence[Share] = ()
        self.buttons: list[QPushButton] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 6)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(1, 1)

    def show_shares(self, shares: Sequence[Share]) -> None:
        self.shares, self.buttons = shares, []
        while (item := self._grid.takeAt(0)) is not None:
            if (old := item.widget()) is not None:
                old.hide()
                old.deleteLater()
        for row, share in enumerate(shares):
            title = ShortLabel()
            title.setText(share.title)
            self._grid.addWidget(label(share.period, "muted"), row, 0)
            self._grid.addWidget(title, row, 1)
            self._grid.addWidget(label(signed_text(share.points)), row, 2, Qt.AlignmentFlag.AlignRight)
            if share.turn:
                self._grid.addWidget(self._watch_button(share, share.turn), row, 3)

    def _watch_button(self, share: Share, turn: tuple[int, int]) -> QPushButton:
        watch = button("Watch", partial(self._watch, turn))
        watch.setAccessibleName(f"Watch {share.period}: {share.title}")
        watch.setStyleSheet("padding: 1px 7px; min-width: 0; min-height: 18px")
        watch.setAutoDefault(False)
        self.buttons.append(watch)
        return watch

    def _watch(self, turn: tuple[int, int]) -> None:
        self.watched.emit(*turn)
