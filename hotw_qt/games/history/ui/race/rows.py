"""The area race's heading and rows, which share their columns."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from hotw_qt.core.wording import signed
from hotw_qt.games.history.engine import scoring
from hotw_qt.games.history.ui.race.standings import Need, Share
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import blend, faded, round_pen
from hotw_qt.ui.theme.player_colours import player_colour, swatch
from hotw_qt.ui.widgets.lettering import CENTRE, RIGHT, fitted, write
from hotw_qt.ui.widgets.strip import Tile

_VALUE, _NEED, _NAME = 22, 44, 114


class Columns(NamedTuple):
    name: QRectF
    now: QRectF
    next: QRectF
    players: list[QRectF]
    need: QRectF

    @staticmethod
    def of(box: QRectF, players: int) -> "Columns":
        spare = box.width() - 2 * _VALUE - _NEED - 6
        each = max(14.0, min(30.0, (spare - _NAME) / players))
        cells, left = [], box.x() + 2
        for width in (spare - each * players, _VALUE, _VALUE + 2, *[each] * players, _NEED):
            cells.append(QRectF(left, box.y() - 1, width, box.height() + 2))
            left += width
        return Columns(cells[0], cells[1], cells[2], cells[3:-1], cells[-1])


class Heading(NamedTuple):
    players: tuple[str, ...]
    viewer: int | None
    has_needs: bool
    in_full: str


class HeadingTile(Tile[Heading]):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        facts, colours, small = self.facts, theme.colours(), sans(11, pixels=True)
        columns = Columns.of(box, len(facts.players))
        _shade_viewer(painter, columns, facts.viewer)
        write(painter, columns.name.adjusted(0, 0, -4, 0), "Area’s value", small, colours.muted, RIGHT)
        write(painter, columns.now.adjusted(-2, 0, 2, 0), "now", small, colours.ink, CENTRE)
        write(painter, columns.next.adjusted(-2, 0, 2, 0), "next", small, colours.muted, CENTRE)
        for player, cell in zip(facts.players, columns.players, strict=True):
            swatch(player).paint(painter, round(cell.center().x() - 7), round(cell.center().y() - 7), 14, 14)
        if facts.has_needs:
            write(painter, columns.need.adjusted(-2, 0, 0, 0), "you need", small, colours.muted, RIGHT)


class AreaRow(NamedTuple):
    area: int
    name: str
    tint: str
    now: int
    next: int | None
    players: tuple[str, ...]
    shares: tuple[Share, ...]
    viewer: int | None
    need: Need | None
    in_full: str
    is_under_pointer: bool = False  # on the map
    changing: frozenset[int] = frozenset()  # the players whose shares are those that a move would bring
    gain: int = 0  # by that move


class AreaTile(Tile[AreaRow]):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        row, colours = self.facts, theme.colours()
        columns, size = Columns.of(box, len(row.players)), 13 if box.height() < 21 else 15
        plain, bold = sans(size, pixels=True), sans(size, bold=True, pixels=True)
        is_marked = row.is_under_pointer or self.is_pointed_at
        painter.fillRect(
            box.adjusted(-1, -1, 1, 0), QColor(colours.selection if is_marked else colours.field)
        )
        _shade_viewer(painter, columns, row.viewer)
        painter.fillRect(QRectF(0, 0, 5, box.height() + 1), QColor(row.tint))
        ink = colours.ink if row.now else colours.muted
        name = columns.name.adjusted(5, 0, 0, 0)
        write(
            painter,
            name,
            row.name,
            fitted(row.name, sans(size - (name.width() < _NAME - 15), pixels=True), name.width(), size - 2),
            ink,
        )
        write(painter, columns.now, str(row.now), bold if row.now else plain, ink, CENTRE)
        if row.next is not None:
            trend = (
                colours.good if row.next > row.now else colours.error if row.next < row.now else colours.muted
            )
            write(painter, columns.next, str(row.next), plain if row.next == row.now else bold, trend, CENTRE)
        for player, cell in enumerate(columns.players):
            paint_share(painter, cell, row.shares[player], row.players[player], size)
            if player in row.changing:
                painter.setPen(round_pen(colours.ink, 1.4))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(cell.adjusted(0, 1, 0, -1))
        small = sans(size - 1, pixels=True)
        if row.changing:
            write(
                painter,
                columns.need,
                f"{signed(row.gain)} now",
                sans(size - 1, bold=True, pixels=True),
                colours.good,
                RIGHT,
            )
        elif row.need and row.need.points:
            rest = write(painter, columns.need, signed(row.need.points), small, colours.good, RIGHT)
            write(painter, rest.adjusted(-4, 0, 1, 0), f"{row.need.lands} for", small, colours.muted, RIGHT)


def paint_share(
    painter: QPainter, cell: QRectF, share: Share, player: str, size: int, figure: str = ""
) -> None:
    """Plain for presence, on the player's colour for domination, and ringed with gold for control."""
    colour, ink = player_colour(player), theme.colours().ink
    is_leading = share.standing in (scoring.DOMINATION, scoring.CONTROL)
    if is_leading:
        is_control = share.standing == scoring.CONTROL
        painter.setPen(
            round_pen("#e0a818", 2.6) if is_control else round_pen(blend(colour.fill, ink, 0.5), 1)
        )
        painter.setBrush(colour.colour)
        half = QPointF(min(cell.width() / 2 - 1, 11), cell.height() / 2 - 2)
        painter.drawRoundedRect(QRectF(cell.center() - half, cell.center() + half), 4, 4)
    if share.lands:
        font = sans(size, bold=is_leading, pixels=True)
        write(
            painter,
            cell.adjusted(-4, 0, 4, 0),
            figure or str(share.lands),
            font,
            colour.ink if is_leading else ink,
            CENTRE,
        )


def _shade_viewer(painter: QPainter, columns: Columns, viewer: int | None) -> None:
    if viewer is not None:
        painter.fillRect(columns.players[viewer], faded(theme.colours().brass, 0.17))


class Key(NamedTuple):
    player: str
    multipliers: tuple[int, int, int]
    has_needs: bool
    in_full: str


class KeyTile(Tile[Key]):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        box.setHeight(box.height() / 2)
        need, small = "2 for +3: two more lands would score you 3 more", sans(11, pixels=True)
        if self.facts.has_needs:
            write(painter, box.translated(4, box.height()), need, small, theme.colours().muted)
        # A figure in an example would be read as the number of lands that the standing needs.
        examples = Share(1, scoring.PRESENCE), Share(3, scoring.DOMINATION), Share(6, scoring.CONTROL)
        for share, multiplier in zip(examples, self.facts.multipliers, strict=True):
            paint_share(
                painter, QRectF(box.x(), box.y(), 16, box.height()), share, self.facts.player, 11, "#"
            )
            text = f"{share.standing} ×{multiplier}"
            box = write(painter, box.adjusted(18, 0, 0, 0), text, small, theme.colours().muted)
