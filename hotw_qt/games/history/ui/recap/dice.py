"""A battle's dice, to go beside its line of news."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from hotw_qt.core.wording import signed
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.ui.phrases import attack_terms, defence_terms
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.theme.player_colours import swatch_pixmap
from hotw_qt.ui.widgets.text import label, tooltip

_DIE, _GAP, _ROLL_GAP = 20, 2, 9
_MOST_ROLLS = 2
_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


class DiceRow(QWidget):
    """One side's rolls. The die that counts is bright, and ringed if it won."""

    def __init__(self, rolls: list[tuple[int, ...]], won: list[bool], dice_per_roll: int) -> None:
        super().__init__()
        self.rolls, self._won = rolls, won
        self._step = dice_per_roll * (_DIE + _GAP) + _ROLL_GAP
        self.setFixedSize(QSize(self._step * len(rolls) - _ROLL_GAP + 2, _DIE + 4))
        self.setAccessibleName("Rolled " + ", then ".join(" and ".join(map(str, roll)) for roll in rolls))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for column, (roll, won) in enumerate(zip(self.rolls, self._won, strict=True)):
                for index, die in enumerate(roll):
                    counts = index == roll.index(max(roll))
                    painter.setOpacity(1 if counts else 0.4)
                    box = QRectF(1 + column * self._step + index * (_DIE + _GAP), 2, _DIE, _DIE)
                    _paint_die(painter, box, die, counts and won)


def _paint_die(painter: QPainter, box: QRectF, die: int, won: bool) -> None:
    ink = QColor(theme.LIGHT.ink)
    painter.setPen(round_pen(theme.colours().good, 2.4) if won else round_pen(theme.colours().muted, 1))
    painter.setBrush(QColor(theme.LIGHT.field))
    painter.drawRoundedRect(box, 4, 4)
    painter.setPen(ink)
    if die not in _PIPS:
        painter.setFont(sans(13, bold=True, pixels=True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(die))
        return
    painter.setBrush(ink)
    for x, y in _PIPS[die]:
        painter.drawEllipse(box.center() + QPointF(x, y) * 5, 1.4, 1.4)


class BattleDice(QWidget):
    def __init__(self, view: HistoryView, note: notes.Fought) -> None:
        super().__init__()
        battle, rolls = note.terms, note.rolls[-_MOST_ROLLS:]
        verdicts = [battle.verdict(max(attack), max(defence)) for attack, defence in rolls]
        self.rows: list[DiceRow] = []
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        sides = (note.player, battle.bonus, 1), (note.defender, battle.defence_bonus, -1)
        for side, (player, bonus, winning) in enumerate(sides):
            thrown, colour = [roll[side] for roll in rolls], QLabel()
            colour.setPixmap(swatch_pixmap(view.state.players[player], 14))
            colour.setContentsMargins(10 * side, 0, 0, 0)
            self.rows.append(DiceRow(thrown, [each == winning for each in verdicts], max(map(len, thrown))))
            row.addWidget(colour)
            row.addWidget(self.rows[-1])
            if bonus:
                row.addWidget(label(signed(bonus)))
        self.setToolTip(tooltip(f"Attack: {attack_terms(battle)}\nDefence: {defence_terms(battle)}"))
