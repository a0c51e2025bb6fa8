"""One thing to collect: grey until it has been played, and then in colour with its best turn."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hotw_qt.core.collection import Collectible
from hotw_qt.core.text import isolated
from hotw_qt.storage.player_record.results import Best
from hotw_qt.ui.features.player_record.wording import day, turn_points
from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.theme.emblems import emblem
from hotw_qt.ui.widgets.text import tooltip

ADVISED = "*"
_MARGIN, _NAME, _POINTS, _SMALL = 4, 16, 20, 13  # heights
_WORDS = 62  # the width of a date


class CollectionTile(QWidget):
    def __init__(self, item: Collectible) -> None:
        super().__init__()
        self._item = item
        self.best: Best | None = None
        self._is_new = False
        self.setMinimumSize(96, 2 * _MARGIN + _NAME + _POINTS + 2 * _SMALL - 2)

    def show_best(self, best: Best | None, is_new: bool) -> None:
        self.best, self._is_new = best, is_new
        lines = [self._item.name, "Not played yet"]
        if best is not None:
            turn, result = best
            lines[1:] = [
                f"{turn_points(self._item, turn.points)} points" + (", with the advisor" * turn.advised),
                f"{isolated(result.name)}, {day(result.date)}, in a game of {result.players}",
            ]
        self.setAccessibleName(". ".join(lines))
        self.setToolTip(tooltip("\n".join(lines)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, best = theme.colours(), self.best
        inside = self.rect().adjusted(_MARGIN, _MARGIN - 1, -_MARGIN + 1, -_MARGIN)
        side = min(inside.height() - _NAME - 2, inside.width() - _WORDS - _MARGIN)
        left, top = inside.left() + side + _MARGIN, inside.top() + _NAME
        picture = emblem(self._item.emblem, side, self.devicePixelRatioF())

        def write(text: str, font: QFont, colour: str, x: int, y: int, height: int) -> None:
            box = QRect(x, y, inside.right() - x + 1, height)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitted)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.brass if self._is_new else colours.line))
            painter.setBrush(
                QColor(colours.selection if self._is_new else colours.field if best else colours.panel)
            )
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            name = fonts.sans(12, bold=best is not None, pixels=True)
            write(
                self._item.name,
                name,
                colours.ink if best else colours.muted,
                inside.left(),
                inside.top(),
                _NAME,
            )
            if best is None:
                picture = QIcon(picture).pixmap(
                    picture.deviceIndependentSize().toSize(), picture.devicePixelRatio(), QIcon.Mode.Disabled
                )
                painter.setOpacity(0.5)
            painter.drawPixmap(inside.left(), (top + inside.bottom() - side) // 2 + 1, picture)
            if best is not None:
                points = turn_points(self._item, best.turn.points) + ADVISED * best.turn.advised
                small, top = fonts.sans(11, pixels=True), (top + inside.bottom() - _POINTS) // 2 - _SMALL + 1
                write(points, fonts.serif(19, bold=True, pixels=True), colours.accent, left, top, _POINTS)
                write(isolated(best.result.name), small, colours.ink, left, top + _POINTS, _SMALL)
                write(day(best.result.date), small, colours.muted, left, top + _POINTS + _SMALL, _SMALL)
