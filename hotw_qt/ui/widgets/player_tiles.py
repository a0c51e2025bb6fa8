"""A strip of players, for the foot of the map. Each game says what goes on a tile."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QWidget

from hotw_qt.core.game import AnyView
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.widgets.text import tooltip

_HEIGHT = 56
_NARROW = 125
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class TileFacts(NamedTuple):
    icon: QIcon
    name: str
    score: int
    line: str
    footnote: str
    progress: str
    in_full: str  # for the tooltip and for screen readers


class PlayerTile(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.facts = TileFacts(QIcon(), "", 0, "", "", "", "")
        self._is_acting = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return QSize(80, _HEIGHT)

    def show_facts(self, facts: TileFacts, is_acting: bool) -> None:
        self.facts, self._is_acting = facts, is_acting
        self.setAccessibleName(facts.in_full)
        self.setToolTip(tooltip(facts.in_full))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        facts, colours, box = self.facts, theme.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            is_marked = self._is_acting or self.hasFocus()
            painter.setPen(round_pen(colours.brass if is_marked else colours.line, 2 if is_marked else 1))
            painter.setBrush(QColor(colours.selection if self._is_acting else colours.field))
            painter.drawRoundedRect(box, 5, 5)
            facts.icon.paint(painter, 6, 5, 16, 16)
            top, big = QRectF(26, 3, box.width() - 31, 21), serif(19, bold=True, pixels=True)
            top = _write(painter, top, str(facts.score), big, colours.ink, _RIGHT)
            small, line = sans(12, pixels=True), QRectF(8, 23, box.width() - 13, 15)
            if self.width() < _NARROW:  # beside the score, the name would be cut down to nothing
                _write(painter, line, facts.name, sans(12, bold=True, pixels=True), colours.ink)
                _write(painter, line.translated(0, 14), facts.line, small, colours.muted)
                return
            _write(painter, top, facts.name, sans(14, bold=True, pixels=True), colours.ink)
            _write(painter, line, facts.line, small, colours.ink)
            line = _write(painter, line.translated(0, 14), facts.progress, small, colours.muted, _RIGHT)
            _write(painter, line, facts.footnote, small, colours.muted)


def _write(
    painter: QPainter, box: QRectF, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = _LEFT
) -> QRectF:
    """Gives the room left of the text, if that is on the right."""
    metrics = QFontMetricsF(font)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, align, metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width()))
    return box.adjusted(0, 0, -metrics.horizontalAdvance(text) - 4, 0)


class PlayerTiles(QWidget):
    player_clicked = Signal(int)

    def __init__(self, players: int, facts_of: Callable[[AnyView, int], TileFacts]) -> None:
        super().__init__()
        self._facts_of = facts_of
        self.tiles = [PlayerTile() for _ in range(players)]
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 0, 2, 2)
        row.setSpacing(3)
        for seat, tile in enumerate(self.tiles):
            tile.clicked.connect(lambda _=False, seat=seat: self.player_clicked.emit(seat))
            row.addWidget(tile)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setAccessibleName("Players")

    def show_view(self, view: AnyView) -> None:
        for seat, tile in enumerate(self.tiles):
            tile.show_facts(self._facts_of(view, seat), view.to_act == seat)
