"""The user's bots: adding, changing, trying out and removing them."""

import asyncio
import re
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.core.bots import MOST_SECONDS, USUAL_SECONDS, BotError, BotProgram
from hotw_qt.core.seats import LONGEST_NAME
from hotw_qt.core.tasks import spawn
from hotw_qt.host.bots.trial import try_out
from hotw_qt.plugin import Catalogue
from hotw_qt.storage import rule_sets
from hotw_qt.storage.bot_settings import keep_bots, known_bots
from hotw_qt.ui.features.bots.programs import command_for, example_bot
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label, set_role
from rules_db.wording import counted

_ADVICE = (
    "Computer players come with the game, and need nothing here. A bot is a separate program, written by you "
    "or somebody else, that plays a seat. Once it is added, New game offers it under “Played by”. "
    "It runs with all your rights on this computer, so add only one that you trust."
)


async def edit_bots(parent: QWidget, games: Catalogue, name: str = "") -> None:
    await answer(BotsDialog(parent, games, name))


class BotsDialog(Dialog):
    def __init__(self, parent: QWidget | None, games: Catalogue, name: str = "") -> None:
        """`name` is that of a bot to show, or to add."""
        super().__init__(parent)
        self.setWindowTitle("Bots")
        self._games = games
        self._trial: asyncio.Future[None] | None = None
        self.bots = QListWidget()
        self.name = QLineEdit(maxLength=LONGEST_NAME, placeholderText="One word")
        self.command = QLineEdit(placeholderText="The program, and any arguments")
        self.seconds = QSpinBox(minimum=1, maximum=MOST_SECONDS, suffix=" s for each move")
        self.report = label(role="muted", wrap=True)
        self.new_button, self.remove_button = button("New", self._clear), button("Remove", self._remove)
        self.keep_button = button("Add", self._keep, primary=True)
        self.try_button = button("Try it", self._try)
        self.example_button = button("Use the example", self._use_example)
        self._lay_out()
        self.keep_button.setDefault(True)
        self.bots.currentRowChanged.connect(self._show_chosen)
        for changed in (self.name.textChanged, self.command.textChanged, self.seconds.valueChanged):
            changed.connect(self._edited)
        self._list(name)
        if not self._chosen:
            self._fill(BotProgram(name, ""))
        (self.command if name else self.name).setFocus()

    def done(self, result: int) -> None:
        self._stop_trial()
        super().done(result)

    @property
    def _entered(self) -> BotProgram:
        return BotProgram(self.name.text().strip(), self.command.text().strip(), self.seconds.value())

    @property
    def _chosen(self) -> BotProgram | None:
        return known_bots().get(self.bots.currentItem().text()) if self.bots.currentRow() >= 0 else None

    def _lay_out(self) -> None:
        self.bots.setAccessibleName("Your bots")
        self.bots.setFixedWidth(190)
        self.report.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.report.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        left, form, right = QVBoxLayout(), QFormLayout(), QVBoxLayout()
        left.addWidget(self.bots)
        left.addLayout(_row(self.new_button, self.remove_button))
        form.addRow("Name", self.name)
        form.addRow("Command", _row(self.command, button("Browse…", lambda: spawn(self._browse()))))
        form.addRow("Time limit", self.seconds)
        for caption, field in (("Name", self.name), ("Command", self.command), ("Time limit", self.seconds)):
            field.setAccessibleName(caption)
        right.addLayout(form)
        right.addLayout(_row(self.example_button, self.try_button, self.keep_button))
        right.addWidget(self.report, 1)
        middle = QHBoxLayout()
        middle.setSpacing(16)
        middle.addLayout(left)
        middle.addLayout(right, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 14, 20, 16)
        column.addWidget(label("Bots", "title"))
        column.addWidget(label(_ADVICE, "muted", wrap=True))
        column.addSpacing(6)
        column.addLayout(middle, 1)
        column.addWidget(button("Close", self._close), 0, Qt.AlignmentFlag.AlignRight)
        self.resize(720, 460)

    def _list(self, chosen: str) -> None:
        names = list(known_bots())
        self.bots.setCurrentRow(-1)
        self.bots.clear()
        self.bots.addItems(names)
        self.bots.setCurrentRow(names.index(chosen) if chosen in names else -1)

    def _show_chosen(self) -> None:
        self._fill(self._chosen or BotProgram("", "", USUAL_SECONDS))

    def _fill(self, bot: BotProgram) -> None:
        self.name.setText(bot.name)
        self.command.setText(bot.command)
        self.seconds.setValue(round(bot.seconds))
        self._edited()

    def _use_example(self) -> None:
        example = example_bot()
        self._fill(replace(example, name=self.name.text() or example.name))
        self.command.setModified(True)

    def _clear(self) -> None:
        self.bots.setCurrentRow(-1)
        self._show_chosen()
        self.name.setFocus()

    def _edited(self) -> None:
        self._stop_trial()
        bot, chosen = self._entered, self._chosen
        is_filled = bool(bot.name and bot.command)
        problem = self._problem(bot) if is_filled else ""
        self._say(problem, is_error=True)
        self.try_button.setEnabled(is_filled and not problem)
        self.keep_button.setEnabled(is_filled and not problem and bot != chosen)
        self.keep_button.setText("Change" if chosen else "Add")
        self.remove_button.setEnabled(chosen is not None)
        self.example_button.setEnabled(chosen is None)

    def _problem(self, bot: BotProgram) -> str:
        try:
            bot.check(self._games.skills)
        except BotError as error:
            return str(error)
        is_taken = any(other.name.lower() == bot.name.lower() for other in self._others())
        return f"There is already a bot called {bot.name}." if is_taken else ""

    def _others(self) -> list[BotProgram]:
        return [bot for bot in known_bots().values() if bot != self._chosen]

    def _keep(self) -> None:
        bot = self._entered
        keep_bots(sorted([*self._others(), bot], key=lambda each: each.name.lower()))
        self._list(bot.name)
        self._say(f"{bot.name} can now be given a seat.")

    def _remove(self) -> None:
        """Its name and command stay in the form, in case that was a slip."""
        bot = self._entered
        keep_bots(self._others())
        self._list("")
        self._fill(bot)
        self.command.setModified(False)
        self._say(f"{bot.name} has been removed. Add brings it back.")

    def _close(self) -> None:
        """A command that was typed and never added is not thrown away."""
        if self.keep_button.isEnabled() and self.command.isModified():
            self._keep()
        self.accept()

    async def _browse(self) -> None:
        picker = QFileDialog(self, "Choose the bot’s program")
        picker.setFileMode(QFileDialog.FileMode.ExistingFile)
        if await answer(picker):
            path = Path(picker.selectedFiles()[0])
            self.name.setText(self.name.text() or re.sub(r"\W+", "-", path.stem).strip("-"))
            self.command.setText(command_for(path))
            self.command.setModified(True)

    def _try(self) -> None:
        self._stop_trial()
        self._trial = spawn(self._play_a_little(self._entered))

    async def _play_a_little(self, bot: BotProgram) -> None:
        successes: list[str] = []
        faults: dict[str, list[str]] = {}  # the games that had each
        for definition in map(self._games.definition, self._games.ids):
            self._say(f"Trying {definition.title}…")
            try:
                moves = await try_out(bot, definition, rule_sets.standard(definition.id))
                successes.append(f"It can play {definition.title}: it made {counted(moves, 'legal move')}.")
            except BotError as error:
                faults.setdefault(str(error), []).append(definition.title)
        lines = [*successes, *(f"In {' and in '.join(titles)}: {fault}" for fault, titles in faults.items())]
        self._say("\n".join(lines), is_error=not successes)

    def _stop_trial(self) -> None:
        if self._trial is not None:
            self._trial.cancel()

    def _say(self, text: str, is_error: bool = False) -> None:
        self.report.setText(text)
        set_role(self.report, "error" if is_error else "muted")
        if self.isVisible():
            self.grow()


def _row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget)
    return row
