"""The latest battles, a line each: the sides, the column of the table, the die and the result."""

from collections.abc import Collection, Sequence
from itertools import dropwhile, islice, takewhile

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from hotw_qt.core.journal import Entry
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.notes import Fought
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.ui.board.icons import power_icon, sign_icon
from hotw_qt.games.pax.ui.cost_label import small_label
from hotw_qt.games.pax.ui.war.odds_strip import OddsStrip, Side
from hotw_qt.ui.widgets.lettering import ShortLabel
from hotw_qt.ui.widgets.text import LabelRole, label

MOST_BATTLES = 6
_OPENINGS = (notes.TurnOpened, notes.RisingBegan, notes.WarRoundOpened)


def recent_battles(journal: Sequence[Entry], latest: Sequence[Fought]) -> list[Fought]:
    """These, after the earlier ones of the same round of a war, the same rising or the same phase."""
    told = (note for entry in reversed(journal) for note in reversed(entry.notes))
    earlier = islice(dropwhile(lambda note: note is not latest[0], told), 1, None)
    same_round = takewhile(lambda note: not isinstance(note, _OPENINGS), earlier)
    return [*reversed([note for note in same_round if isinstance(note, Fought)]), *latest]


def _side(battle: Fought, own: Collection[str]) -> Side:
    if any(power in own for power in battle.attackers):
        return "attacker"
    return "defender" if any(power in own for power in battle.defenders) else "onlooker"


def _verdict(state: State, battle: Fought, side: Side) -> tuple[str, LabelRole]:
    if battle.attacker_loss >= battle.attack and battle.defender_loss >= battle.defence:
        return "both destroyed", "muted" if side == "onlooker" else "error"
    if side == "onlooker":
        attacker = state.rules.name(battle.attackers[0]) if battle.attackers else "The host"
        return f"{attacker} {'won' if battle.wins else 'failed'}", "muted"
    if side == "attacker":
        return ("you won", "") if battle.wins else ("you were repulsed", "error")
    return ("you were beaten", "error") if battle.wins else ("you held", "")


class BattleReport(QWidget):
    def __init__(self, state: State, battles: Sequence[Fought], own: Collection[str] = ()) -> None:
        """The battles of the powers in `own` come first, and are told from their side."""
        super().__init__()
        battles = sorted(battles, key=lambda battle: _side(battle, own) == "onlooker")
        grid = QGridLayout(self)
        grid.setContentsMargins(9, 2, 6, 4)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(2, 1)
        lines = []
        for number, battle in enumerate(battles[:MOST_BATTLES]):
            attackers, flag, row = battle.attackers, QLabel(), 2 * number
            picture = power_icon(state.rules, attackers[0]) if attackers else sign_icon("unrest")
            flag.setPixmap(picture.pixmap(QSize(20, 20), self.devicePixelRatioF()))
            sides = f"{state.rules.name(space_of(battle.place))}, {battle.attack} against {battle.defence}"
            side = _side(battle, own)
            result, role = _verdict(state, battle, side)
            grid.addWidget(flag, row, 0)
            grid.addWidget(ShortLabel(sides, "small"), row, 1, 1, 2)
            if battle.die:
                odds = Battle(state.rules, battle.attack, battle.defence)
                grid.addWidget(OddsStrip(odds, battle.die, side), row + 1, 1)
            verdict = small_label(result, role)
            verdict.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            grid.addWidget(verdict, row + 1, 2)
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
