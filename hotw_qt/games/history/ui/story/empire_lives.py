"""Each empire's rise and fall, beside what its turn scored and what that turn usually does."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from hotw_qt.core.seats import Setup
from hotw_qt.games.history.story.details import EmpireHistory, HistoryStory
from hotw_qt.games.history.ui.story.turn_axis import HEADING, TurnAxis
from hotw_qt.ui.charts.chart import signed_text
from hotw_qt.ui.charts.drawing import Drawing, Spot
from hotw_qt.ui.charts.inks import EXPECTED, seat_inks
from hotw_qt.ui.charts.key import Item
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.emblems import paint_picture
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import faded, round_pen
from hotw_qt.ui.widgets.lettering import RIGHT, write

_NAMES, _SCORES, _GAP, _FIGURES = 170, 270, 16, 116


class EmpireLives(Drawing):
    title = "The rise and fall of empires"
    remark = (
        "On the left, the lands that each empire held after each turn. On the right, what its player banked "
        "in its turn, older empires’ lands included, against what computer players usually bank with it."
    )

    def __init__(
        self, story: HistoryStory, setup: Setup, emblems: Mapping[str, str], seat: int | None = None
    ) -> None:
        """Of one seat's empires, or else of everybody's major ones."""
        everybodys = story.details.empires
        self.empires = [each for each in everybodys if (each.is_major if seat is None else each.seat == seat)]
        self._turns, self._emblems, self._inks = story.turns, emblems, seat_inks(setup)
        self._names = [each.name for each in setup.seats]
        # One scale for everybody, so that players can be compared.
        self._most_lands = max([1, *(max(each.lands) for each in everybodys)])
        self._most_points = max([1.0, *(max(each.banked or 0, each.usual or 0) for each in everybodys)])
        seats = sorted({each.seat for each in self.empires})
        self.key = [
            *(Item(self._inks[each], self._names[each]) for each in seats),
            Item(EXPECTED, "Usual score"),
        ]
        self.least_height, self.greatest_height = (HEADING + row * len(self.empires) for row in (32, 110))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        axis, colours = self._axis(box), theme.colours()
        lines = [
            QRectF(box.x(), axis.cell(row, 0).y(), box.width(), axis.row_height)
            for row in range(len(self.empires))
        ]
        for line in lines[::2]:
            painter.fillRect(line, QColor(colours.stripe))
        axis.paint(painter)
        heading = QRectF(box.right() - _SCORES, box.y(), _SCORES, HEADING)
        write(painter, heading, "Points in its turn", sans(13, bold=True, pixels=True), colours.muted)
        for row, (empire, line) in enumerate(zip(self.empires, lines, strict=True)):
            self._paint_name(painter, QRectF(line.x(), line.y(), _NAMES - 6, line.height()), empire)
            self._paint_life(painter, axis, row, empire)
            self._paint_score(painter, QRectF(heading.x(), line.y(), _SCORES, line.height()), empire)

    def spots(self, box: QRectF) -> list[list[Spot]]:
        axis, rows = self._axis(box), []
        for row, empire in enumerate(self.empires):
            player = Item(self._inks[empire.seat], self._names[empire.seat])
            spots = []
            for index in self._life(empire):
                turn = self._turns[index]
                lands, worth = str(empire.lands[index]), f"{empire.points[index]:.0f} points"
                items = [player, Item(None, "Lands", lands), Item(None, "Worth", worth)]
                spots.append(
                    Spot(axis.cell(row, index), f"{empire.name}: {turn.period.name}, {turn.title}", items)
                )
            if empire.banked is not None and empire.usual is not None:
                cell = QRectF(box.right() - _SCORES, axis.cell(row, 0).y(), _SCORES, axis.row_height)
                scores = (
                    Item(None, "Banked", str(empire.banked)),
                    Item(EXPECTED, "Usual", f"{empire.usual:.0f}"),
                )
                spots.append(Spot(cell, empire.name, [player, *scores]))
            rows.append(spots)
        return rows

    def table(self) -> Iterator[Sequence[object]]:
        turns = (f"Lands: {turn.period.name}, {turn.title}" for turn in self._turns)
        yield ["Empire", "Player", "Epoch", "Banked", "Usual", *turns]
        for each in self.empires:
            usual = None if each.usual is None else round(each.usual, 1)
            yield [each.name, self._names[each.seat], each.epoch, each.banked, usual, *each.lands]

    def _axis(self, box: QRectF) -> TurnAxis:
        return TurnAxis(self._turns, box.adjusted(_NAMES, 0, -_SCORES - _GAP, 0), len(self.empires))

    def _life(self, empire: EmpireHistory) -> range:
        return range(
            empire.turn, len(self._turns) if empire.fell is None else max(empire.fell, empire.turn + 1)
        )

    def _paint_name(self, painter: QPainter, box: QRectF, empire: EmpireHistory) -> None:
        colours, side = theme.colours(), min(box.height() - 4, 38)
        square = QRectF(box.x() + 2, box.center().y() - side / 2, side, side)
        paint_picture(painter, f"emblems/{self._emblems.get(empire.id, '')}", square)
        name = QRectF(box.x() + side + 8, box.center().y() - 16, box.width() - side - 8, 17)
        write(painter, name, empire.name, sans(14, bold=empire.is_major, pixels=True), colours.ink)
        whose = self._names[empire.seat] if empire.is_major else "minor empire"
        write(painter, name.translated(0, 15), whose, sans(12, pixels=True), colours.muted)

    def _paint_life(self, painter: QPainter, axis: TurnAxis, row: int, empire: EmpireHistory) -> None:
        colours, life = theme.colours(), self._life(empire)
        span = axis.cell(row, life.start, len(life)).adjusted(0, 3, 0, -3)

        def level(turn: int) -> float:
            return span.bottom() - span.height() * empire.lands[turn] / self._most_lands

        ridge = [QPointF(axis.cell(row, turn).center().x(), level(turn)) for turn in life]
        end = [QPointF(span.right(), level(life[-1]))] if empire.fell is None else []
        painter.setPen(round_pen(faded(colours.ink, 0.7), 0.8))
        painter.setBrush(QColor(self._inks[empire.seat].colour))
        painter.drawPolygon([span.bottomLeft(), *ridge, *end, span.bottomRight()])
        most = max(empire.lands)
        words, font = f"{most} land{'s' * (most != 1)}", sans(12, pixels=True)
        if span.left() - axis.box.left() > 56:
            write(
                painter,
                QRectF(span.left() - 56, span.bottom() - 16, 52, 16),
                words,
                font,
                colours.muted,
                RIGHT,
            )
        else:
            top = max(span.top() - 3, min(point.y() for point in ridge) - 16)
            write(painter, QRectF(ridge[0].x() + 6, top, 60, 16), words, font, colours.muted)

    def _paint_score(self, painter: QPainter, box: QRectF, empire: EmpireHistory) -> None:
        if empire.banked is None or empire.usual is None:
            return
        colours, scale = theme.colours(), (box.width() - _FIGURES) / self._most_points
        painter.setPen(round_pen(faded(colours.ink, 0.7), 0.8))
        painter.setBrush(QColor(self._inks[empire.seat].colour))
        painter.drawRect(QRectF(box.x(), box.center().y() - 7, max(empire.banked, 0) * scale, 14))
        EXPECTED.paint(
            painter, QPointF(box.x() + empire.usual * scale, box.center().y()), 20, theme.LIGHT.ink
        )
        edge, bold = empire.banked - round(empire.usual), sans(14, bold=True, pixels=True)
        write(painter, box.adjusted(0, 0, -82, 0), str(empire.banked), bold, colours.ink, RIGHT)
        words = f"{signed_text(edge)} on usual" if edge else "as usual"
        colour = colours.good if edge > 0 else colours.error if edge else colours.muted
        write(painter, box.adjusted(0, 0, -4, 0), words, sans(13, pixels=True), colour, RIGHT)
