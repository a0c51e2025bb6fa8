"""One clause being drafted: a sentence whose blanks are boxes."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QSpinBox, QToolButton

from hotw_qt.games.pax.engine.moves import Clause
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.ui.bargaining.forms import Blank, Choices, Form, Values, value_in
from hotw_qt.games.pax.ui.board.icons import power_icon
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import label

_USUAL_PAYMENT = 10


class ChoiceBox(QComboBox):
    """It keeps its values itself, since Qt would turn some of them into other types."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._rules = state.rules
        self.choices: dict[Any, str] = {}
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(16)

    def value(self) -> Any:
        return list(self.choices)[self.currentIndex()] if self.choices else ""

    def offer(self, choices: dict[Any, str], wanted: Any) -> None:
        if choices != self.choices:
            self.choices = choices
            self.clear()
            for index, (value, text) in enumerate(choices.items()):
                self.addItem(text)
                if value in self._rules.powers:
                    self.setItemIcon(index, power_icon(self._rules, value))
        self.setCurrentIndex(list(choices).index(wanted) if wanted in choices else 0)
        self.setHidden(not choices)


class ClauseRow(QFrame):
    changed = Signal()
    removed = Signal()

    def __init__(self, state: State, form: Form, clause: Clause | None = None) -> None:
        super().__init__()
        self._state, self.form = state, form
        self.boxes: dict[str, ChoiceBox | QSpinBox] = {}
        self.setProperty("role", "card")
        self.setAccessibleName(form.title)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(8, 4, 4, 4)
        values: Values = {}
        for part in form.parts:
            if isinstance(part, str):
                self._row.addWidget(label(part))
            else:
                values[part.field] = self._add_box(part, part.choices(state, values), clause)
        self.remove = QToolButton()
        self.remove.setIcon(icon("trash"))
        self.remove.setAccessibleName(f"Remove this {form.title.lower()}")
        self.remove.setToolTip("Remove this clause")
        self.remove.clicked.connect(self.removed)
        self._row.addStretch()
        self._row.addWidget(self.remove)

    @property
    def clause(self) -> Clause:
        return self.form.filled({field: box.value() for field, box in self.boxes.items()})

    def _add_box(self, blank: Blank, choices: Choices, clause: Clause | None) -> Any:
        box = QSpinBox(prefix="£") if isinstance(choices, range) else ChoiceBox(self._state)
        box.setAccessibleName(blank.name)
        self.boxes[blank.field] = box
        self._row.addWidget(box)
        wanted = value_in(clause, blank.field) if clause else None
        if isinstance(box, QSpinBox):
            box.setMinimumWidth(80)
            _fill(box, choices, wanted or _USUAL_PAYMENT)
            box.valueChanged.connect(self._edited)
        elif isinstance(choices, dict):
            if wanted and wanted not in choices:  # the advisor may know a clause that the lists do not
                choices = {**choices, wanted: self._state.rules.name(str(wanted))}
            box.offer(choices, wanted)
            box.currentIndexChanged.connect(self._edited)
        return box.value()

    def _edited(self) -> None:
        """What a blank may hold depends on those before it."""
        values: Values = {}
        for blank in self.form.parts:
            if isinstance(blank, Blank):
                box = self.boxes[blank.field]
                box.blockSignals(True)
                _fill(box, blank.choices(self._state, values), box.value())
                box.blockSignals(False)
                values[blank.field] = box.value()
        self.changed.emit()


def _fill(box: ChoiceBox | QSpinBox, choices: Choices, wanted: Any) -> None:
    if isinstance(box, ChoiceBox) and isinstance(choices, dict):
        box.offer(choices, wanted)
    elif isinstance(box, QSpinBox) and isinstance(choices, range):
        box.setRange(choices[0], choices[-1])
        if box.value() != wanted:
            box.setValue(wanted)
