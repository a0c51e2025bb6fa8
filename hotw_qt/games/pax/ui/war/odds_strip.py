"""One column of a combat table: the result for each face of the die, and the face that was rolled."""

from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.wording import RESULT_NAMES
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import blend, round_pen
from hotw_qt.ui.widgets.text import tooltip

Side = Literal["attacker", "defender", "onlooker"]
_CELL, _GAP = 20, 2


def outcome_lines(battle: Battle) -> list[str]:
    """Faces with the same result share a line."""
    faces: dict[str, list[int]] = {}
    for face, outcome in enumerate(battle.outcomes(), 1):
        losses = f" (attacker −{outcome.attacker_loss}, defender −{outcome.defender_loss})"
        is_exchange = outcome.attacker_loss and outcome.defender_loss
        faces.setdefault(RESULT_NAMES[outcome.result] + (losses if is_exchange else ""), []).append(face)
    return [f"Die {', '.join(map(str, each))}: {result}" for result, each in faces.items()]


class OddsStrip(QWidget):
    """A face that favours the viewer's side is green; any other is red, and struck through.

    An onlooker sees the attacker's faces, without colour.
    """

    def __init__(self, battle: Battle, die: int = 0, side: Side = "attacker") -> None:
        super().__init__()
        self._die, self._side = die, side
        self.favours = [
            not each.wins and each.defender_loss < battle.defence if side == "defender" else each.wins
            for each in battle.outcomes()
        ]
        self.setFixedSize(len(self.favours) * (_CELL + _GAP) + 2, _CELL + 4)
        self.setAccessibleName(f"Rolled {die}" if die else "; ".join(outcome_lines(battle)))
        self.setToolTip(tooltip("\n".join(outcome_lines(battle))))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for face, wins in enumerate(self.favours, 1):
                box = QRectF(2 + (face - 1) * (_CELL + _GAP), 2, _CELL, _CELL)
                ink = colours.muted if self._side == "onlooker" else colours.good if wins else colours.error
                is_rolled = face == self._die
                painter.setPen(round_pen(ink if is_rolled else blend(ink, colours.field, 0.55), 1))
                painter.setBrush(QColor(ink) if is_rolled else blend(ink, colours.field, 0.86))
                painter.drawRoundedRect(box, 4, 4)
                if not (wins or is_rolled):
                    painter.drawLine(
                        box.adjusted(2, 2, -2, -2).bottomLeft(), box.adjusted(2, 2, -2, -2).topRight()
                    )
                painter.setFont(sans(13, bold=is_rolled, pixels=True))
                painter.setPen(QColor(colours.field if is_rolled else ink))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(face))
