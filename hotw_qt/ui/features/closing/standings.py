"""The final standings, a row for each player."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hotw_qt.core.wording import ordinal
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.icons import icon, swatch
from hotw_qt.ui.theme.painting import blend
from hotw_qt.ui.widgets.lettering import CENTRE, LEFT, RIGHT, write, write_within
from hotw_qt.ui.widgets.strip import Tile
from hotw_qt.ui.window.game_screen import Standing

ONE_LINE = 48  # letters of detail that fit beside the score
_HEAD, _TALL = 23, 52  # in a tall tile, the detail has the whole width beneath the name


class Result(NamedTuple):
    standing: Standing
    place: int
    name: str
    colour: str
    has_won: bool
    is_chosen: bool

    @property
    def in_full(self) -> str:
        heading = (
            f"{'Winner' if self.has_won else ordinal(self.place)}: {self.name}, {self.standing.score} points"
        )
        return f"{heading}\n{self.standing.detail}".strip()


class ResultTile(Tile[Result]):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        result, colours = self.facts, theme.colours()
        self.draw_frame(painter, box, blend(colours.field, colours.selection, 0.6 * result.is_chosen))
        if box.height() > _TALL:
            beneath = box.adjusted(8, _HEAD - 1, -6, -1)
            write_within(painter, beneath, result.standing.detail, sans(12, pixels=True), colours.muted, LEFT)
            box = QRectF(box.x(), box.y() + 1, box.width(), _HEAD)
        middle = round(box.center().y())
        if result.has_won:
            icon("crown-fill", "brass").paint(painter, 7, middle - 9, 18, 18)
        else:
            write(
                painter,
                QRectF(4, box.y(), 24, box.height()),
                str(result.place),
                sans(14, pixels=True),
                colours.muted,
                CENTRE,
            )
        swatch(result.colour).paint(painter, 30, middle - 8, 16, 16)
        big = serif(17, bold=True, pixels=True)
        words = write(
            painter, box.adjusted(52, 0, -8, 0), str(result.standing.score), big, colours.ink, RIGHT
        )
        if box.height() > 30 and result.standing.detail:
            detail = words.adjusted(0, 19, 0, -1)
            write_within(painter, detail, result.standing.detail, sans(12, pixels=True), colours.muted, LEFT)
            words.setHeight(21)
        write(painter, words, result.name, serif(15, bold=True, pixels=True), colours.ink)
