"""The editor's first window: the variants that there are, and the ways to make another."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from hotw_qt.core.tasks import spawn
from hotw_qt.core.teams import players_in_words
from hotw_qt.editor import library
from hotw_qt.editor.drafts import Draft, abandoned_drafts
from hotw_qt.editor.library import Variant
from hotw_qt.editor.opener import Opener
from hotw_qt.editor.plugin import EditorPlugin
from hotw_qt.editor.saving import Destination, choose_destination
from hotw_qt.editor.widgets.layouts import Growing, across, down, framed, scrolling, stacked, within_screen
from hotw_qt.editor.widgets.line_list import Line, LineList
from hotw_qt.editor.widgets.questions import Question, ask_for_name, reporting_failure
from hotw_qt.storage import rule_sets
from hotw_qt.storage.rule_checking import RuleChecker
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.summary_view import SummaryView
from hotw_qt.ui.widgets.text import button, label, tab_bar
from rules_db.rows import RuleSet, RuleSetError
from rules_db.wording import counted, shortened


class LibraryWindow(QDialog):
    def __init__(
        self,
        parent: QWidget,
        opener: Opener,
        checker: RuleChecker,
        plugins: Mapping[str, Callable[[], EditorPlugin]],
    ) -> None:
        super().__init__(parent)
        self._opener, self._checker, self._game_ids = opener, checker, list(plugins)
        self._plugins = plugins
        self.setWindowTitle("Rules editor")
        self.games = tab_bar([checker.find_game(game).title for game in plugins], "Game")
        self.games.currentChanged.connect(lambda: self.refresh())
        self.list = LineList("Variants", padding=4)
        self.list.setFixedWidth(280)
        self.list.moved.connect(self._describe)
        self.list.activated.connect(lambda: self._run(self._edit))
        self._name, self._description = label(role="heading", wrap=True), label(wrap=True)
        self._origin = label(role="muted", wrap=True)
        self.summary = label(role="caption")
        self.differences = SummaryView("Differences from the standard rules")
        self._unsaved = label(wrap=True)
        self.buttons = {
            text: button(text, partial(self._run, run), primary=text in ("Edit", "Recover"))
            for text, run in {
                "Edit": self._edit,
                "Play…": lambda: opener.play(self.game, self.chosen.path),
                "Duplicate…": self._duplicate,
                "Rename…": self._rename,
                "Delete…": self._delete,
                "New variant…": self._create,
                "New map…": lambda: opener.new_map(self),
                "Open a file…": lambda: opener.choose_file(self),
                "Import a workbook…": lambda: opener.import_tables(self, self.game),
                "Recover": self._recover,
                "Discard…": self._discard,
            }.items()
        }
        recovery = across(Growing(self._unsaved), self.buttons["Recover"], self.buttons["Discard…"])
        self.notice = framed("notice", recovery)
        self._lay_out()

    @property
    def game(self) -> str:
        return self._game_ids[self.games.currentIndex()]

    @property
    def chosen(self) -> Variant:
        assert isinstance(self.list.key, Variant)
        return self.list.key

    def refresh(self, name: str | None = None) -> None:
        variants = library.variants(self.game)
        lines = [Line("With the game")]
        lines += [Line(each.name, each, icon("lock-simple", "muted")) for each in variants if not each.is_own]
        if own := [Line(each.name, each, icon("notebook")) for each in variants if each.is_own]:
            lines += [Line("Your variants"), *own]
        self.list.show_lines(lines)
        self.list.choose(next((each for each in reversed(variants) if each.name == name), variants[0]))
        self._describe()
        self.buttons["New map…"].setVisible(self._plugins[self.game]().map.maker is not None)
        drafts = abandoned_drafts()
        self.notice.setVisible(bool(drafts))
        if drafts:
            self._unsaved.setText(f"The editor closed before your work on {_name_of(drafts[0])} was saved.")

    def _describe(self) -> None:
        variant = self.chosen
        self._name.setText(shortened(variant.name))
        self._description.setText(variant.problem or variant.description)
        kept = "These rules come with the game and are never changed. Editing them makes a copy."
        self._origin.setText(f"Its file is {variant.path.name}." if variant.path and variant.is_own else kept)
        is_playable = self._summarise(variant)
        self.buttons["Edit"].setText("Edit" if variant.is_own else "Edit a copy")
        self.buttons["Play…"].setEnabled(is_playable)
        for text in ("Edit", "Duplicate…"):
            self.buttons[text].setEnabled(not variant.problem)
        self.buttons["Rename…"].setEnabled(variant.is_own and not variant.problem)
        self.buttons["Delete…"].setEnabled(variant.is_own)

    def _summarise(self, variant: Variant) -> bool:
        """Whether it can be played."""
        try:
            rule_set = variant.open()
        except RuleSetError:
            self.summary.clear()
            self.differences.hide()
            return False
        errors = sum(fault.severity == "error" for fault in self._checker.faults(rule_set))
        if errors:
            facts = [f"Cannot be played yet: {counted(errors, 'error')}"]
        else:
            seats = self._checker.find_game(self.game).load(rule_set).player_counts()
            facts = [f"For {players_in_words(seats)}"]
        operations = self._plugins[self.game]().operations(self._checker.schema(self.game))
        found = operations.summary(operations.standard, rule_set)
        if variant.path and not found:
            facts.append("The same as the standard rules")
        self.summary.setText(" · ".join(facts))
        self.differences.show_topics(found)
        self.differences.setVisible(bool(found))
        return not errors

    def _run(self, work: Callable[[], Awaitable[object]]) -> None:
        async def reporting() -> None:
            async with reporting_failure(self, "That could not be done"):
                await work()

        spawn(reporting())

    async def _edit(self) -> None:
        self._opener.edit(self.chosen.open(), self.chosen.path)

    async def _create(self) -> None:
        rule_set = library.copy_of(rule_sets.standard(self.game))
        if path := await self._add(rule_set, "A new variant of the standard rules", "Create"):
            self._opener.open_file(path)

    async def _duplicate(self) -> None:
        copy = library.copy_of(self.chosen.open())
        await self._add(copy, f"Duplicate {shortened(self.chosen.name)}", "Duplicate")

    async def _add(self, rule_set: RuleSet, heading: str, verb: str) -> Path | None:
        if not (destination := await self._ask_for_destination(heading, verb, rule_set.name)):
            return None
        path = library.save(replace(rule_set, name=destination.name), destination.path)
        self.refresh(destination.name)
        return path

    async def _ask_for_destination(
        self, heading: str, verb: str, suggested: str, own_file: Path | None = None
    ) -> Destination | None:
        name = await ask_for_name(self, heading, verb, suggested)
        return await choose_destination(self, self._opener, self.game, name, own_file) if name else None

    async def _rename(self) -> None:
        variant = self._not_being_edited()
        heading = f"Rename {shortened(variant.name)}"
        if destination := await self._ask_for_destination(heading, "Rename", variant.name, variant.path):
            library.rename(variant, destination.name)
            self.refresh(destination.name)

    async def _delete(self) -> None:
        variant = self._not_being_edited()
        text = "This cannot be undone. Games that were begun with it can still be played."
        if await answer(Question(self, f"Delete {shortened(variant.name)}?", text, ["Delete"])):
            library.delete(variant)
            self.refresh()

    async def _recover(self) -> None:
        for draft in abandoned_drafts()[:1]:
            self._opener.recover(draft)

    async def _discard(self) -> None:
        for draft in abandoned_drafts()[:1]:
            heading = f"Discard the unsaved work on {_name_of(draft)}?"
            if await answer(Question(self, heading, "This cannot be undone.", ["Discard"])) and draft.claim():
                draft.discard()
        self.refresh()

    def _not_being_edited(self) -> Variant:
        if self._opener.editor_of(self.chosen.path):
            raise RuleSetError(f"{self.chosen.name} is open in the editor. Close its window first.")
        return self.chosen

    def _lay_out(self) -> None:
        buttons, close = self.buttons, button("Close", self.close)
        for each in (*buttons.values(), close):
            each.setAutoDefault(False)
        actions = QGridLayout()
        actions.addWidget(buttons["Edit"], 0, 0, 1, 2)
        actions.addWidget(buttons["Play…"], 0, 2)
        for column, text in enumerate(("Duplicate…", "Rename…", "Delete…")):
            actions.addWidget(buttons[text], 1, column)
        about = scrolling(stacked(self._name, self.summary, self._description, self._origin, spacing=4))
        for part in (about, self.differences):
            part.setMinimumHeight(36)  # so that the buttons stay on a small screen
        details = down(Growing(about), Growing(self.differences), actions)
        details.setStretch(0, 2)
        details.setStretch(1, 3)
        middle = across(self.list, Growing(details), spacing=16)
        makers = (
            buttons[text] for text in ("New variant…", "New map…", "Open a file…", "Import a workbook…")
        )
        head, foot = (label("Variants", "title"), self.notice, self.games), across(*makers, Growing(), close)
        self.setLayout(down(*head, Growing(middle), 6, foot, spacing=10, margins=(18, 12, 18, 14)))
        self.resize(within_screen(self, QSize(860, 560)))
        self.list.setFocus()


def _name_of(draft: Draft) -> str:
    try:
        return shortened(draft.read()[0].name)
    except RuleSetError:
        return "a variant"
