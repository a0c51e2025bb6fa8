"""What an import has to say, and the choice of encoding with which to try it again."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from hotw_qt.editor.widgets.layouts import Growing, across, panel
from hotw_qt.editor.widgets.questions import Question
from hotw_qt.storage import rule_sets
from hotw_qt.storage.rule_checking import RuleChecker
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.widgets.text import label
from rules_db.decoding import ENCODINGS
from rules_db.exchange.importing import FaultyTablesError, Spreadsheets, is_csv
from rules_db.exchange.sheet_names import NoTablesError
from rules_db.exchange.subfolders import where_tables_are
from rules_db.rows import RuleSet, RuleSetError
from rules_db.wording import counted, first_lines, printable

_MOST_LINES = 500


@dataclass(frozen=True)
class Attempt:
    rule_set: RuleSet | None  # None if it failed
    text: str
    lines: list[str]
    has_tables: bool = True


def attempt_import(checker: RuleChecker, path: Path, usual_game: str | None, encoding: str | None) -> Attempt:
    """Tables that name their game are for that one, whichever is being edited."""
    try:
        with busy():
            path = where_tables_are(path)
            name = path.name if path.is_dir() else path.stem  # a dot in a folder's name begins no suffix
            game = Spreadsheets(path, encoding).game or usual_game
            result = checker.import_rules(path, name, game, encoding=encoding)
    except RuleSetError as error:
        return failed_attempt(path, error)
    rule_set = result.rule_set
    if rule_set.name == rule_sets.standard(rule_set.game).name:
        rule_set = replace(rule_set, name=name, description="")
    return Attempt(rule_set, "Please note:" if result.notes else "There is nothing to note.", result.notes)


def failed_attempt(path: Path, error: RuleSetError) -> Attempt:
    if not isinstance(error, FaultyTablesError):
        return Attempt(None, str(error), [], has_tables=not isinstance(error, NoTablesError))
    notes = [f"Note: {note}" for note in error.encoding_notes]
    tally = counted(len(error.problems), "fault") + (f" and {counted(len(notes), 'note')}" if notes else "")
    text = f"{path.name} has {tally}. Mend what is wrong there, and import it again."
    return Attempt(None, text, [*notes, *error.problems])


class ImportQuestion(Question):
    """Choosing an encoding reads the files again at once, so that the letters can be checked."""

    def __init__(
        self, parent: QWidget, path: Path, attempt: Attempt, read: Callable[[str | None], Attempt]
    ) -> None:
        super().__init__(parent, "", "", ["Import"], "Cancel" if attempt.rule_set else "Close")
        self._path = path
        self.setMinimumWidth(620)
        self.encodings = QComboBox(maxVisibleItems=len(ENCODINGS) + 1)
        self.encodings.addItem("Automatic (Unicode or Western European)")
        for encoding, words in ENCODINGS.items():
            self.encodings.addItem(words, encoding)
        self.encodings.activated.connect(lambda: self._show(read(self.encodings.currentData())))
        self.listing = QPlainTextEdit("", readOnly=True, tabChangesFocus=True)
        self.encodings.setAccessibleName("Encoding of the CSV files")
        chooser = panel(across(label("Letters look wrong? Choose the encoding:"), Growing(self.encodings)))
        self.add(chooser)
        self.add(self.listing)
        self.listing.setAccessibleName("Notes and faults")
        chooser.setVisible(is_csv(path) and attempt.has_tables)
        self.setTabOrder(self.listing, self.encodings)
        self._show(attempt)

    def _show(self, attempt: Attempt) -> None:
        self.rule_set = attempt.rule_set
        self.heading.setText(
            f"{self._path.name} can be imported" if self.rule_set else "Nothing was imported"
        )
        self.text.setText(attempt.text)
        lines = first_lines(attempt.lines, _MOST_LINES)
        self.listing.setPlainText("\n".join(f"• {printable(line)}" for line in lines))
        self.listing.setVisible(bool(lines))
        accept, dismiss = self.buttons.values()
        accept.setVisible(self.rule_set is not None)
        (accept if self.rule_set else dismiss).setDefault(True)
