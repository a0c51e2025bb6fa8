"""The things that are joined to one thing, such as an empire's start lands or a land's coasts."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QToolButton, QWidget

from hotw_qt.editor.changes.operations import Link
from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.fields import ChoiceField, Field, FlagField, Options, field_for, options_for
from hotw_qt.editor.widgets.layouts import (
    FLUSH,
    Growing,
    across,
    down,
    panel,
    replaced,
)
from hotw_qt.ui.widgets.text import icon_button, label, tooltip
from rules_db.rows import Cell, Row


def toggle_link(document: Document, link: Link, owner: Cell, item: Cell, **cells: Cell) -> None:
    """Joins or parts two things, and says which it did."""
    operations, table = document.operations, document.schema.tables[link.table]

    def joining_row() -> Row | None:
        index = operations.linked(document.rule_set, link, owner).get(item)
        return None if index is None else document.rows(link.table)[index]

    before = joining_row()
    ends = dict.fromkeys(table.columns) | {link.owner: owner, link.item: item} | cells
    what = f"change {document.names.row(table, ends)}"
    if document.edit(what, lambda rule_set: operations.toggle(rule_set, link, owner, item, **cells)):
        after = joining_row()
        verb = "Removed" if after is None else "Added" if before is None else "Changed"
        document.say(f"{verb} {document.names.row(table, after or before or {})}.")


class LinkList(QWidget):
    def __init__(
        self,
        document: Document,
        link: Link,
        heading: str,
        owner: Callable[[], Cell],
        has_details: Callable[[Cell], bool] = lambda _item: True,
    ) -> None:
        super().__init__()
        self._document, self._link, self._owner, self._has_details = document, link, owner, has_details
        self._table = document.schema.tables[link.table]
        self._listed: list[tuple[Cell, str]] | None = None
        self.details: dict[tuple[Cell, str], Field] = {}
        self.removers: dict[Cell, QToolButton] = {}
        self.adder = ChoiceField(self._candidates)
        self.adder.box.setAccessibleName(f"Add to {heading}")
        self.adder.box.setFixedWidth(96)
        self.adder.box.view().setMinimumWidth(220)
        self.adder.edited.connect(self._toggle)
        self._lines = QWidget()
        title = label(heading, "heading")
        title.setStyleSheet("font-size: 15px")
        title.setToolTip(tooltip(self._table.help))
        self.setLayout(down(across(Growing(title), self.adder.box), self._lines, spacing=2, margins=FLUSH))

    def refresh(self) -> None:
        linked = self._linked()
        names = dict(self._options())
        listed = [(item, names.get(item, str(item))) for item in linked]
        if listed != self._listed:
            self._rebuild(listed)
        for (item, name), field in self.details.items():
            field.show(self._document.rows(self._table.name)[linked[item]][name])
        self.adder.show(None)

    def _linked(self) -> dict[Cell, int]:
        return self._document.operations.linked(self._document.rule_set, self._link, self._owner())

    def _options(self) -> Options:
        return options_for(self._document, self._table.columns[self._link.item])

    def _candidates(self) -> Options:
        columns, taken = self._table.columns, set(self._linked())
        if columns[self._link.item].reference == columns[self._link.owner].reference:
            taken.add(self._owner())
        return [(None, "Add…"), *(option for option in self._options() if option[0] not in taken)]

    def _rebuild(self, listed: list[tuple[Cell, str]]) -> None:
        self._listed, self.details, self.removers = listed, {}, {}
        lines = [self._line(item, name) for item, name in listed] or [across(label("None", "muted"))]
        self._lines = replaced(self._lines, panel(down(*lines, spacing=1)))

    def _line(self, item: Cell, name: str) -> QBoxLayout:
        text = label(name)
        text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        line = across(Growing(text))
        for column in self._table.columns.values():
            if column.name not in (self._link.owner, self._link.item) and self._has_details(item):
                field = self.details[item, column.name] = field_for(self._document, column)
                field.widget.setAccessibleName(f"{column.label}: {name}")
                field.edited.connect(lambda value, name=column.name: self._set(item, name, value))
                if isinstance(field, FlagField):
                    field.box.setText(column.label)
                line.addWidget(field.widget)
        remover = self.removers[item] = icon_button("x", f"Remove {name}", lambda: self._remove(item))
        line.addWidget(remover)
        return line

    def _set(self, item: Cell, column: str, value: Cell) -> None:
        index, field = self._linked().get(item), self.details.get((item, column))
        if index is not None and field is not None:  # a field that is being taken away may still report
            self._document.set_cell(self._table.name, index, column, value, field.is_typed)

    def _toggle(self, item: Cell) -> None:
        if item is not None:
            toggle_link(self._document, self._link, self._owner(), item)

    def _remove(self, item: Cell) -> None:
        self.adder.box.setFocus()  # or the focus would jump away with the button
        toggle_link(self._document, self._link, self._owner(), item)
