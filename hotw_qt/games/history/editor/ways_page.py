"""The Ways to play page. It is made from the declarations in `Settings`, a card to a section."""

from dataclasses import replace
from itertools import groupby

from PySide6.QtWidgets import QWidget

from hotw_qt.core.parameters import NO, YES, Parameter, parameters_of
from hotw_qt.editor.changes.operations import in_words
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.page import Page
from hotw_qt.editor.widgets.fields import Field, FlagField, field_for
from hotw_qt.editor.widgets.form import show_and_focus
from hotw_qt.editor.widgets.layouts import Growing, across, card, down, panel, scrolling, stacked
from hotw_qt.games.history.editor.empires_page import operations_of
from hotw_qt.games.history.engine.settings import Settings
from hotw_qt.games.history.rule_columns import value_column
from hotw_qt.ui.widgets.text import label
from rules_db.rows import Cell

_TABLE = "settings"
_SETTINGS = parameters_of(Settings)


class WaysPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._operations = operations_of(document)
        self.fields: dict[str, Field] = {}
        self._rows: dict[str, QWidget] = {}
        sides: tuple[list[QWidget], list[QWidget]] = ([], [])
        for section, settings in groupby(_SETTINGS, lambda setting: setting.section):
            side = sides[2 * len(self.fields) >= len(_SETTINGS)]
            side.append(card(section, "", *map(self._row, settings)))
        columns = across(*(Growing(stacked(*cards)) for cards in sides), spacing=10)
        self.setLayout(down(scrolling(panel(columns, (0, 0, 4, 0)))))

    def refresh(self) -> None:
        spelled = {setting.name: setting.default for setting in _SETTINGS}
        spelled |= {row["name"]: row["value"] for row in self.document.rows(_TABLE)}
        for setting in _SETTINGS:
            self.fields[setting.name].show(_cell(setting, spelled[setting.name]))
            if setting.needs:
                other, value = setting.needs
                self._rows[setting.name].setEnabled(spelled[other] == value)

    def reveal(self, location: Location) -> bool:
        if location.row is None:
            return True
        field = self.fields.get(self.document.rows(_TABLE)[location.row]["name"])
        if field is None or not field.widget.isEnabled():
            return False
        show_and_focus(field.widget)
        return True

    def _row(self, setting: Parameter) -> QWidget:
        # Only a setting that is usually "none" can be set to that.
        field = field_for(self.document, replace(value_column(setting), optional=setting.default is None))
        field.widget.setAccessibleDescription(setting.help)
        field.edited.connect(lambda value: self._set(setting, value))
        if isinstance(field, FlagField):
            field.box.setText(setting.label)
            line = across(field.widget)
        elif setting.kind == "choice":
            line = across(label(setting.label), Growing(field.widget))
        else:
            line = across(Growing(label(setting.label, wrap=True)), field.widget)
        row = panel(down(panel(line), label(setting.help, "muted", wrap=True), spacing=1), (0, 0, 0, 4))
        self.fields[setting.name], self._rows[setting.name] = field, row
        return row

    def _set(self, setting: Parameter, value: Cell) -> None:
        text = (YES if value else NO) if setting.kind == "flag" else None if value is None else str(value)
        self.document.edit(
            f"change the setting “{in_words(setting.name).lower()}”",
            lambda rules: self._operations.set_setting(rules, setting.name, text),
            (_TABLE, setting.name) if self.fields[setting.name].is_typed else None,
        )


def _cell(setting: Parameter, text: str | None) -> Cell:
    if setting.kind == "flag":
        return text == YES
    return int(text) if setting.kind == "number" and text and not setting.fault(text) else text
