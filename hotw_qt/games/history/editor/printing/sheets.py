"""Lays cards out nine to a sheet, with crop marks, as a PDF."""

from collections.abc import Generator, Sequence
from math import ceil

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter, QPen

from hotw_qt.games.history.editor.printing.faces import Face
from hotw_qt.games.history.editor.printing.lettering import Words, write_within
from hotw_qt.games.history.editor.printing.painting import HEIGHT, WIDTH, paint_back, paint_front
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.theme import LIGHT

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
MOST_CARDS = 2000
SIZE = f"{WIDTH // 10} × {HEIGHT // 10} mm"

_RESOLUTION = 254  # to an inch, so that a unit is a tenth of a millimetre
_ACROSS = _DOWN = 3
_PER_SHEET = _ACROSS * _DOWN
_MARK, _CROSS = 50, 14  # the length of a crop mark in the margin, and of an arm where four cards meet


def sheets_for(cards: int) -> int:
    return ceil(cards / _PER_SHEET)


class Sheets:
    def __init__(self, variant: str, faces: Sequence[Face], paper: str, has_backs: bool) -> None:
        self._variant, self._faces, self._has_backs = variant, faces, has_backs
        self._buffer = QBuffer()
        self._buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._buffer)
        self._writer.setPageSize(QPageSize(PAPERS[paper]))
        self._writer.setPageMargins(QMarginsF())
        self._writer.setResolution(_RESOLUTION)
        self._writer.setTitle(f"{variant}: print and play")
        self._grid = QRectF(0, 0, _ACROSS * WIDTH, _DOWN * HEIGHT)
        self._grid.moveCenter(QPointF(self._writer.width() / 2, self._writer.height() / 2))

    def __len__(self) -> int:
        return sheets_for(len(self._faces))

    def write(self) -> Generator[int, None, None]:
        """Gives the number of sheets that are done, after each."""
        with QPainter(self._writer) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number in range(len(self)):
                faces = self._faces[number * _PER_SHEET : (number + 1) * _PER_SHEET]
                if number:
                    self._writer.newPage()
                self._paint_cards(painter, faces, is_back=False)
                self._paint_marks(painter, len(faces))
                self._paint_margin(painter, number + 1)
                if self._has_backs:
                    self._writer.newPage()
                    self._paint_cards(painter, faces, is_back=True)
                yield number + 1

    def to_bytes(self) -> bytes:
        return bytes(self._buffer.data().data())

    def _paint_cards(self, painter: QPainter, faces: Sequence[Face], is_back: bool) -> None:
        for place, face in enumerate(faces):
            row, column = divmod(place, _ACROSS)
            column = _ACROSS - 1 - column if is_back else column  # the sheet is turned on its long edge
            painter.save()
            painter.translate(self._grid.topLeft() + QPointF(column * WIDTH, row * HEIGHT))
            if is_back:
                paint_back(painter, face)
            else:
                paint_front(painter, face, self._variant)
            painter.restore()

    def _paint_marks(self, painter: QPainter, cards: int) -> None:
        """Each corner has a cross too, since many printers cannot reach the margins of Letter paper."""
        grid, rows = self._grid, ceil(cards / _ACROSS)
        xs = [grid.left() + column * WIDTH for column in range(_ACROSS + 1)]
        ys = [grid.top() + row * HEIGHT for row in range(rows + 1)]
        lines = [QLineF(x, y - _CROSS, x, y + _CROSS) for x in xs for y in ys]
        lines += [QLineF(x - _CROSS, y, x + _CROSS, y) for x in xs for y in ys]
        lines += [QLineF(x, y, x, y + way) for x in xs for y, way in ((ys[0], -_MARK), (ys[-1], _MARK))]
        lines += [QLineF(x, y, x + way, y) for y in ys for x, way in ((xs[0], -_MARK), (xs[-1], _MARK))]
        painter.setPen(QPen(QColor("black"), 1.2))
        painter.drawLines(lines)

    def _paint_margin(self, painter: QPainter, number: int) -> None:
        """Up the side, which is where both sizes of paper have room."""
        text = f"Sheet {number} of {len(self)}. Print at actual size (100%): a card is {SIZE}."
        painter.save()
        painter.translate(self._grid.left(), self._grid.top() + HEIGHT)
        painter.rotate(-90)
        write_within(painter, QRectF(30, -36, HEIGHT - 60, 30), Words(text, 23, sans, LIGHT.muted))
        painter.restore()
