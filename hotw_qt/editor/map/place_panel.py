"""The form and the links of the chosen land, or of the chosen water."""

from PySide6.QtWidgets import QLineEdit

from hotw_qt.core.tasks import spawn
from hotw_qt.editor.changes.operations import Link
from hotw_qt.editor.map.chosen_place import ChosenPlace
from hotw_qt.editor.map.override_list import OverrideList
from hotw_qt.editor.widgets.form import Form
from hotw_qt.editor.widgets.layouts import scrolling, stacked
from hotw_qt.editor.widgets.link_list import LinkList
from hotw_qt.editor.widgets.questions import ask_for_name
from hotw_qt.ui.widgets.text import button
from rules_db.rows import RuleSet


class PlacePanel:
    def __init__(self, chosen: ChosenPlace, table: str, *links: Link) -> None:
        self._chosen, self._table = chosen, table
        document = chosen.document
        columns = document.schema.tables[table].columns
        self.form = Form(document)
        for name in (each for each in columns if each != "id"):
            self.form.add_cells(table, lambda: chosen.row_in(table), name)
            if name == chosen.tables.grouping:
                self._offer_new_group(name, columns[name].reference or "")
        self.overrides = OverrideList(chosen)
        self.lists = {
            link.table: LinkList(document, link, document.schema.tables[link.table].label, lambda: chosen.id)
            for link in links
        }
        self.widget = scrolling(stacked(self.form, self.overrides, *self.lists.values()))

    def refresh(self) -> None:
        self.form.refresh()
        self.overrides.refresh()
        for each in self.lists.values():
            each.refresh()

    def begin_naming(self) -> None:
        self.form.focus("name")
        if isinstance(line := self.form.fields["name"].widget, QLineEdit):
            line.selectAll()

    def _offer_new_group(self, column: str, groups: str) -> None:
        noun = self._chosen.document.schema.tables[groups].noun
        self.grouper = button(f"New {noun}…", lambda: spawn(self._put_in_new_group(column, groups, noun)))
        self.form.rows.addRow("", self.grouper)

    async def _put_in_new_group(self, column: str, groups: str, noun: str) -> None:
        chosen, document = self._chosen, self._chosen.document
        operations, row = document.operations, chosen.row_in(self._table)
        usual = operations.fresh_name(document.rule_set, groups, f"New {noun}")
        name = await ask_for_name(self.form, f"Put {chosen.name} in a new {noun}", "Add", usual)

        def regrouped(rule_set: RuleSet) -> RuleSet:
            rule_set = operations.add(rule_set, groups, {"name": name})
            return operations.set_cell(rule_set, self._table, row, column, rule_set.tables[groups][-1]["id"])

        if name and document.edit(f"put {chosen.name} in {name}", regrouped):
            document.say(f"Put {chosen.name} in {name}. Lands that you draw next will join it.")
