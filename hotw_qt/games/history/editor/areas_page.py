"""The Area values page."""

from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from hotw_qt.editor.changes.rows import find, put, where
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.page import Page
from hotw_qt.editor.widgets.fields import ColourField
from hotw_qt.editor.widgets.form import Form
from hotw_qt.editor.widgets.layouts import Growing, across, down
from hotw_qt.editor.widgets.row_commands import RowCommands
from hotw_qt.games.history.editor.area_values import AreaValuePlot, AreaValues
from hotw_qt.games.history.engine.words import counted
from hotw_qt.ui.widgets.text import label
from rules_db.rows import Cell


class AreasPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.model = AreaValues(document, self)
        self.view = view = QTableView()
        view.setAccessibleName("Area values")
        view.setTabKeyNavigation(False)
        view.setModel(self.model)
        view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.horizontalHeader().setMinimumSectionSize(40)
        view.verticalHeader().setDefaultSectionSize(28)
        view.verticalHeader().sectionPressed.connect(self._choose)
        view.selectionModel().currentChanged.connect(self._show_chosen)
        self.plot = AreaValuePlot(self.model)
        self.commands = RowCommands(document, "areas", view, lambda: [self._row] if self.model.areas else [])
        self.commands.arrived.connect(lambda index: self.reveal(Location("areas", index, "name")))
        self.form = Form(document)
        self.form.add_cells("areas", lambda: self._row, "name")
        self.form.add("colour", "Colour", ColourField(), lambda: self.model.tints[self._row], self._paint)
        self._lands = label(role="muted", wrap=True)
        how = label("Domination and control multiply them. Choose a cell and type.", "muted")
        heading = label("Points for presence in each epoch", "heading")
        left = down(heading, how, Growing(view), self.commands, spacing=4)
        right = down(
            label("All the points on the board", "heading"), Growing(self.plot), self.form, self._lands
        )
        self.setLayout(across(Growing(left), Growing(right), spacing=16))

    def refresh(self) -> None:
        self.model.refresh()
        self._show_chosen()

    def reveal(self, location: Location) -> bool:
        if location.row is None:
            return True
        row = self.document.rows(location.table)[location.row]
        index = (
            location.row
            if location.table == "areas"
            else find(self.document.rule_set, "areas", id=row["area"])
        )
        if index is not None:
            self.refresh()
            self._choose(
                index, self.model.epochs.index(row["epoch"]) if row.get("epoch") in self.model.epochs else 0
            )
            self.view.setFocus()
            self.form.focus(location.column)
        return index is not None

    @property
    def _row(self) -> int:
        return max(0, self.view.currentIndex().row())

    def _choose(self, row: int, column: int = 0) -> None:
        self.view.setCurrentIndex(self.model.index(row, column))

    def _show_chosen(self) -> None:
        self.plot.chosen = self._row
        self.plot.redraw()
        self.form.setVisible(bool(self.model.areas))
        if self.model.areas:
            self.form.refresh()
            lands = where(self.document.rule_set, "lands", area=self.model.areas[self._row])
            self._lands.setText(
                f"It has {counted(len(lands), 'land')}. A land’s area is chosen on the Map page."
            )

    def _paint(self, colour: Cell) -> None:
        key = {"area": self.model.areas[self._row]}
        self.document.edit(
            "change an area’s colour", lambda rules: put(rules, "area_colours", key, colour=colour)
        )
