"""A choice of the rules to compare the open variant with."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox

from hotw_qt.editor import library
from hotw_qt.editor.document import Document
from rules_db.rows import RuleSet, RuleSetError
from rules_db.wording import shortened


class VariantChooser(QComboBox):
    """It begins with the standard rules, and looks for other variants whenever it comes on screen."""

    chosen = Signal()

    def __init__(self, document: Document, *own_choices: str) -> None:
        """While one of `own_choices` is chosen, `rule_set` is None."""
        super().__init__(minimumContentsLength=14, maxVisibleItems=20)
        self._document = document
        standard = document.operations.standard
        self.rule_set: RuleSet | None = standard
        self._variants: list[library.Variant | None] = [library.Variant(standard.game, None, "", "")]
        self._index = 0
        self._is_users_choice = False
        self.setAccessibleName("Compare with")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.addItem(standard.name)
        for own_choice in own_choices:
            self._variants.append(None)
            self.addItem(own_choice)
        self.activated.connect(self._open)

    @property
    def phrase(self) -> str:
        """The choice, for the middle of a sentence."""
        if self._index == 0:
            return "the standard rules"
        return self.currentText().lower() if self.rule_set is None else self.currentText()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        for variant in library.variants(self._document.rule_set.game):
            if not variant.problem:
                self._index_of(variant)

    def choose(self, rule_set: RuleSet, source: library.Variant) -> None:
        self._take(self._index_of(source), rule_set)

    def suggest(self, own_choice: str | None) -> None:
        """That, or with None the standard rules, unless the user has chosen."""
        index = self.findText(own_choice) if own_choice else 0
        if not self._is_users_choice and index != self._index:
            self._take(index, None if own_choice else self._document.operations.standard)

    def _index_of(self, variant: library.Variant) -> int:
        for index, known in enumerate(self._variants):
            if known and known.path == variant.path:
                self.setItemText(index, shortened(variant.name))
                return index
        self._variants.append(variant)
        self.addItem(shortened(variant.name))
        return self.count() - 1

    def _open(self, index: int) -> None:
        variant, self._is_users_choice = self._variants[index], True
        try:
            self._take(index, variant.open() if variant else None)
        except RuleSetError as error:
            self._document.say(str(error), "error")
            self.setCurrentIndex(self._index)

    def _take(self, index: int, rule_set: RuleSet | None) -> None:
        self._index, self.rule_set = index, rule_set
        self.setCurrentIndex(index)
        self.chosen.emit()
