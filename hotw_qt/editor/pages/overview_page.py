"""The variant's name and description, and how it differs from other rules."""

from dataclasses import replace

from hotw_qt.editor import library
from hotw_qt.editor.document import Document
from hotw_qt.editor.page import Page
from hotw_qt.editor.widgets.fields import field_for
from hotw_qt.editor.widgets.form import Form
from hotw_qt.editor.widgets.layouts import Growing, across, at_width, card, down, scrolling, stacked
from hotw_qt.editor.widgets.variant_chooser import VariantChooser
from hotw_qt.ui.widgets.summary_view import SummaryView
from hotw_qt.ui.widgets.text import button, label
from rules_db import limits
from rules_db.exchange.cells import plain_text
from rules_db.rows import Cell, RuleSet, Tables
from rules_db.schema import Column
from rules_db.wording import shortened

_STEPS = (
    "1. Change what you like on the pages at the left. Every change can be undone.",
    "2. Mend any error that appears at the foot of the window. A click on it takes you there.",
    "3. Playtest, to see what your changes do to the balance.",
    "4. Play it, or send it to a friend with File › Share as a file.",
)


class OverviewPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._compared: Tables | None = None
        self.form = Form(document)
        self._add_label(Column("name", "Name", "What New Game calls these rules.", "text"))
        self._add_label(Column("description", "Description", "What New Game says of them.", "prose"))
        self._home = label(role="muted", wrap=True)
        self.keep = button("Add it to my variants", document.keep_requested.emit)
        self._tally = label(role="heading")
        self.baseline = VariantChooser(document)
        self.baseline.chosen.connect(self._compare)
        self.differences = SummaryView("Differences", empty="What you change is summed up here, in words.")
        document.saved.connect(self.refresh)
        about = card(f"A variant of {document.definition.title}", "", self.form, self._home, self.keep)
        steps = card("How to go about it", "", *(label(step, wrap=True) for step in _STEPS))
        top = across(Growing(self._tally), label("Compare with"), self.baseline)
        left, right = at_width(400, scrolling(stacked(about, steps))), down(top, Growing(self.differences))
        self.setLayout(across(left, Growing(right), spacing=12))

    def compare_with(self, other: RuleSet, source: library.Variant) -> None:
        self.baseline.choose(other, source)

    def refresh(self) -> None:
        document = self.document
        self.form.refresh()
        unsaved = "Saving puts it among your variants. The rules that it was copied from stay as they are."
        is_elsewhere = document.path is not None and not library.is_in_variants_folder(document.path)
        place = ", which is not among your variants" if is_elsewhere else ""
        self._home.setText(
            f"Its file is {shortened(document.path.name)}{place}." if document.path else unsaved
        )
        self.keep.setVisible(is_elsewhere)
        if self._compared is not document.rule_set.tables:
            self._compare()

    def _compare(self) -> None:
        document = self.document
        self._compared = document.rule_set.tables
        found = document.operations.summary(self.baseline.rule_set or document.rule_set, document.rule_set)
        self._tally.setText("What differs" if found else "No differences")
        self.differences.show_topics(found)

    def _add_label(self, column: Column) -> None:
        def write(cell: Cell) -> None:
            text, old = plain_text(cell)[: limits.PROSE_CHARACTERS], self.document.rule_set
            new = replace(old, name=text) if column.name == "name" else replace(old, description=text)
            self.document.edit(f"change the variant’s {column.name}", lambda _: new, column.name)

        def read() -> Cell:
            return getattr(self.document.rule_set, column.name) or None

        self.form.add(column.name, column.label, field_for(self.document, column), read, write)
