"""The input for one parameter of an effect or a part."""

from dataclasses import replace

from hotw_qt.core.parameters import Parameter
from hotw_qt.editor.changes.rows import from_text
from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.fields import ChoiceField, Field, Options, field_for, options_for
from hotw_qt.games.history.editor.first_values import names_minor_empire
from hotw_qt.games.history.rule_columns import value_column
from rules_db.exchange.cells import as_text
from rules_db.rows import Cell


class ParameterField:
    """A field, and the way between its values and the text that a rule set keeps."""

    def __init__(self, document: Document, parameter: Parameter) -> None:
        self._document, self._parameter = document, parameter
        column = value_column(parameter)
        self._column = replace(column, optional=column.optional and parameter.default is None)
        is_minor = names_minor_empire(parameter)
        self.field: Field = ChoiceField(self._minors) if is_minor else field_for(document, self._column)
        self.field.widget.setAccessibleName(parameter.label)

    def value_of(self, text: str | None) -> Cell:
        return from_text(self._parameter.default if text is None else text, self._column)

    def text_of(self, value: Cell) -> str | None:
        """None if it needs no row."""
        return None if as_text(value) == self._parameter.default else as_text(value)

    def _minors(self) -> Options:
        empires = self._document.names.rows_by_id("empires")
        options = options_for(self._document, self._column)
        return [(id_, name) for id_, name in options if id_ is None or empires[id_]["kind"] == "minor"]
