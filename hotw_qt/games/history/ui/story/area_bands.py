"""Who held each area through the game: a band for each, in its holder's colour, as thick as their hold."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from hotw_qt.core.seats import Setup
from hotw_qt.games.history.story.details import AreaHistory, HistoryStory, Hold
from hotw_qt.games.history.ui.story.turn_axis import HEADING, TurnAxis
from hotw_qt.ui.charts.drawing import Drawing, Spot
from hotw_qt.ui.charts.inks import Ink, seat_inks
from hotw_qt.ui.charts.key import Item
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import blend, round_pen
from hotw_qt.ui.widgets.lettering import write

_NAMES = 140
_THICKNESS = {"none": 0.0, "presence": 0.2, "domination": 0.52, "control": 0.88}  # of a row
_PALE = 0.65
_TIED = Ink("#a39a88")


class AreaBands(Drawing):
    title = "Who held each area"
    remark = (
        "Each band has the colour of whoever had most lands in the area after each turn. It is thin for "
        "presence, thicker for domination, and fills its row for control. It is pale while the area is worth "
        "nothing."
    )

    def __init__(self, story: HistoryStory, setup: Setup) -> None:
        self._turns, self._areas = story.turns, story.details.areas
        self._names, self._inks = [seat.name for seat in setup.seats], seat_inks(setup)
        self.key = [*map(Item, self._inks, self._names), Item(_TIED, "Tied")]
        self.least_height, self.greatest_height = (HEADING + row * len(self._areas) for row in (24, 80))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        axis, colours = self._axis(box), theme.colours()
        for row, area in enumerate(self._areas):
            line = QRectF(box.x(), axis.cell(row, 0).y(), box.width(), axis.row_height)
            painter.fillRect(line, QColor(colours.field if row % 2 else colours.stripe))
            line.setWidth(_NAMES - 4)
            write(painter, line.adjusted(4, 0, 0, 0), area.name, sans(14, pixels=True), colours.ink)
        axis.paint(painter)
        for row, area in enumerate(self._areas):
            first = 0
            for _, run in groupby(area.holds, key=lambda hold: (hold.seat, hold.standing, not hold.value)):
                holds = list(run)
                self._paint_run(painter, axis.cell(row, first, len(holds)), holds[0])
                first += len(holds)

    def spots(self, box: QRectF) -> list[list[Spot]]:
        axis = self._axis(box)
        return [
            [self._spot(axis.cell(row, turn), area, turn) for turn in range(len(self._turns))]
            for row, area in enumerate(self._areas)
        ]

    def table(self) -> Iterator[Sequence[object]]:
        yield ["Area", "Epoch", "Turn", "Value", "Holder", "Standing", *self._names]
        for area in self._areas:
            for turn, hold in zip(self._turns, area.holds, strict=True):
                holder = "" if hold.seat is None else self._names[hold.seat]
                yield [
                    area.name,
                    turn.period.name,
                    turn.title,
                    hold.value,
                    holder,
                    hold.standing,
                    *hold.lands,
                ]

    def _axis(self, box: QRectF) -> TurnAxis:
        return TurnAxis(self._turns, box.adjusted(_NAMES, 0, 0, 0), len(self._areas))

    def _paint_run(self, painter: QPainter, cells: QRectF, hold: Hold) -> None:
        if not any(hold.lands):
            return
        ink = _TIED if hold.seat is None else self._inks[hold.seat]
        spare = cells.height() * (1 - _THICKNESS[hold.standing]) / 2
        band = cells.adjusted(0, spare, 0, -spare)
        colours = theme.colours()
        if not hold.value:  # mixed, since a PDF applies a painter's opacity to the wrong shapes
            ink = Ink(blend(ink.colour, colours.field, _PALE).name(), ink.shape)
        painter.save()
        painter.setPen(round_pen(blend(colours.ink, colours.field, 0.45 if hold.value else 0.8).name(), 0.8))
        painter.setBrush(QColor(ink.colour))
        painter.drawRect(band)
        if hold.seat is not None and hold.value and band.width() > 13:
            is_within = band.height() > 11
            symbol = Ink(ink.lettering, ink.shape) if is_within else ink
            symbol.paint(painter, band.center(), 8 if is_within else 10, ink.lettering if is_within else "")
        painter.restore()

    def _spot(self, cell: QRectF, area: AreaHistory, index: int) -> Spot:
        turn, hold = self._turns[index], area.holds[index]
        items = [Item(None, f"Worth {hold.value}")]
        for seat, lands in sorted(enumerate(hold.lands), key=lambda each: -each[1]):
            if lands:
                standing = f", {hold.standing}" if seat == hold.seat else ""
                items.append(
                    Item(self._inks[seat], self._names[seat], f"{lands} land{'s' * (lands > 1)}{standing}")
                )
        return Spot(cell, f"{area.name}: {turn.period.name}, {turn.title}", items)
