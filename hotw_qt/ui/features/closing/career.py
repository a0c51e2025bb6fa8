"""What one player did in each part of the game, side by side."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.emblems import paint_picture
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.widgets.lettering import write, write_within
from hotw_qt.ui.widgets.strip import Strip, Tile
from hotw_qt.ui.window.game_screen import Chapter


class ChapterTile(Tile[Chapter]):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        chapter, colours = self.facts, theme.colours()
        self.draw_frame(painter, box, colours.field)
        side = min(box.height() - (60 if box.width() < 100 else 50), box.width() / 2 - 4)
        top = QRectF(box.x(), box.y() + 3, box.width(), side)
        paint_picture(painter, chapter.picture, QRectF(top.center().x() - side, top.y(), side, side))
        top.setLeft(top.center().x() + 4)
        write(
            painter, top, str(chapter.points), serif(min(24, side - 6), bold=True, pixels=True), colours.ink
        )
        name = QRectF(box.x() + 2, top.bottom(), box.width() - 4, 18)
        write_within(painter, name, chapter.title, sans(14, bold=True, pixels=True), colours.ink)
        deeds = QRectF(name.x(), name.bottom(), name.width(), box.bottom() - name.bottom() - 2)
        write_within(painter, deeds, chapter.deeds, sans(12, pixels=True), colours.muted)


class Career(Strip[Chapter]):
    def __init__(self) -> None:
        super().__init__("Career", ChapterTile, (88, 92, 112))
        self.line.setContentsMargins(0, 0, 0, 0)
