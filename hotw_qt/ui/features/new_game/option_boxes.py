"""The options of New Game, a box to tick for each."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from hotw_qt.core.game import Option
from hotw_qt.ui.widgets.text import literal, tooltip

_COLUMNS = 4


class OptionBoxes(QWidget):
    clicked = Signal(str, bool)  # an option's id, and whether it is now ticked

    def __init__(self) -> None:
        super().__init__()
        self.boxes: dict[str, QCheckBox] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def offer(self, options: Iterable[Option], previous: QWidget) -> None:
        """Tab comes to the first from `previous`."""
        for box in self.boxes.values():
            box.hide()
            box.deleteLater()
        self.boxes.clear()
        for index, option in enumerate(options):
            box = self.boxes[option.id] = QCheckBox(literal(option.label))
            box.setToolTip(tooltip(option.help))
            box.setAccessibleDescription(option.help)
            box.clicked.connect(lambda on, chosen=option.id: self.clicked.emit(chosen, on))
            self._grid.addWidget(box, *divmod(index, _COLUMNS))
            self.setTabOrder(previous, box)
            previous = box

    def show_states(self, ticked: Collection[str], hidden: Collection[str], fixed: Collection[str]) -> None:
        for option_id, box in self.boxes.items():
            box.setHidden(option_id in hidden)
            box.setChecked(option_id in ticked)
            box.setEnabled(option_id not in fixed)
