"""An empire's emblem, name and printed facts, as the Empire dock and the draft show them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from hotw_qt.games.history.engine.rules import Empire, Rules
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.phrases import navigation_text, start_text
from hotw_qt.ui.theme.emblems import emblem
from hotw_qt.ui.widgets.text import label, tooltip
from rules_db.rows import RuleSet

_EMBLEM_SIZE = 46


def emblem_names(rule_set: RuleSet) -> dict[str, str]:
    """By empire id. An empire with no entry is left out, and gets the default emblem."""
    return {row["empire"]: row["emblem"] for row in rule_set.tables["encyclopedia"]}


def rank_text(rules: Rules, index: int) -> str:
    empire = rules.empires[index]
    majors = rules.epochs[empire.epoch].majors
    order = f"{majors.index(index) + 1} of {len(majors)}" if empire.is_major else "minor"
    return f"Epoch {roman(empire.epoch)}, {order} · strength {empire.strength}"


class EmpireCard(QWidget):
    def __init__(self, emblems: dict[str, str]) -> None:
        super().__init__()
        self._emblems = emblems
        self._picture = QLabel()
        self._picture.setFixedSize(_EMBLEM_SIZE, _EMBLEM_SIZE)
        self.name, self.subtitle = label(role="heading"), label(role="muted")
        self.facts = label(wrap=True)
        self.facts.setAlignment(Qt.AlignmentFlag.AlignTop)
        for line in (self.name, self.subtitle):  # a long name must not widen the dock
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.addWidget(self._picture, 0, 0, 2, 1)
        grid.addWidget(self.name, 0, 1, Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(self.subtitle, 1, 1, Qt.AlignmentFlag.AlignTop)
        grid.setRowMinimumHeight(2, 4)
        grid.addWidget(self.facts, 3, 0, 1, 2)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(3, 1)

    def show_empire(self, rules: Rules, index: int) -> None:
        empire: Empire = rules.empires[index]
        facts = f"{start_text(rules, empire)}\n{navigation_text(rules, empire)}"
        self.show_text(self._emblems.get(empire.id), empire.name, rank_text(rules, index), facts)

    def show_text(self, emblem_name: str | None, name: str, subtitle: str, facts: str) -> None:
        self._picture.setPixmap(emblem(emblem_name, _EMBLEM_SIZE))
        self.name.setText(name)
        self.subtitle.setText(subtitle)
        self.facts.setText(facts)
        self.setToolTip(tooltip(f"{name}\n{facts}"))
