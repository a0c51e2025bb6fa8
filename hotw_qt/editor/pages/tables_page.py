"""Every table of the rule set, as a grid."""

from PySide6.QtWidgets import QLineEdit, QStackedWidget

from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.page import Page
from hotw_qt.editor.widgets.grid import Grid
from hotw_qt.editor.widgets.layouts import Growing, across, at_width, down
from hotw_qt.editor.widgets.line_list import Line, LineList
from hotw_qt.ui.widgets.text import label
from rules_db.wording import folded_text


class TablesPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._table = next(iter(document.schema.tables))
        self._grids: dict[str, Grid] = {}
        self._stack = QStackedWidget()
        self._heading, self._help = label(role="heading"), label(role="muted", wrap=True)
        self.list = LineList("Tables")
        self.list.moved.connect(self.choose)
        self.filter = QLineEdit(placeholderText="Filter rows", clearButtonEnabled=True)
        self.filter.setAccessibleName("Filter rows")
        self.filter.textChanged.connect(self.refresh)
        top = across(Growing(self._heading), at_width(220, self.filter))
        right = down(top, self._help, Growing(self._stack), spacing=4)
        self.setLayout(across(at_width(210, self.list), Growing(right), spacing=12))

    @property
    def grid(self) -> Grid:
        if self._table not in self._grids:
            made = self._grids[self._table] = Grid(self.document, self._table)
            made.commands.arrived.connect(self.filter.clear)
            self._stack.addWidget(made)
        return self._grids[self._table]

    def choose(self, table: str) -> None:
        self._table = table
        self.filter.clear()
        self.refresh()

    def refresh(self) -> None:
        tables = self.document.schema.tables
        worst = {fault.table: fault.severity for fault in reversed(self.document.faults)}
        self.list.show_lines(
            [
                Line(f"{table.label} ({len(self.document.rows(name)):,})", name, ink=worst.get(name, ""))
                for name, table in tables.items()
            ]
        )
        self.list.choose(self._table)
        self._heading.setText(tables[self._table].label)
        self._help.setText(tables[self._table].help)
        self._stack.setCurrentWidget(self.grid)
        self.grid.model.wanted = folded_text(self.filter.text())
        self.grid.refresh()

    def reveal(self, location: Location) -> bool:
        self.choose(location.table)
        self.grid.reveal(location.row, location.column)
        return True
