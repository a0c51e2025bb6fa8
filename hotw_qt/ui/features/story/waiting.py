"""What stands in for the story while it is being told."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from hotw_qt.ui.widgets.text import label
from hotw_qt.ui.window.storytelling import FAILURE, Storytelling


class Waiting(QWidget):
    def __init__(self, telling: Storytelling) -> None:
        super().__init__()
        self._telling = telling
        self.words, self.bar = label(role="muted", wrap=True), QProgressBar()
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.bar.setAccessibleName("Going over the game")
        self.bar.setFixedWidth(240)
        self.bar.setValue(0)
        column = QVBoxLayout(self)
        column.addStretch()
        column.addWidget(self.words)
        column.addWidget(self.bar, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        telling.progressed.connect(self._show_progress)
        telling.changed.connect(self._refresh)
        self._refresh()

    def _show_progress(self, share: float) -> None:
        self.bar.setValue(round(100 * share))

    def _refresh(self) -> None:
        self.words.setText(FAILURE if self._telling.has_failed else "Going over the game, turn by turn…")
        self.bar.setHidden(self._telling.has_failed)
