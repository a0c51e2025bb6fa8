"""A switch for each player, which is also the key to their lines."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from hotw_qt.core.seats import Setup
from hotw_qt.ui.charts.inks import seat_inks
from hotw_qt.ui.widgets.text import literal, tooltip

_IN_A_ROW = 4


class PlayerSwitches(QWidget):
    changed = Signal()

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup: Setup | None = None
        self.buttons = [QToolButton() for _ in setup.seats]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for seat, switch in enumerate(self.buttons):
            switch.setCheckable(True)
            switch.setChecked(True)
            switch.setIconSize(QSize(15, 15))
            switch.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            switch.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            switch.setProperty("role", "switch")
            switch.toggled.connect(self.changed)
            grid.addWidget(switch, *divmod(seat, _IN_A_ROW))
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
