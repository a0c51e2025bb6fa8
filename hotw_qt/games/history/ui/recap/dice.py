"""A battle's dice, to go beside its line of news."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from hotw_qt.core.wording import signed
from hotw_qt.games.history.ai.commentary import terms_by_round
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.ui.battle_text import terms_lines
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.theme.player_colours import swatch_pixmap
from hotw_qt.ui.widgets.text import label, tooltip

_DIE, _GAP = 20, 2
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


class Throw(QWidget):
    """One side's dice in one round. The die that counts is bright, and ringed if it won."""

    def __init__(self, roll: tuple[int, ...], won: bool) -> None:
        super().__init__()
        self.roll, self._won = roll, won
        self.setFixedSize(QSize(len(roll) * (_DIE + _GAP), _DIE + 4))
        self.setAccessibleName("Rolled " + " and ".join(map(str, roll)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, die in enumerate(self.roll):
                counts = index == self.roll.index(max(self.roll))
                painter.setOpacity(1 if counts else 0.4)
                _paint_die(
                    painter, QRectF(1 + index * (_DIE + _GAP), 2, _DIE, _DIE), die, counts and self._won
                )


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
        self.throws: list[Throw] = []  # round by round, the attacker's first
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        rounds = list(zip(terms_by_round(note), note.rolls, strict=True))
        for number, (battle, rolls) in enumerate(rounds[-_MOST_ROLLS:]):
            sides = (note.player, battle.bonus, 1), (note.defender, battle.defence_bonus, -1)
            if number:
                row.addWidget(label(" then ", "muted"))
            verdict = battle.verdict(*map(max, rolls))
            for roll, (player, bonus, winning) in zip(rolls, sides, strict=True):
                colour = QLabel()
                colour.setPixmap(swatch_pixmap(view.state.players[player], 14))
                self.throws.append(Throw(roll, verdict == winning))
                row.addWidget(colour)
                row.addWidget(self.throws[-1])
                if bonus:
                    row.addWidget(label(signed(bonus)))
        self.setToolTip(tooltip("\n".join(terms_lines(view.state.rules, note.terms))))
