"""The editor's few dialogs. What a variant says stays plain text in them."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit, QPushButton, QWidget

from hotw_qt.editor.widgets.layouts import Growing, across, down
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.widgets.text import button, label
from rules_db import limits
from rules_db.rows import RuleSetError


class Question(QDialog):
    """Its result is the number of the button that was pressed, from 1, or 0 if it was dismissed."""

    def __init__(
        self, parent: QWidget, heading: str, text: str, choices: Sequence[str], dismiss: str = "Cancel"
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle("Rules editor")
        self.setMinimumWidth(480)
        self.buttons: dict[str, QPushButton] = {}
        self.heading, self.text = label(heading, "heading", wrap=True), label(text, wrap=True)
        for number, choice in [*enumerate(choices, 1), (0, dismiss)]:
            self.buttons[choice] = button(choice, primary=number == 1)
            self.buttons[choice].clicked.connect(lambda _=False, number=number: self.done(number))
        row = across(Growing(), *self.buttons.values())
        self._column = down(self.heading, self.text, row, spacing=10, margins=(18, 14, 18, 14))
        self.setLayout(self._column)
        next(iter(self.buttons.values())).setDefault(True)

    def with_lines(self, lines: Sequence[str]) -> "Question":
        if lines:
            self.setMinimumWidth(620)
            self.add(QPlainTextEdit("", readOnly=True, plainText="\n".join(lines), tabChangesFocus=True))
        return self

    def add(self, widget: QWidget) -> None:
        widget.setAccessibleName(self.text.text())
        self._column.insertWidget(2, widget)


async def report(parent: QWidget, heading: str, text: str, lines: Sequence[str] = ()) -> None:
    await answer(Question(parent, heading, text, (), "Close").with_lines(lines))


@asynccontextmanager
async def reporting_failure(parent: QWidget, heading: str) -> AsyncIterator[None]:
    try:
        yield
    except RuleSetError as error:
        await report(parent, heading, str(error))


async def ask_for_name(parent: QWidget, heading: str, verb: str, name: str) -> str | None:
    question = Question(parent, heading, "The name that players will see:", [verb])
    line = QLineEdit(name, maxLength=limits.NAME_CHARACTERS)
    line.textChanged.connect(lambda text: question.buttons[verb].setEnabled(bool(text.strip())))
    question.add(line)
    line.selectAll()
    line.setFocus()
    return line.text().strip() if await answer(question) else None
