"""The Areas dock: what each is worth, who holds how much of it, and what the viewer needs."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from hotw_qt.games.history.engine import lasting, scoring
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import counted
from hotw_qt.games.history.ui.facts.turns_left import has_turn_to_come
from hotw_qt.games.history.ui.phrases import standings_text
from hotw_qt.games.history.ui.race import standings
from hotw_qt.games.history.ui.race.rows import AreaRow, AreaTile, Heading, HeadingTile, Key, KeyTile
from hotw_qt.games.history.ui.race.standings import Need
from hotw_qt.ui.widgets.panel import Scroller
from hotw_qt.ui.widgets.strip import Strip

_HEIGHTS = (17, 18, 24)


class AreaRace(QWidget):
    pointed = Signal(object)  # an area's index, or None

    def __init__(self, tints: dict[str, str]) -> None:
        super().__init__()
        self._tints = tints
        self._view: HistoryView | None = None
        self._rows: list[AreaRow] = []
        self.heading = Strip("Players", HeadingTile, _HEIGHTS, is_column=True)
        self.rows = Strip("Areas", AreaTile, _HEIGHTS, is_column=True)
        self.key = Strip("Standings", KeyTile, (36, 38, 44), is_column=True)
        self.rows.pointed.connect(self._row_pointed_at)
        sheet = QWidget()
        below = QVBoxLayout(sheet)
        self._scroller = Scroller(sheet)
        # The bar keeps its room, so that the columns stay under their headings.
        self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self._scroller.verticalScrollBar()
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda _least, most: bar.setEnabled(most > 0))
        above = QVBoxLayout(self)
        for column, parts in ((above, (self.heading, self._scroller)), (below, (self.rows, self.key))):
            column.setContentsMargins(0, 0, 0, 0)
            column.setSpacing(0)
            for part in parts:
                column.addWidget(part)
        below.addStretch()
        self.setAccessibleName("The race for the areas")

    def minimumSizeHint(self) -> QSize:
        return QSize(260, 4 * _HEIGHTS[1])

    def sizeHint(self) -> QSize:
        return QSize(300, self.heading.height() + self.rows.height() + self.key.height())

    def show_view(self, view: HistoryView) -> None:
        self._view, state, constants = view, view.state, view.state.rules.constants
        names = ", ".join(seat.name for seat in view.setup.seats)
        multipliers = (
            constants.presence_multiplier,
            constants.domination_multiplier,
            constants.control_multiplier,
        )
        key = f"Each figure is a player’s lands there. {standings_text(state.rules)}"
        has_needs = has_turn_to_come(view)
        self.heading.show_facts([Heading(state.players, view.seat, has_needs, f"Lands held by {names}")])
        self.key.show_facts([Key(state.players[view.seat or 0], multipliers, has_needs, key)])
        for strip in (self.heading, self.key):
            strip.tiles[0].setFocusPolicy(Qt.FocusPolicy.NoFocus)
            strip.tiles[0].unsetCursor()
        rows = [self._row(view, area) for area in range(len(state.rules.board.areas))]
        self._rows = sorted(rows, key=lambda row: (-row.now, -(row.next or 0)))
        self.rows.show_facts(self._rows)

    def preview(self, area: int | None, after: State | None) -> None:
        """Marks the area under the pointer, and shows the shares as they would be after a move."""
        rows = [self._previewed(row, after) if after else row for row in self._rows]
        self.rows.show_facts([row._replace(is_under_pointer=row.area == area) for row in rows])
        self._bring_into_view(area)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for strip in (self.heading, self.rows, self.key):
            strip.fit()
        self.heading.setFixedWidth(self.width() - self._scroller.verticalScrollBar().sizeHint().width())

    def _bring_into_view(self, area: int | None) -> None:
        for tile in self.rows.tiles:
            if tile.facts.area == area:
                self._scroller.ensureWidgetVisible(tile, 0, 0)

    def _row_pointed_at(self, row: AreaRow | None) -> None:
        if row and self.rows.pointed_tile and self.rows.pointed_tile.hasFocus():
            self._bring_into_view(row.area)
        self.pointed.emit(row.area if row else None)

    def _previewed(self, row: AreaRow, after: State) -> AreaRow:
        shares = standings.shares(after, row.area)
        changing = frozenset(player for player, share in enumerate(shares) if share != row.shares[player])
        if not changing or self._view is None or row.viewer is None:
            return row
        lands = after.rules.board.area_lands[row.area]
        old, new = (
            scoring.multiplier(each.held, row.viewer, lands, after.rules)
            for each in (self._view.state, after)
        )
        return row._replace(shares=shares, changing=changing, gain=row.now * (new - old))

    def _row(self, view: HistoryView, area: int) -> AreaRow:
        state, rules = view.state, view.state.rules
        now, *later = (
            lasting.area_values(state, epoch)[area] for epoch in range(state.epoch, rules.last_epoch + 1)
        )
        name, shares = rules.board.areas.names[area], standings.shares(state, area)
        need = (
            standings.need(state, area, view.you) if view.you is not None and has_turn_to_come(view) else None
        )
        size = counted(rules.board.area_lands[area].bit_count(), "land")
        lines = [f"{name}, {size}: worth {now}" + (f", then {', '.join(map(str, later))}" if later else "")]
        if now != (printed := rules.epochs[state.epoch].area_values[area]):
            lines.append(f"Cards in force have changed its value from {printed}.")
        lines += [
            f"{seat.name}: {counted(share.lands, 'land')}, {share.standing}"
            for seat, share in zip(view.setup.seats, shares, strict=True)
            if share.lands
        ]
        lines += [_need_text(need)] if need else []
        tint = self._tints[rules.board.areas.ids[area]]
        following = later[0] if later else None
        return AreaRow(
            area, name, tint, now, following, state.players, shares, view.seat, need, "\n".join(lines)
        )


def _need_text(need: Need) -> str:
    whence = ", taken from whoever has the most," if need.from_rivals else ""
    worth = f"{counted(need.points, 'point', 'more')}" if need.points else "no points in this epoch"
    return f"You need {counted(need.lands, 'land', 'more')}{whence} for {need.standing}: {worth}."
