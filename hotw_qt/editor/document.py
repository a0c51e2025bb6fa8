"""A variant that is being edited: its undo history, its faults and its file."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from hotw_qt.core.teams import players_in_words
from hotw_qt.editor import library
from hotw_qt.editor.changes.operations import Operations, title_of
from hotw_qt.editor.changes.rows import sharing_tables, well_typed
from hotw_qt.editor.drafts import Draft
from hotw_qt.editor.undo import UndoHistory
from hotw_qt.storage.rule_checking import RuleChecker
from rules_db.rows import Cell, Fault, Row, RuleSet, RuleSetError
from rules_db.wording import Names, counted

Tone = Literal["good", "warning", "error"]
Titles = Mapping[str, Callable[[Row], str]]  # by table: how lists name its rows, if not in the usual way

_CHECK_AFTER_MS = 150
_AUTOSAVE_WITHIN_MS = 2000


@dataclass(frozen=True)
class Location:
    table: str
    row: int | None = None
    column: str | None = None


class Document(QObject):
    changed = Signal()
    checked = Signal()
    saved = Signal()
    keep_requested = Signal()  # that a file from elsewhere be saved among the user's variants
    visit_requested = Signal(object)  # that a Location be shown, on whichever page has it
    trial_requested = Signal(object, str)  # that a NewGame be played at once, under these words
    bring_requested = Signal(object, object)  # that things be brought: a RuleSet, and each one's table and id
    said = Signal(str, str)  # something for the user to read, and its tone

    def __init__(
        self,
        rule_set: RuleSet,
        checker: RuleChecker,
        operations: Operations,
        titles: Titles,
        path: Path | None,
        draft: Draft | None,
    ) -> None:
        """With a protected path or none, saving makes a new variant. A draft holds recovered work."""
        super().__init__()
        self._checker, self._titles = checker, titles
        self.operations, self.schema = operations, operations.schema
        self.definition = checker.find_game(rule_set.game)
        self.history = UndoHistory(well_typed(rule_set, self.schema), self)
        self.names = Names(self.schema, self.rule_set.tables)
        self.path = None if library.is_protected(path) else path
        self.faults: list[Fault] = []
        self.seats = range(0)
        self._saved = None if draft else self.rule_set
        self._checked: RuleSet | None = None
        self._draft = draft or Draft()
        if draft:
            self.history.resetClean()
        self._check_timer = QTimer(self, singleShot=True, interval=_CHECK_AFTER_MS)
        self._check_timer.timeout.connect(self.check)
        self._autosave_timer = QTimer(self, singleShot=True, interval=_AUTOSAVE_WITHIN_MS)
        self._autosave_timer.timeout.connect(self.autosave)
        self.check()

    @property
    def rule_set(self) -> RuleSet:
        return self.history.rule_set

    @property
    def is_modified(self) -> bool:
        return not self.history.isClean()

    @property
    def errors(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.severity == "error"]

    def rows(self, table: str) -> list[Row]:
        return self.rule_set.tables[table]

    def title(self, table: str, index: int) -> str:
        return self.title_of(table, self.rows(table)[index])

    def title_of(self, table: str, row: Row) -> str:
        if table in self._titles:
            return self._titles[table](row)
        return title_of(self.names, self.schema.tables[table], row)

    def say(self, text: str, tone: Tone = "good") -> None:
        self.said.emit(text, tone)

    def edit(self, what: str, change: Callable[[RuleSet], RuleSet], typing_in: Hashable = None) -> bool:
        """One step of undo. Edits in a row with the same `typing_in` are one step. False if refused."""
        try:
            edited = sharing_tables(self.rule_set, change(self.rule_set))
            edited = sharing_tables(self.rule_set, self.operations.after_edit(self.rule_set, edited))
        except RuleSetError as error:
            self.say(str(error), "error")
            self.changed.emit()  # so that the field goes back to what is true
            return False
        if edited != self.rule_set:
            self.say("")  # whatever was said before is out of date
            if remark := self.operations.remark_on(self.rule_set, edited):
                QTimer.singleShot(
                    0, self, lambda: self.say(remark, "warning")
                )  # after the caller's own words
            self.history.record(what, edited, typing_in)
            self._follow_history()
        return True

    def set_cell(self, table: str, index: int, column: str, value: Cell, typed: bool = False) -> bool:
        label = self.schema.tables[table].columns[column].label.lower()
        return self.edit(
            f"change the {label} of {self.names.row(self.schema.tables[table], self.rows(table)[index])}",
            lambda rule_set: self.operations.set_cell(rule_set, table, index, column, value),
            (table, index, column) if typed else None,
        )

    def undo(self) -> None:
        self._step(self.history.undo, "Undone", self.history.undoText())

    def redo(self) -> None:
        self._step(self.history.redo, "Redone", self.history.redoText())

    def check(self) -> None:
        """Runs by itself soon after each change. Call it to be sure that the faults are up to date."""
        self._check_timer.stop()
        if self._checked is not self.rule_set:
            self._checked = self.rule_set
            self.faults = sorted(self._checker.faults(self.rule_set), key=lambda fault: fault.severity)
            self.seats = range(0) if self.errors else self.definition.load(self.rule_set).player_counts()
            self.checked.emit()

    def seats_of(self, other: RuleSet) -> range:
        """The numbers of players that other rules seat, which is none if they have an error."""
        try:
            return self.definition.load(self._checker.playable(other)).player_counts()
        except RuleSetError:
            return range(0)

    def new_faults(self, edited: RuleSet) -> list[str]:
        """What the check would say after an edit that it does not say now, with the errors first."""
        self.check()
        known = {fault.message for fault in self.faults}
        found = sorted(self._checker.faults(edited), key=lambda fault: fault.severity)
        return [
            f"{each.severity.title()} afterwards: {each.message}"
            for each in found
            if each.message not in known
        ]

    def verdict(self) -> str:
        errors = len(self.errors)
        warnings = counted(len(self.faults) - errors, "warning") if len(self.faults) > errors else ""
        if errors:
            return f"Cannot be played yet: {' and '.join(filter(None, (counted(errors, 'error'), warnings)))}"
        return f"Ready to play, for {players_in_words(self.seats)}" + (
            f", with {warnings}" if warnings else ""
        )

    def save(self) -> bool:
        try:
            self.path = library.save(self.rule_set, self.path)
        except RuleSetError as error:
            self.say(f"Not saved. {error}", "error")
            return False
        self._saved = self.rule_set
        self.history.setClean()
        self.drop_draft()
        self.saved.emit()
        self.say(f"Saved as {self.path}.")
        return True

    def save_as(self, name: str, path: Path | None) -> bool:
        """To that file or a new one, which is edited from now on. The old one stays as it was last saved."""
        self.edit("name the variant", lambda rule_set: replace(rule_set, name=name))
        old, self.path = self.path, path
        if not (is_saved := self.save()):
            self.path = old
        return is_saved

    def autosave(self) -> None:
        self._autosave_timer.stop()
        if not self.is_modified:
            self._draft.discard()
            return
        try:
            self._draft.write(self.rule_set, self.path)
        except RuleSetError as error:
            self.say(f"Your unsaved work is not being kept safe. {error}", "warning")

    def drop_draft(self) -> None:
        self._autosave_timer.stop()
        self._draft.discard()

    def _step(self, step: Callable[[], None], verb: str, what: str) -> None:
        if what:
            step()
            self._follow_history()
            self.say(f"{verb}: {what}.")

    def _follow_history(self) -> None:
        if self.rule_set == self._saved:  # changing it back by hand is as good as undoing
            self.history.setClean()
        self.names = Names(self.schema, self.rule_set.tables)
        self._check_timer.start()
        if not self._autosave_timer.isActive():
            self._autosave_timer.start()
        self.changed.emit()
