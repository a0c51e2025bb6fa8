"""Any empire's card and story, with arrows to the empires before and after it."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.cards.of_empires import placing_card
from hotw_qt.games.history.ui.empire_card import EmpireCard
from hotw_qt.games.history.ui.encyclopedia_entries import Entry
from hotw_qt.ui.widgets.text import icon_button, label


class EmpireSheet(QWidget):
    turned = Signal(int)  # to that empire

    def __init__(
        self, rules: Rules, emblems: Mapping[str, str], stories: Mapping[str, Entry], empire: int
    ) -> None:
        super().__init__()
        self._rules, self._stories, self.empire = rules, stories, empire
        self.card, self._story = EmpireCard(emblems), label(role="story", wrap=True)
        self.previous = icon_button("caret-left", "Previous empire", lambda: self._step(-1))
        self.next = icon_button("caret-right", "Next empire", lambda: self._step(1))
        row = QHBoxLayout()
        row.setSpacing(0)
        for part in (self.card, self.previous, self.next):
            row.addWidget(part, part is self.card)
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 0, 4, 6)
        column.setSpacing(2)
        column.addLayout(row)
        column.addWidget(self._story)
        self._show()

    def _step(self, direction: int) -> None:
        order = [empire for epoch in self._rules.epochs.values() for empire in epoch.majors]
        if self.empire in order:
            self.empire = order[(order.index(self.empire) + direction) % len(order)]
        else:
            self.empire = self._rules.epochs[self._rules.empires[self.empire].epoch].majors[0]
        self._show()
        self.turned.emit(self.empire)

    def _show(self) -> None:
        empire = self._rules.empires[self.empire]
        rank = f"Epoch {roman(empire.epoch)}{'' if empire.is_major else ', minor'}"
        rank += "" if placing_card(self._rules, empire) else f" · strength {empire.strength}"
        self.card.show_empire(self._rules, self.empire, rank)
        self._story.setText(self._stories[empire.id].summary)
