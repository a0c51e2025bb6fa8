"""A page for any table of named things: a form, and grids of the rows that refer to the thing."""

from PySide6.QtWidgets import QComboBox, QStackedWidget

from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.document import Document
from hotw_qt.editor.pages.record_page import RecordPage
from hotw_qt.editor.widgets.grid import Grid
from hotw_qt.editor.widgets.layouts import Growing, across, at_width, card, down, scrolling, stacked
from hotw_qt.ui.widgets.text import label


class FormPage(RecordPage):
    def __init__(self, document: Document, table: str) -> None:
        columns = (name for name in document.schema.tables[table].columns if name != "id")
        super().__init__(document, table, columns)
        self.chooser, self.grids, self._help = QComboBox(), QStackedWidget(), label(role="muted", wrap=True)
        self.chooser.setAccessibleName("Related table")
        self._related: list[tuple[Grid, str]] = []
        for other in document.schema.tables.values():
            owner = next((name for name, each in other.columns.items() if each.reference == table), None)
            if other.secondary and owner and not other.pair:
                grid = Grid(document, other.name, [name for name in other.columns if name != owner])
                self._related.append((grid, owner))
                self.grids.addWidget(grid)
                self.chooser.addItem(other.label)
        self.chooser.activated.connect(self.refresh)
        sheet = scrolling(stacked(card(f"The {self.table.noun}", self.table.help, self.form)))
        related = down(across(label("Its rows in", "heading"), Growing(self.chooser)), self._help, self.grids)
        self.lay_out_details(at_width(350, sheet), Growing(related))

    def show_record(self, is_another: bool) -> None:
        for number, (grid, owner) in enumerate(self._related):
            table, only = grid.model.table, {owner: self.record_id}
            count = len(where(self.document.rule_set, table.name, **only))
            self.chooser.setItemText(number, f"{table.label} ({count})")
            if number == self.chooser.currentIndex():
                self.grids.setCurrentIndex(number)
                self._help.setText(table.help)
                grid.refresh(only)
