"""The charts of the docks, full size."""

from PySide6.QtWidgets import QVBoxLayout

from hotw_qt.ui.charts.page import StoryPage
from hotw_qt.ui.features.charts.docks import ChartDock


class ChartsPage(StoryPage):
    follows_seat = False

    def __init__(self, title: str, dock: ChartDock) -> None:
        super().__init__(title)
        self.dock = dock
        dock.export_button.hide()  # the story has its own
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 4)
        column.addWidget(dock)

    def show_seat(self, seat: int) -> None:
        self.dock.show_view(self.dock.session.view)

    def to_bytes(self, suffix: str) -> bytes:
        return self.dock.to_bytes(suffix)
