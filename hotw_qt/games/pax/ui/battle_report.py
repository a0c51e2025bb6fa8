"""The battles of one move, a line each: the sides, the column of the table, the die and the result."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.ui.board.icons import power_icon, sign_icon
from hotw_qt.games.pax.ui.odds_strip import OddsStrip
from hotw_qt.ui.widgets.text import label

MOST_BATTLES = 6


class BattleReport(QWidget):
    def __init__(self, state: State, battles: Sequence[dict[str, Any]]) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(9, 2, 6, 4)
        grid.setVerticalSpacing(0)
        lines = []
        for row, facts in enumerate(battles[:MOST_BATTLES]):
            attackers, flag = facts["attackers"], QLabel()
            picture = power_icon(attackers[0]) if attackers else sign_icon("unrest")
            flag.setPixmap(picture.pixmap(QSize(20, 20), self.devicePixelRatioF()))
            sides = (
                f"{state.rules.name(space_of(facts['place']))}, {facts['attack']} against {facts['defence']}"
            )
            result = "won" if facts["wins"] else "repulsed"
            grid.addWidget(flag, row, 0)
            grid.addWidget(label(sides), row, 1)
            if facts["die"]:
                grid.addWidget(
                    OddsStrip(Battle(state.rules, facts["attack"], facts["defence"]), facts["die"]), row, 2
                )
            grid.addWidget(label(result, "" if facts["wins"] else "error"), row, 3)
            lines.append(f"{sides}: {result}")
        if len(battles) > MOST_BATTLES:
            grid.addWidget(
                label(f"And {len(battles) - MOST_BATTLES} more, in the log.", "muted"), MOST_BATTLES, 1, 1, 3
            )
        self.setAccessibleName(". ".join(lines))
