"""An empire's emblem, name and printed facts."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.ui.cards.of_empires import ability_lines, placing_card
from hotw_qt.games.history.ui.phrases import navigation_text, start_text
from hotw_qt.ui.theme.emblems import emblem
from hotw_qt.ui.widgets.lettering import ShortLabel
from hotw_qt.ui.widgets.text import label
from rules_db.pictures import shown_as
from rules_db.rows import RuleSet

_EMBLEM_SIZE = 42


def emblem_names(rule_set: RuleSet) -> dict[str, str]:
    """By empire id. An empire with no entry is left out, and gets the default emblem."""
    own = shown_as(rule_set.tables)
    return {row["empire"]: own.get(row["emblem"]) or row["emblem"] for row in rule_set.tables["encyclopedia"]}


class EmpireCard(QWidget):
    def __init__(self, emblems: Mapping[str, str]) -> None:
        super().__init__()
        self._emblems = emblems
        self._picture = QLabel()
        self._picture.setFixedSize(_EMBLEM_SIZE, _EMBLEM_SIZE)
        self.name, self.subtitle, self.facts = (
            ShortLabel(role="heading"),
            ShortLabel(),
            label(role="small", wrap=True),
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.addWidget(self._picture, 0, 0, 2, 1)
        grid.addWidget(self.name, 0, 1, Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(self.subtitle, 1, 1, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self.facts, 2, 0, 1, 2)
        grid.setColumnStretch(1, 1)

    def show_empire(
        self, rules: Rules, index: int, subtitle: str, with_facts: bool = True, with_ability: bool = True
    ) -> None:
        empire = rules.empires[index]
        printed = [f"{start_text(rules, empire)} · {navigation_text(rules, empire)}"] * with_facts
        if with_facts and (card := placing_card(rules, empire)):
            printed = [card.text(rules)]
        facts = "\n".join(printed + ability_lines(rules, empire) * with_ability)
        self.show_text(self._emblems.get(empire.id), empire.name, subtitle, facts)

    def show_text(self, emblem_name: str | None, name: str, subtitle: str, facts: str) -> None:
        if name != self.name.text():
            self._picture.setPixmap(emblem(emblem_name, _EMBLEM_SIZE))
        self.name.setText(name)
        self.subtitle.setText(subtitle)
        self.facts.setText(facts)
        self.facts.setVisible(bool(facts))
