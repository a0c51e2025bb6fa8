"""The frames of a time-lapse: who held what after each turn, over a caption and the scores."""

from collections.abc import Iterator, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from hotw_qt.core.game import AnyView
from hotw_qt.core.past import reading_journal, view_at
from hotw_qt.ui.charts.chart import number_text
from hotw_qt.ui.charts.inks import seat_inks
from hotw_qt.ui.charts.record import Reading, Record
from hotw_qt.ui.features.time_lapse.gif import GifWriter
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.map.palette import DAY
from hotw_qt.ui.map.pictures import paint_holdings
from hotw_qt.ui.map.terrain.painter import terrain
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.theme import LIGHT
from hotw_qt.ui.widgets.lettering import CENTRE, RIGHT, write
from rules_db.rows import RuleSet

_WIDTH, _TALLEST_MAP, _CAPTION, _SCORES, _MARGIN = 1000, 700, 42, 48, 12
_MOST_FRAMES = 80
_TURN, _END_OF_PERIOD, _END = 1000, 2000, 5000  # milliseconds


class Film:
    """Always in the light theme. It raises DamagedJournalError for a past that makes no sense."""

    def __init__(self, screen: type[MapScreen], view: AnyView, rule_set: RuleSet, title: str) -> None:
        self._screen, self._view = screen, screen.charts().titled(view)
        self._title = title
        self._terrain = terrain(screen.scene_of(view, rule_set).terrain.description, DAY)
        self._score = screen.charts().measures[0].id
        self._readings = _thinned(Record(screen.charts()).readings(view))
        world = self._terrain.lines.bounds
        self._map_height = min(_TALLEST_MAP, round(_WIDTH * world.height() / world.width()))
        last = len(self) - 1
        self._writer = GifWriter([self.frame(number) for number in sorted({0, last // 2, last})])

    def __len__(self) -> int:
        return len(self._readings)

    def shoot(self) -> Iterator[int]:
        """Encodes a frame at each step, and gives the number that are done."""
        for number, reading in enumerate(self._readings):
            is_lingered_on = reading.mark.ends_period or not number
            pause = _END if number == len(self) - 1 else _END_OF_PERIOD if is_lingered_on else _TURN
            self._writer.add(self.frame(number), pause)
            yield number + 1

    def to_bytes(self) -> bytes:
        return self._writer.to_bytes()

    def frame(self, number: int) -> QImage:
        with reading_journal():
            holders = self._screen.holders(view_at(self._view, self._readings[number].mark.entry))
        image = QImage(_WIDTH, self._map_height + _CAPTION + _SCORES, QImage.Format.Format_RGB32)
        image.fill(QColor(LIGHT.panel))
        with QPainter(image) as painter:
            paint_holdings(painter, self._terrain, QRectF(0, 0, _WIDTH, self._map_height), holders)
            played = _WIDTH * (number + 1) // len(self)
            painter.fillRect(0, self._map_height, played, 4, QColor(LIGHT.brass))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not number and len(self) > 1:
                self._paint_title(painter)
            line = QRectF(_MARGIN, self._map_height + 6, _WIDTH - 2 * _MARGIN, _CAPTION - 6)
            self._paint_caption(painter, line, number)
            self._paint_scores(painter, QRectF(line.x(), line.bottom(), line.width(), _SCORES - 6), number)
        return image

    def _paint_title(self, painter: QPainter) -> None:
        """Over the first frame, which is all that many programs show of an animation."""
        plate = QRectF(0, self._map_height / 2 - 45, _WIDTH, 90)
        painter.fillRect(plate, QColor(LIGHT.panel))
        words = plate.adjusted(_MARGIN, 0, -_MARGIN, 0)
        write(painter, words, self._title, serif(44, bold=True, pixels=True), LIGHT.accent, CENTRE)

    def framed(self, number: int) -> Sequence[int | None]:
        """Whoever has just played, or at the end the winners."""
        if number == len(self) - 1 and self._view.to_act is None:
            return self._view.game.winners(self._view.state)
        return [self._readings[number].mark.seat]

    def _paint_caption(self, painter: QPainter, line: QRectF, number: int) -> None:
        mark, view = self._readings[number].mark, self._view
        caption = " · ".join(filter(None, (mark.period, mark.turn)))
        if number == len(self) - 1 and view.to_act is None:
            caption = "The end"
        line = write(painter, line, caption, serif(22, bold=True, pixels=True), LIGHT.ink)
        if number == len(self) - 1 and view.to_act is None:
            names = " and ".join(view.setup.seats[seat].name for seat in view.game.winners(view.state))
            write(painter, line, f"Won by {names or 'nobody'}", serif(20, pixels=True), LIGHT.accent, RIGHT)

    def _paint_scores(self, painter: QPainter, row: QRectF, number: int) -> None:
        """In the order of the seats, so that the eye can follow one."""
        reading, setup = self._readings[number], self._view.setup
        width = row.width() / len(setup.seats)
        for seat, (player, ink) in enumerate(zip(setup.seats, seat_inks(setup), strict=True)):
            tile = QRectF(round(row.x() + seat * width), row.y(), round(width) - 4, row.height())
            painter.fillRect(tile, QColor(LIGHT.selection if seat in self.framed(number) else LIGHT.field))
            ink.paint(painter, QPointF(tile.x() + 15, tile.center().y()), 17, LIGHT.ink)
            score, words = number_text(reading.values[self._score][seat]), tile.adjusted(29, 0, -6, 0)
            words = write(painter, words, score, serif(19, bold=True, pixels=True), LIGHT.ink, RIGHT)
            write(painter, words, player.name, sans(14, bold=True, pixels=True), LIGHT.ink)


def _thinned(readings: Sequence[Reading]) -> list[Reading]:
    """A long game loses some of its turns, but never the end of a period."""
    step, last = ceil(len(readings) / _MOST_FRAMES), len(readings) - 1
    return [each for at, each in enumerate(readings) if at % step == 0 or at == last or each.mark.ends_period]
