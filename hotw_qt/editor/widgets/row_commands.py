"""Add, duplicate, delete, copy and paste, for any list or grid of rows."""

import json
from collections.abc import Callable

import msgspec
from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QToolButton, QWidget

from hotw_qt.core.tasks import spawn
from hotw_qt.editor.changes import clipboard
from hotw_qt.editor.document import Document
from hotw_qt.editor.sharing.copied import SOURCE, Copied
from hotw_qt.editor.widgets.button_strip import ButtonStrip
from hotw_qt.editor.widgets.layouts import Growing
from hotw_qt.editor.widgets.questions import Question
from hotw_qt.ui.tasks import answer, busy
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import tooltip
from rules_db.references import Dependant, dependants
from rules_db.rows import Row, RuleSet
from rules_db.wording import capitalised, counted, listed

_OWNED_ROWS = "application/x-hotw-belongings"
_Key = QKeySequence.StandardKey


class RowCommands(ButtonStrip):
    """A strip of buttons. Their keys and menu work in `view`."""

    arrived = Signal(int)  # the index of a row that has just been made

    def __init__(
        self,
        document: Document,
        table: str,
        view: QWidget,
        selected: Callable[[], list[int]],
        new_cells: Callable[[], Row] = dict,
    ) -> None:
        super().__init__()
        self._document, self._table = document, document.schema.tables[table]
        self._selected, self._new_cells = selected, new_cells
        self.buttons: dict[str, QToolButton] = {}
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for text, picture, keys, run in (
            ("Add", "plus", QKeySequence("Ins"), self.add),
            ("Duplicate", "stack-simple", QKeySequence("Ctrl+D"), self.duplicate),
            ("Copy", "copy", QKeySequence(_Key.Copy), self.copy),
            ("Paste", "clipboard-text", QKeySequence(_Key.Paste), self.paste),
            ("Delete", "trash", QKeySequence(_Key.Delete), lambda: spawn(self.delete())),
        ):
            action = QAction(icon(picture), text, view)
            action.setShortcut(keys)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.setToolTip(tooltip(f"{text} ({keys.toString(QKeySequence.SequenceFormat.NativeText)})"))
            action.triggered.connect(lambda _=False, run=run: run())
            view.addAction(action)
            made = self.buttons[text] = QToolButton()
            made.setDefaultAction(action)
            made.setAccessibleName(f"{text} {self._table.noun}")
        add, *others = self.buttons.values()
        add.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.lay_out(add, Growing(), *others, shrinking=others, spacing=1)

    def add(self) -> None:
        operations, table = self._document.operations, self._table
        self._grow(
            f"add to {table.label}", lambda rules: operations.add(rules, table.name, self._new_cells())
        )

    def duplicate(self) -> None:
        def change(rule_set: RuleSet) -> RuleSet:
            for index in chosen:
                rule_set = self._document.operations.duplicate(rule_set, self._table.name, index)
            return rule_set

        if chosen := self._chosen():
            self._grow(f"duplicate {self._subject(chosen)}", change)

    def copy(self) -> None:
        document, table = self._document, self._table
        if chosen := self._chosen():
            rows = [document.rows(table.name)[index] for index in chosen]
            owned_texts = clipboard.owned_as_text(document.operations, document.rule_set, table.name, rows)
            data = QMimeData()
            data.setText(clipboard.rows_as_text(table, rows))
            data.setData(_OWNED_ROWS, json.dumps(owned_texts).encode())
            if table.name in document.operations.brought_whole:
                data.setData(SOURCE, Copied.keep(document, [(table.name, row[table.key[0]]) for row in rows]))
            QGuiApplication.clipboard().setMimeData(data)
            document.say(f"Copied {self._subject(chosen)}.")

    def paste(self) -> None:
        operations, table = self._document.operations, self._table
        data = QGuiApplication.clipboard().mimeData()
        copied = Copied.named_in(data) if data else None
        if copied and copied.document() is not self._document:
            self._document.bring_requested.emit(copied.rule_set, copied.things)
            return
        text, owned_texts = (data.text(), _owned_texts(data)) if data else ("", {})
        before = self._document.rule_set
        if self._grow(
            f"paste into {table.label}",
            lambda rule_set: clipboard.pasted(operations, rule_set, table.name, text, owned_texts),
        ):
            added = len(self._document.rows(table.name)) - len(before.tables[table.name])
            replaced = "Pasted over what had the same id. Undo brings it back."
            self._document.say(f"Pasted {counted(added, 'new row')}." if added else replaced)

    async def delete(self) -> None:
        """Asks first if anything else depends on the rows."""
        document, table = self._document, self._table.name
        if not (chosen := self._chosen()):
            return
        subject = self._subject(chosen)
        if affected := dependants(document.rule_set, document.schema, table, *chosen):
            tables = document.schema.tables
            details = {document.schema.settings_of(each).name for each in tables.values() if each.anonymous}
            affected = [each for each in affected if each.table not in details] or affected
            affected.sort(key=lambda each: tables[each.table].secondary)
            text = "These depend on it. You can undo this afterwards."
            question = Question(self, f"Delete {subject}?", text, ["Delete"])
            if not await answer(question.with_lines([_consequence(document, each) for each in affected])):
                return
        if document.edit(
            f"delete {subject}", lambda rules: document.operations.delete(rules, table, *chosen)
        ):
            document.say(f"Deleted {subject}.")

    def _chosen(self) -> list[int]:
        if not (chosen := self._selected()):
            self._document.say(f"Choose a row of {self._table.label} first.", "warning")
        return chosen

    def _subject(self, chosen: list[int]) -> str:
        if len(chosen) > 1:
            is_plural = self._table.label.lower().endswith(f"{self._table.noun}s")
            return counted(len(chosen), self._table.noun if is_plural else "row")
        return self._document.names.row(self._table, self._document.rows(self._table.name)[chosen[0]])

    def _grow(self, what: str, change: Callable[[RuleSet], RuleSet]) -> bool:
        before = len(self._document.rows(self._table.name))
        with busy():
            is_done = self._document.edit(what, change)
        if len(self._document.rows(self._table.name)) > before:
            self.arrived.emit(before)
        return is_done


def _consequence(document: Document, dependant: Dependant) -> str:
    subject = capitalised(dependant.description)
    if dependant.changes is None:
        return f"{subject} goes too."
    table, row = document.schema.tables[dependant.table], document.rows(dependant.table)[dependant.row]
    labels = [
        table.columns[name].label.lower() for name, new in dependant.changes.items() if new != row[name]
    ]
    return f"{subject} stays, with a change to its {listed(labels or ['details'])}."


def _owned_texts(data: QMimeData) -> dict[str, str]:
    try:
        return msgspec.convert(json.loads(bytes(data.data(_OWNED_ROWS).data())), dict[str, str])
    except (ValueError, msgspec.ValidationError):
        return {}
