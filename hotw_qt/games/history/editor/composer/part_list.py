"""A card's parts, one under another, with the form of the chosen one opened beneath it."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QScrollArea, QToolButton, QWidget

from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.layouts import FLUSH, Growing, across, down, panel, scrolling, stacked
from hotw_qt.games.history.editor.composer.part_form import PartForm
from hotw_qt.games.history.editor.composer.part_line import PartLine
from hotw_qt.games.history.editor.composer.part_menu import PartMenu
from hotw_qt.games.history.editor.composer.readings import Reading
from hotw_qt.games.history.editor.draft_card import DraftCard
from hotw_qt.games.history.editor.empires_page import operations_of
from hotw_qt.games.history.editor.first_values import first_values
from hotw_qt.games.history.editor.part_help import help_of, sentence_of
from hotw_qt.games.history.editor.part_rows import Spelled, with_parts
from hotw_qt.games.history.engine.parts.base import Part
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import button, label, tooltip

_EMPTY = (
    "This card does nothing yet. Press “Add a part” to give it a step, such as gaining points or placing "
    "armies. Conditions and costs are parts too, and the steps are taken in order."
)


class PartList(QWidget):
    def __init__(self, document: Document, above: QWidget) -> None:
        """`above` scrolls with the parts."""
        super().__init__()
        self._document, self._index = document, -1
        self._draft: DraftCard | None = None
        self._readings: list[Reading] = []
        self._lines: list[PartLine] = []  # those that a shorter card does not need are hidden
        self.chosen: int | None = None
        self.form, self.empty = PartForm(document, self._card_with), label(_EMPTY, "muted", wrap=True)
        self.form.setContentsMargins(32, 2, 4, 8)
        self.form.edited.connect(self._replace)
        self.add = button("Add a part", self._open_menu)
        self.add.setIcon(icon("plus"))
        self.menu = PartMenu(self, self._example)
        self.menu.picked.connect(self._insert)
        self.buttons: dict[str, QToolButton] = {}
        self._add_command("Move up", "arrow-up", "Ctrl+Up", partial(self._move, -1))
        self._add_command("Move down", "arrow-down", "Ctrl+Down", partial(self._move, 1))
        self._add_command("Duplicate", "stack-simple", "Ctrl+D", self._duplicate)
        self._add_command("Remove", "trash", "Del", self._remove)
        self.tools = panel(across(self.add, Growing(), *self.buttons.values(), spacing=1))
        self._column = down(self.form, spacing=3)
        self._area: QScrollArea = scrolling(stacked(above, self.empty, panel(self._column), spacing=4))
        self._area.setMinimumHeight(120)
        self._scroller = QTimer(self, singleShot=True, interval=30)  # once the form has been laid out
        self._scroller.timeout.connect(self._bring_into_view)
        self.setLayout(down(self.tools, Growing(self._area), spacing=6, margins=FLUSH))

    @property
    def lines(self) -> list[PartLine]:
        return self._lines[: len(self._readings)]

    def show_card(self, index: int, draft: DraftCard, readings: list[Reading], is_another: bool) -> None:
        self._index, self._draft, self._readings = index, draft, readings
        if is_another:
            self.chosen = 0 if len(readings) == 1 else None
        self._refresh()

    def choose(self, at: int, parameter: str | None = None) -> None:
        if 0 <= at < len(self._readings):
            self.chosen = at
            self._refresh()
            self._lines[at].setFocus()
            self.form.focus(parameter)
            self._scroller.start()

    @property
    def _parts(self) -> list[Spelled]:
        return list(self._draft.spelled) if self._draft else []

    def _refresh(self) -> None:
        count = len(self._readings)
        at = self.chosen = None if self.chosen is None or not count else min(self.chosen, count - 1)
        while len(self._lines) < count:
            self._add_line()
        for number, line in enumerate(self._lines):
            line.setVisible(number < count)
            if number < count:
                line.show_reading(self._readings[number], number == at)
        if at is not None:
            if self._column.indexOf(self.form) != at + 1:
                self._column.removeWidget(self.form)
                self._column.insertWidget(at + 1, self.form)
            kind = PARTS.get(self._parts[at].kind)
            self.form.help.setText(help_of(kind) if kind else "The game has no such part. Remove it.")
            self.form.show_part((self._index, at), kind or Part, self._parts[at].values)
        self.form.setVisible(at is not None)
        self.empty.setVisible(not count and not self.tools.isHidden())
        limits = {"Move up": at != 0, "Move down": at != count - 1}
        for name, made in self.buttons.items():
            made.defaultAction().setEnabled(at is not None and limits.get(name, True))
        split, opened = (count, []) if at is None else (at + 1, self.form.controls())
        for earlier, later in pairwise(
            [self.buttons["Remove"], *self.lines[:split], *opened, *self.lines[split:]]
        ):
            self.setTabOrder(earlier, later)

    def _add_line(self) -> None:
        line, number = PartLine(), len(self._lines)
        line.clicked.connect(partial(self.choose, number))
        line.stepped.connect(lambda step: self.choose(number + step))
        line.addActions([made.defaultAction() for made in self.buttons.values()])
        self._lines.append(line)
        self._column.addWidget(line)

    def _add_command(self, text: str, picture: str, keys: str, run: Callable[[int], None]) -> None:
        action, sequence = QAction(icon(picture), text, self), QKeySequence(keys)
        action.setShortcut(sequence)
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.setToolTip(tooltip(f"{text} ({sequence.toString(QKeySequence.SequenceFormat.NativeText)})"))
        action.triggered.connect(lambda: None if self.chosen is None else run(self.chosen))
        made = self.buttons[text] = QToolButton()
        made.setDefaultAction(action)
        made.setAccessibleName(f"{text}: the chosen part")

    def _bring_into_view(self) -> None:
        if self.chosen is not None:
            self._area.ensureWidgetVisible(self.form, 0, 0)
            self._area.ensureWidgetVisible(self._lines[self.chosen], 0, 0)

    def _open_menu(self) -> None:
        self.menu.open_below(self.add)

    def _new(self, kind: str) -> Spelled:
        return Spelled(kind, first_values(self._document.rule_set, PARTS[kind]))

    def _example(self, kind: str) -> str:
        part = self._draft.read(self._new(kind)) if self._draft else None
        return sentence_of(part, self._draft.rules) if part and self._draft else ""

    def _insert(self, kind: str) -> None:
        parts = self._parts
        at = len(parts) if self.chosen is None else self.chosen + 1
        self._edit("add a part to", [*parts[:at], self._new(kind), *parts[at:]], at)

    def _duplicate(self, at: int) -> None:
        self._edit("duplicate a part of", [*self._parts[: at + 1], *self._parts[at:]], at + 1)

    def _remove(self, at: int) -> None:
        parts = self._parts
        del parts[at]
        self._edit("remove a part from", parts, min(at, len(parts) - 1))

    def _move(self, step: int, at: int) -> None:
        parts = self._parts
        parts.insert(at + step, parts.pop(at))
        self._edit("move a part of", parts, at + step)

    def _parts_with(self, values: dict[str, str]) -> list[Spelled]:
        return [
            each._replace(values=values) if at == self.chosen else each for at, each in enumerate(self._parts)
        ]

    def _card_with(self, values: dict[str, str]) -> DraftCard:
        document, card = self._document, self._document.rows("events")[self._index]
        return DraftCard(
            document.operations, with_parts(document.rule_set, card["id"], self._parts_with(values)), card
        )

    def _replace(self, values: dict[str, str], typing_in: str | None) -> None:
        if (at := self.chosen) is not None:
            parts = self._parts_with(values)
            self._edit("change a part of", parts, None, typing_in and (self._index, at, typing_in))
            self._refresh()  # leaving out a field that was empty changes the form and not the rules

    def _edit(self, verb: str, parts: list[Spelled], then_at: int | None, typing_in: Hashable = None) -> None:
        document, index = self._document, self._index
        before = document.rows("events")[index]
        what = f"{verb} the card {before['name']}"
        if document.edit(
            what, lambda rules: operations_of(document).set_parts(rules, index, parts), typing_in
        ):
            if not where(document.rule_set, "events", id=before["id"], timing=before["timing"]):
                document.say("The card’s timing was changed to suit its steps.", "warning")
            if then_at is not None:
                self.choose(then_at)
