"""An input for each kind of column. Each shows a value, and tells of the user's changes only."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QColorDialog,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from hotw_qt.editor.changes.operations import in_words
from hotw_qt.editor.changes.rows import sort_key
from hotw_qt.editor.document import Document
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.text import tooltip
from rules_db import limits
from rules_db.exchange.cells import as_text, plain_text, typed_cell
from rules_db.rows import Cell
from rules_db.schema import BULKY_KINDS, Column

Options = list[tuple[Cell, str]]

_LARGEST = 999_999


class Field(QObject):
    edited = Signal(object)

    is_typed = False  # a run of its edits is one step of undo

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.widget = widget
        widget.installEventFilter(self)

    def value(self) -> Cell:
        raise NotImplementedError

    def show(self, value: Cell) -> None:
        with QSignalBlocker(self):
            self._show(value)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Undo belongs to the whole variant, and the wheel to the page."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            return any(map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)))
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QComboBox | QAbstractSpinBox):
            event.ignore()
            return True
        return False

    def _show(self, value: Cell) -> None:
        raise NotImplementedError

    def _tell(self) -> None:
        self.edited.emit(self.value())


class LineField(Field):
    is_typed = True

    def __init__(self, column: Column) -> None:
        self._line, self._column = QLineEdit(), column
        super().__init__(self._line)
        self._line.setMaxLength(
            limits.OUTLINE_CHARACTERS if column.kind in BULKY_KINDS else limits.NAME_CHARACTERS
        )
        # Half an id may be another row's, so an id counts only when it is finished.
        (self._line.editingFinished if column.kind == "id" else self._line.textEdited).connect(self._tell)

    def value(self) -> Cell:
        return typed_cell(self._line.text().strip(), self._column)

    def _show(self, value: Cell) -> None:
        if value != self.value():
            self._line.setText(plain_text(value))
            self._line.setCursorPosition(0)


class ProseField(Field):
    is_typed = True

    def __init__(self) -> None:
        self._box = QPlainTextEdit(tabChangesFocus=True, undoRedoEnabled=False)
        super().__init__(self._box)
        self._box.setFixedHeight(96)
        self._box.textChanged.connect(self._tell)

    def value(self) -> str | None:
        return self._box.toPlainText().strip() or None

    def _show(self, value: Cell) -> None:
        if (value or None) != self.value():
            self._box.setPlainText(plain_text(value))


class NumberField(Field):
    """One step below its least value stands for an empty cell, or for a value that is out of range."""

    is_typed = True

    def __init__(self, column: Column) -> None:
        self._spin = QSpinBox() if column.kind == "integer" else QDoubleSpinBox()
        super().__init__(self._spin)
        self._optional = column.optional
        self._lowest = -_LARGEST if column.minimum is None else int(column.minimum)
        self._spin.setMaximum(_LARGEST if column.maximum is None else int(column.maximum))
        self._spin.setFixedWidth(96)
        self._spin.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.show(None)
        self._spin.valueChanged.connect(self._tell)

    def value(self) -> Cell:
        return None if self._spin.value() < self._lowest else self._spin.value()

    def _show(self, value: Cell) -> None:
        number = value if isinstance(value, int | float) else None
        special = "None" if self._optional or number is None else ""
        if number is not None and not self._lowest <= number <= self._spin.maximum():
            special, number = str(number), None
        if self._spin.specialValueText() != special:
            self._spin.setMinimum(self._lowest - bool(special))
            self._spin.setSpecialValueText(special)
        if number != self.value():
            self._spin.setProperty("value", self._lowest - 1 if number is None else number)


class FlagField(Field):
    def __init__(self) -> None:
        self.box = QCheckBox()
        super().__init__(self.box)
        self.box.clicked.connect(self._tell)

    def value(self) -> bool:
        return self.box.isChecked()

    def _show(self, value: Cell) -> None:
        self.box.setChecked(bool(value))


class ChoiceField(Field):
    def __init__(self, options: Callable[[], Options]) -> None:
        self.box = QComboBox(maxVisibleItems=20, minimumContentsLength=8)
        super().__init__(self.box)
        self._options = options
        self._listed: Options = []
        self.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.box.activated.connect(self._tell)

    def value(self) -> Cell:
        return self._listed[self.box.currentIndex()][0] if self._listed else None

    def _show(self, value: Cell) -> None:
        options = self._options()
        if all(value != each for each, _ in options):
            options = [(value, "Choose…" if value is None else f"{value} (unknown)"), *options]
        if options != self._listed:
            self._listed = options
            self.box.clear()
            self.box.addItems([text for _, text in options])
        self.box.setCurrentIndex([each for each, _ in options].index(value))


def ask_for_colour(parent: QWidget, colour: str | None, chosen: Callable[[QColor], None]) -> None:
    dialog = QColorDialog(QColor(colour or "#c8a165"), parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.colorSelected.connect(chosen)
    dialog.open()


class ColourField(Field):
    def __init__(self) -> None:
        self._button = QPushButton("Choose…")
        self._button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        super().__init__(self._button)
        self._colour: str | None = None
        self._button.clicked.connect(self._ask)

    def value(self) -> str | None:
        return self._colour

    def _show(self, value: Cell) -> None:
        self._colour = as_text(value)
        self._button.setIcon(swatch(valid_colour(self._colour)))

    def _ask(self) -> None:
        ask_for_colour(self._button, self._colour, self._chosen)

    def _chosen(self, colour: QColor) -> None:
        self._show(colour.name())
        self._tell()


_PLAIN_FIELDS: dict[str, Callable[[], Field]] = {
    "flag": FlagField,
    "prose": ProseField,
    "colour": ColourField,
}


def valid_colour(name: str | None) -> str:
    return name if name and QColor.isValidColorName(name) else "#c8c8c8"


def choice_in_words(column: Column, choice: str) -> str:
    return column.word_for(choice) or in_words(choice)


def options_for(document: Document, column: Column) -> Options:
    options: Options = [(choice, choice_in_words(column, choice)) for choice in column.choices]
    if column.reference:
        rows = document.names.rows_by_id(column.reference).items()
        options = [(key, document.title_of(column.reference, row)) for key, row in rows]
        options.sort(key=lambda each: sort_key(*each))
    return [(None, "None"), *options] if column.optional else options


def field_for(document: Document, column: Column) -> Field:
    field: Field
    if column.reference or column.choices:
        field = ChoiceField(lambda: options_for(document, column))
    elif column.kind in ("integer", "number"):
        field = NumberField(column)
    else:
        field = _PLAIN_FIELDS[column.kind]() if column.kind in _PLAIN_FIELDS else LineField(column)
    field.widget.setAccessibleName(column.label)
    if column.help != column.label:
        field.widget.setAccessibleDescription(column.help)
        field.widget.setToolTip(tooltip(column.help))
    return field
