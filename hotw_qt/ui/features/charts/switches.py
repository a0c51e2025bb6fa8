"""A switch for each player, which is also the key to their lines."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from hotw_qt.core.seats import Setup
from hotw_qt.ui.charts.inks import seat_inks
from hotw_qt.ui.widgets.text import literal, tooltip

_MOST_IN_A_ROW, _FEWEST_IN_A_ROW = 4, 2


class PlayerSwitches(QWidget):
    changed = Signal()

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup: Setup | None = None
        self.buttons = [QToolButton() for _ in setup.seats]
        self._grid = grid = QGridLayout(self)
        self._in_a_row = 0
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for switch in self.buttons:
            switch.setCheckable(True)
            switch.setChecked(True)
            switch.setIconSize(QSize(15, 15))
            switch.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            switch.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            switch.setProperty("role", "switch")
            switch.toggled.connect(self.changed)
        self.show_setup(setup)

    @property
    def seats(self) -> list[int]:
        return [seat for seat, switch in enumerate(self.buttons) if switch.isChecked()]

    def show_setup(self, setup: Setup) -> None:
        if setup == self._setup:
            return
        self._setup = setup
        for switch, seat, ink in zip(self.buttons, setup.seats, seat_inks(setup), strict=True):
            switch.setText(literal(seat.name))
            switch.setIcon(ink.icon())
            switch.setAccessibleName(f"Show {seat.name}")
            switch.setToolTip(tooltip(f"Show or hide {seat.name}"))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """As many to a row as leaves the names whole."""
        widest = max(switch.sizeHint().width() for switch in self.buttons) + self._grid.spacing()
        in_a_row = max(_FEWEST_IN_A_ROW, min(_MOST_IN_A_ROW, self.width() // widest))
        if in_a_row != self._in_a_row:
            self._in_a_row = in_a_row
            for seat, switch in enumerate(self.buttons):
                self._grid.removeWidget(switch)
                self._grid.addWidget(switch, *divmod(seat, in_a_row))
