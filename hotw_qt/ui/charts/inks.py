"""How each player is drawn in a chart: a colour, and a shape for those who cannot tell colours apart."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from hotw_qt.core.seats import Setup
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.painting import polygon, round_pen
from hotw_qt.ui.theme.player_colours import PLAYER_COLOURS, SHAPES

_SHAPES = SHAPES | {
    "block": polygon((-55, -40), (55, -40), (55, 40), (-55, 40)),
    "post": polygon((-14, -62), (14, -62), (14, 62), (-14, 62)),
}
# Dark and pale by turns, so that neighbours in a bar differ in more than hue.
_PART_COLOURS = (
    *("#35577d", "#9fc0dc", "#8a3b2a", "#e8b878", "#476b45", "#cfd9a0", "#674a73", "#d9b8c9"),
    *("#1f7a78", "#f2e27a", "#4a4440", "#c9c4bb", "#a8326e", "#9fe0cb", "#86691c", "#f0917e"),
)


@dataclass(frozen=True)
class Ink:
    colour: str
    shape: str = "block"

    @property
    def lettering(self) -> str:
        """The colour of whatever is written on it."""
        fill = QColor(self.colour)
        brightness = 0.299 * fill.redF() + 0.587 * fill.greenF() + 0.114 * fill.blueF()
        return theme.LIGHT.ink if brightness > 0.55 else theme.LIGHT.field

    def paint(self, painter: QPainter, centre: QPointF, size: float, edge: str = "") -> None:
        painter.save()
        painter.translate(centre)
        painter.scale(size / 100, size / 100)
        painter.setPen(round_pen(edge or theme.colours().ink, 100 / size))
        painter.setBrush(QColor(self.colour))
        painter.drawPath(_SHAPES[self.shape])
        painter.restore()

    def icon(self) -> QIcon:
        pixmap = QPixmap(48, 48)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setWindow(0, 0, 16, 16)
            self.paint(painter, QRectF(0, 0, 16, 16).center(), 12, theme.DARK.faint)
        made = QIcon(pixmap)
        made.addPixmap(pixmap, QIcon.Mode.Selected)
        return made


EXPECTED = Ink("#fffaf0", "post")


def part_ink(number: int) -> Ink:
    return Ink(_PART_COLOURS[number % len(_PART_COLOURS)])


def seat_inks(setup: Setup) -> list[Ink]:
    inks = []
    for number, seat in enumerate(setup.seats):
        by_order = PLAYER_COLOURS[number % len(PLAYER_COLOURS)]
        known = next((each for each in PLAYER_COLOURS if each.id == seat.id), by_order)
        inks.append(Ink(seat.colour, known.shape))
    return inks
