"""The battles of one move, a line each: the sides, the column of the table, the die and the result."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.notes import Fought
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.ui.board.icons import power_icon, sign_icon
from hotw_qt.games.pax.ui.odds_strip import OddsStrip
from hotw_qt.ui.widgets.lettering import ShortLabel
from hotw_qt.ui.widgets.text import label

MOST_BATTLES = 6


class BattleReport(QWidget):
    def __init__(self, state: State, battles: Sequence[Fought]) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(9, 2, 6, 4)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        lines = []
        for number, battle in enumerate(battles[:MOST_BATTLES]):
            attackers, flag, row = battle.attackers, QLabel(), 2 * number
            picture = power_icon(state.rules, attackers[0]) if attackers else sign_icon("unrest")
            flag.setPixmap(picture.pixmap(QSize(20, 20), self.devicePixelRatioF()))
            sides = f"{state.rules.name(space_of(battle.place))}, {battle.attack} against {battle.defence}"
            result = "won" if battle.wins else "repulsed"
            grid.addWidget(flag, row, 0)
            grid.addWidget(ShortLabel(sides, "small"), row, 1)
            if battle.die:
                grid.addWidget(
                    OddsStrip(Battle(state.rules, battle.attack, battle.defence), battle.die),
                    row + 1,
                    1,
                    1,
                    2,
                )
            grid.addWidget(label(result, "" if battle.wins else "error"), row, 2)
            lines.append(f"{sides}: {result}")
        if len(battles) > MOST_BATTLES:
            grid.addWidget(
                label(f"And {len(battles) - MOST_BATTLES} more, in the log.", "muted"),
                2 * MOST_BATTLES,
                1,
                1,
                2,
            )
        self.setAccessibleName(". ".join(lines))
