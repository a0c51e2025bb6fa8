"""Labelled fields that read from the variant and write to it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QScrollArea, QWidget

from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.fields import Field, ProseField, field_for
from hotw_qt.ui.widgets.text import label
from rules_db.rows import Cell


class Form(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.fields: dict[str, Field] = {}
        self._readers: dict[str, Callable[[], Cell]] = {}
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.rows.setVerticalSpacing(5)
        self.rows.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def add(
        self, name: str, text: str, field: Field, read: Callable[[], Cell], write: Callable[[Cell], object]
    ) -> None:
        self.fields[name], self._readers[name] = field, read
        field.edited.connect(write)
        field.widget.setAccessibleName(text)
        if isinstance(field, ProseField):
            self.rows.addRow(label(text))
            self.rows.addRow(field.widget)
        else:
            self.rows.addRow(label(text), field.widget)

    def add_cells(self, table: str, index: Callable[[], int], *names: str) -> None:
        """Fields for these columns of whichever row `index` gives."""
        for name in names:
            self._add_cell(table, index, name)

    def keep_only(self, *names: str) -> None:
        for name in self.fields.keys() - names:
            field = self.fields.pop(name)
            del self._readers[name]
            field.blockSignals(True)
            caption = self.rows.labelForField(field.widget)
            self.rows.takeRow(field.widget)
            for widget in (caption, field.widget):
                widget.hide()
                widget.deleteLater()

    def refresh(self) -> None:
        for name, field in self.fields.items():
            field.show(self._readers[name]())

    def focus(self, name: str | None) -> None:
        if name in self.fields:
            show_and_focus(self.fields[name].widget)

    def _add_cell(self, table: str, index: Callable[[], int], name: str) -> None:
        document = self._document
        column = document.schema.tables[table].columns[name]
        field = field_for(document, column)

        def write(value: Cell) -> None:
            if 0 <= index() < len(document.rows(table)):
                document.set_cell(table, index(), name, value, field.is_typed)

        self.add(name, column.label, field, lambda: document.rows(table)[index()][name], write)


def show_and_focus(widget: QWidget) -> None:
    widget.setFocus()
    bring_into_view(widget)


def bring_into_view(widget: QWidget) -> None:
    holder = widget.parentWidget()
    while holder is not None:
        if isinstance(holder, QScrollArea):
            holder.ensureWidgetVisible(widget)
        holder = holder.parentWidget()
