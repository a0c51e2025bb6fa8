"""One clause being drafted: a sentence whose blanks are boxes."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QSpinBox, QToolButton, QVBoxLayout

from hotw_qt.games.pax.engine.moves import Clause
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.wording import clause_in_words, names
from hotw_qt.games.pax.ui.bargaining.blanks import Choices, Values
from hotw_qt.games.pax.ui.bargaining.forms import NEW_LINE, Blank, Form, value_in
from hotw_qt.games.pax.ui.board.icons import power_icon
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import label

_USUAL_PAYMENT = 10
_NARROWEST_BOX = 70


class ChoiceBox(QComboBox):
    """It keeps its values itself, since Qt would turn some of them into other types."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._rules = state.rules
        self.choices: dict[Any, str] = {}
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(16)
        self.setMinimumWidth(_NARROWEST_BOX)  # so that long words cannot push the row out of view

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
        lines, card = QVBoxLayout(), QHBoxLayout(self)
        lines.setSpacing(3)
        card.setContentsMargins(8, 4, 4, 4)
        card.addLayout(lines, 1)
        values: Values = {}
        for part in (NEW_LINE, *form.parts):
            if part == NEW_LINE:
                self._line = QHBoxLayout()
                self._line.setAlignment(Qt.AlignmentFlag.AlignLeft)
                lines.addLayout(self._line)
            elif isinstance(part, str):
                self._line.addWidget(label(part))
            else:
                values[part.field] = self._add_box(part, part.choices(state, values), clause)
        self.remove = QToolButton()
        self.remove.setIcon(icon("trash"))
        self.remove.setAccessibleName(f"Remove this {form.title.lower()}")
        self.remove.setToolTip("Remove this clause")
        self.remove.clicked.connect(self.removed)
        card.addWidget(self.remove)

    @property
    def clause(self) -> Clause:
        return self.form.filled({field: box.value() for field, box in self.boxes.items()})

    def _add_box(self, blank: Blank, choices: Choices, clause: Clause | None) -> Any:
        box = QSpinBox(prefix="£") if isinstance(choices, range) else ChoiceBox(self._state)
        box.setAccessibleName(blank.name)
        self.boxes[blank.field] = box
        self._line.addWidget(box)
        wanted = value_in(clause, blank.field) if clause else None
        if isinstance(box, QSpinBox):
            box.setMinimumWidth(80)
            _fill(box, choices, wanted or _USUAL_PAYMENT)
            box.valueChanged.connect(self._edited)
        elif isinstance(choices, dict):
            if wanted and wanted not in choices:  # the advisor may know a clause that the lists do not
                choices = {**choices, wanted: _in_words(self._state, wanted)}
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


def _in_words(state: State, value: object) -> str:
    if isinstance(value, Clause):
        return clause_in_words(state, value)
    return names(state.rules, value) if isinstance(value, tuple) else state.rules.name(str(value))


def _fill(box: ChoiceBox | QSpinBox, choices: Choices, wanted: Any) -> None:
    if isinstance(box, ChoiceBox) and isinstance(choices, dict):
        box.offer(choices, wanted)
    elif isinstance(box, QSpinBox) and isinstance(choices, range):
        box.setRange(choices[0], choices[-1])
        if box.value() != wanted:
            box.setValue(wanted)
