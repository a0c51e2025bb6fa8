"""The numbers of the rules, each beside its standard value."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from hotw_qt.editor.changes.operations import in_words
from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.page import Page
from hotw_qt.editor.widgets.fields import Field, choice_in_words, field_for
from hotw_qt.editor.widgets.form import show_and_focus
from hotw_qt.editor.widgets.layouts import Growing, across, card, panel, scrolling, stacked
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import label
from rules_db.rows import RuleSet

_TABLE = "constants"


def constant(rule_set: RuleSet, name: str) -> int | None:
    return next((row["value"] for row in where(rule_set, _TABLE, name=name)), None)


def set_constant(document: Document, name: str, value: int | None) -> None:
    what = f"change the rule “{in_words(name).lower()}”"
    document.edit(what, lambda rules: document.operations.set_constant(rules, name, value), (_TABLE, name))


class ConstantsPage(Page):
    def __init__(
        self, document: Document, topics: Mapping[str, Sequence[str]], elsewhere: Sequence[str] = ()
    ) -> None:
        """A constant that is in no topic, and is not on a page `elsewhere`, comes last."""
        super().__init__(document)
        self.fields: dict[str, Field] = {}
        self.resets: dict[str, QToolButton] = {}
        self._standard = {row["name"]: row["value"] for row in document.operations.standard.tables[_TABLE]}
        placed = {name for names in topics.values() for name in names} | set(elsewhere)
        rest = [name for name in self._standard if name not in placed]
        groups = {
            heading: [name for name in names if name in self._standard] for heading, names in topics.items()
        }
        groups["Other rules"] = rest
        sides: tuple[list[QWidget], list[QWidget]] = ([], [])
        heights = [0, 0]
        for heading, names in groups.items():
            if names:
                side = heights.index(min(heights))
                sides[side].append(card(heading, "", self._topic(names)))
                heights[side] += len(names) + 2
        columns = across(*(Growing(stacked(*cards)) for cards in sides), spacing=10)
        self.setLayout(across(scrolling(panel(columns, (0, 0, 4, 0)))))

    def refresh(self) -> None:
        for name, field in self.fields.items():
            value = constant(self.document.rule_set, name)
            field.show(value)
            self.resets[name].setVisible(value != self._standard[name])

    def reveal(self, location: Location) -> bool:
        if location.row is None:
            return True
        name = self.document.rows(_TABLE)[location.row]["name"]
        if name in self.fields:
            show_and_focus(self.fields[name].widget)
        return name in self.fields

    def _topic(self, names: Sequence[str]) -> QWidget:
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(0, 1)
        for line, name in enumerate(names):
            table, row = self.document.schema.tables[_TABLE], {"name": name}
            column = self.document.names.column(table, row, "value")
            text = choice_in_words(self.document.names.column(table, row, "name"), name)
            field = self.fields[name] = field_for(self.document, column)
            field.widget.setAccessibleName(text)
            field.edited.connect(lambda value, name=name: set_constant(self.document, name, value))
            grid.addWidget(label(text, wrap=True), line, 0)
            grid.addWidget(self._reset_button(name, text), line, 1)
            grid.addWidget(field.widget, line, 2)
        return panel(grid)

    def _reset_button(self, name: str, text: str) -> QToolButton:
        standard = self._standard[name]
        reset = self.resets[name] = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        reset.setText(f"was {standard}")
        reset.setToolTip("Go back to the standard rule")
        reset.setIcon(icon("arrow-counter-clockwise", "accent"))
        reset.setAccessibleName(f"{text}: back to {standard}")
        reset.clicked.connect(lambda: set_constant(self.document, name, standard))
        return reset
