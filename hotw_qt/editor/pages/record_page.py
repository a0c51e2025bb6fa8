"""A page with a list of things on the left, and the chosen one's details beside it."""

from collections.abc import Iterable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit, QWidget

from hotw_qt.editor.changes.rows import find
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.page import Page
from hotw_qt.editor.widgets.form import Form
from hotw_qt.editor.widgets.layouts import (
    FLUSH,
    Growing,
    Part,
    across,
    at_width,
    down,
    panel,
)
from hotw_qt.editor.widgets.line_list import Line, LineList
from hotw_qt.editor.widgets.row_commands import RowCommands
from hotw_qt.ui.theme.icons import icon
from rules_db.rows import Cell, Fault, Row
from rules_db.wording import folded_text


class RecordPage(Page):
    """A subclass gives its widgets to `lay_out_details`, and fills them in `show_record`."""

    def __init__(self, document: Document, table: str, columns: Iterable[str], list_width: int = 196) -> None:
        super().__init__(document)
        self.table = document.schema.tables[table]
        self.index = 0
        self._shown: tuple[int, int] | None = None
        self.form = Form(document)
        self.form.add_cells(table, lambda: self.index, *columns)
        self.list = LineList(self.table.label, empty="Nothing here")
        self.list.setSelectionMode(LineList.SelectionMode.ExtendedSelection)
        self.list.moved.connect(self.choose)
        self._scroller = QTimer(self, singleShot=True, interval=30)  # once a new page has been laid out
        self._scroller.timeout.connect(lambda: self.list.scrollTo(self.list.currentIndex()))
        self.filter = QLineEdit(placeholderText=f"Filter {self.table.label.lower()}", clearButtonEnabled=True)
        self.filter.setAccessibleName(self.filter.placeholderText())
        self.filter.textChanged.connect(self.refresh)
        self.commands = RowCommands(document, table, self.list, self._selected, self.new_cells)
        self.commands.arrived.connect(self._arrived)
        self._details = QWidget()
        left = at_width(list_width, panel(down(self.filter, self.list, self.commands, spacing=4)))
        self.setLayout(across(left, Growing(self._details), Growing(), spacing=12))

    @property
    def record(self) -> Row:
        return self.document.rows(self.table.name)[self.index]

    @property
    def record_id(self) -> Cell:
        key: Cell = self.record[self.table.key[0]]
        return key

    def lay_out_details(self, *parts: Part) -> None:
        self._details.setLayout(across(*parts, spacing=10, margins=FLUSH))

    def show_record(self, is_another: bool) -> None:
        raise NotImplementedError

    def focus_column(self, table: str, column: str | None) -> None:
        """Puts the keyboard's focus on the field for this column, if there is one."""
        self.form.focus(column)

    def heading(self, row: Row) -> str:
        return ""

    def rank(self, row: Row) -> tuple[int, ...]:
        return ()

    def line_text(self, index: int) -> str:
        return self.document.title(self.table.name, index)

    def line_icon(self, row: Row) -> QIcon | None:
        return None

    def row_of(self, fault: Fault) -> int | None:
        """The row in the list that is marked for it, if any."""
        return fault.row if fault.table == self.table.name else None

    def new_cells(self) -> Row:
        """What a new row takes from the chosen one."""
        return {}

    def refresh(self) -> None:
        count = len(self.document.rows(self.table.name))
        self.index = max(0, min(self.index, count - 1))
        self.list.show_lines(self._lines())
        self.list.choose(self.index)
        self._details.setVisible(count > 0)
        if count:
            is_another, self._shown = self._shown != (self.index, count), (self.index, count)
            self.form.refresh()
            self.show_record(is_another)

    def choose(self, index: int) -> None:
        self.index = index
        self.refresh()

    def reveal(self, location: Location) -> bool:
        index = location.row
        if index is not None and location.table != self.table.name:
            owner = next(iter(self.document.rows(location.table)[index].values()))
            index = find(self.document.rule_set, self.table.name, **{self.table.key[0]: owner})
            if index is None:
                return False
        self.filter.clear()
        self.choose(self.index if index is None else index)
        self._scroller.start()
        self.list.setFocus()
        self.focus_column(location.table, location.column)
        if isinstance(text := self.focusWidget(), QLineEdit):
            text.selectAll()
        return True

    def _arrived(self, index: int) -> None:
        """One new row is ready to be named, and many stay selected together."""
        others = range(index + 1, len(self.document.rows(self.table.name)))
        self.reveal(Location(self.table.name, index, self.table.display))
        if others:
            self.list.select_too(others)
            self.list.setFocus()

    def _selected(self) -> list[int]:
        """Never one that the filter hides."""
        keys = self.list.selected_keys() or [self.list.key]
        return sorted(key for key in keys if isinstance(key, int))

    def _lines(self) -> list[Line]:
        rows, wanted = self.document.rows(self.table.name), folded_text(self.filter.text())
        worst = {self.row_of(fault): fault.severity for fault in reversed(self.document.faults)}
        lines, last_heading = [], ""
        for index in sorted(range(len(rows)), key=lambda index: self.rank(rows[index])):
            text, heading, ink = self.line_text(index), self.heading(rows[index]), worst.get(index, "")
            if not wanted or wanted in folded_text(text) or wanted in folded_text(heading):
                if heading != last_heading:
                    lines.append(Line(last_heading := heading))
                picture = icon("warning-circle-fill", ink) if ink else self.line_icon(rows[index])
                lines.append(Line(text, index, picture, ink))
        return lines
