"""The Epochs page: each epoch's years, and its empires in order of play."""

from PySide6.QtCore import Qt

from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.document import Document
from hotw_qt.editor.pages.record_page import RecordPage
from hotw_qt.editor.widgets.grid import Grid
from hotw_qt.editor.widgets.layouts import Growing, at_width, card, down, scrolling, stacked
from hotw_qt.games.history.editor.empires_page import epoch_title
from hotw_qt.games.history.engine.words import counted, year
from hotw_qt.ui.widgets.text import label
from rules_db.rows import Row

_COLUMNS = ("order", "name", "strength", "kind", "capital")
_ADVICE = (
    "Each player needs a major empire in every epoch, so the epoch with the fewest sets the most players.",
    "Add makes an empty last epoch. Duplicate makes one with copies of this epoch’s major empires.",
    "Deleting an epoch deletes its empires, and the later epochs move up.",
)


class EpochsPage(RecordPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "epochs", ("from_year", "to_year"))
        self.filter.hide()
        self._title, self._facts = label(role="title"), label(role="muted", wrap=True)
        self.empires = Grid(document, "empires", _COLUMNS)
        self.empires.view.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        middle = down(self._title, self._facts, Growing(self.empires), spacing=4)
        side = stacked(
            card("Years", "Negative years are BC.", self.form),
            card("Good to know", "", *(label(text, wrap=True) for text in _ADVICE)),
        )
        self.lay_out_details(Growing(middle), at_width(280, scrolling(side)))

    def rank(self, row: Row) -> tuple[int, ...]:
        return (row["epoch"] or 0,)

    def show_record(self, is_another: bool) -> None:
        epoch = self.record
        majors = where(self.document.rule_set, "empires", epoch=epoch["epoch"], kind="major")
        self._title.setText(epoch_title(epoch["epoch"]))
        self._facts.setText(
            f"{year(epoch['from_year'] or 0)} to {year(epoch['to_year'] or 0)} · "
            f"{counted(len(majors), 'empire', 'major')}, "
            f"with {sum(row['strength'] or 0 for row in majors)} strength in all. "
            "Double-click a cell to change it."
        )
        self.empires.refresh({"epoch": epoch["epoch"]})
