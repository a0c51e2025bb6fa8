"""Playing on the map: the chosen place, marker and units, what a click means, and what is highlighted."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from hotw_qt.core.wording import percent
from hotw_qt.games.pax.engine import links
from hotw_qt.games.pax.engine.costs import Costs
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.engine.wording import move_in_words
from hotw_qt.games.pax.ui.board.scene import PaxBoard
from hotw_qt.games.pax.ui.cost_text import troubles
from hotw_qt.games.pax.ui.orders import marches, shipping
from hotw_qt.games.pax.ui.orders.colonies import ColonialOffice
from hotw_qt.games.pax.ui.orders.marches import Column
from hotw_qt.games.pax.ui.orders.order import MERCHANT, Order
from hotw_qt.games.pax.ui.phrases import number, place_name, viewed_player
from hotw_qt.games.pax.ui.place_text import (
    contents_lines,
    march_lines,
    order_heading,
    order_lines,
    presence_lines,
    upgrade_lines,
)
from hotw_qt.games.pax.ui.war.stakes import war_badges
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.map.overlays import Overlays
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.window.session import Session

_PROFIT, _QUARREL, _ODDS = "#2f6333", "#b4560f", "#a3231a"
_MOST_FIGURES = 12  # more would hide the map


class MapPlay(QObject):
    changed = Signal()  # the place, the power, the tool or the column
    column_changed = Signal()  # the column alone
    ordered = Signal(object, object)  # some moves, and what to call to make them

    def __init__(self, session: Session, board: PaxBoard, map_view: AtlasView, overlays: Overlays) -> None:
        super().__init__(map_view)
        self._session, self._board, self._map, self._overlays = session, board, map_view, overlays
        self.place = ""
        self.power = viewed_player(session.view)  # which of a player's powers is being run
        self.tool = ""  # a kind of marker, or MERCHANT: what one click orders
        self.tool_refusal = ""  # why it can be used nowhere
        self.column: Column | None = None
        self._office: ColonialOffice | None = None
        self._costs: Costs | None = None
        map_view.describe = self._describe
        map_view.place_clicked.connect(self._clicked)
        map_view.place_right_clicked.connect(lambda place, _: self.open_place(place))
        map_view.place_hovered.connect(self._show_link)

    @property
    def state(self) -> State:
        state: State = self._session.view.state
        return state

    @property
    def step_kind(self) -> str:
        """Empty unless the person at the screen is to act."""
        return self.state.agenda[-1].kind if self._session.can_act and self.state.agenda else ""

    @property
    def office(self) -> ColonialOffice:
        if self._office is None or self._office.state is not self.state or self._office.power != self.power:
            self._office = ColonialOffice(self.state, self.power)
        return self._office

    @property
    def costs(self) -> Costs:
        """Only while the game goes on."""
        if self._costs is None or self._costs.state is not self.state:
            self._costs = Costs(self.state)
        return self._costs

    def follow_view(self) -> None:
        player = viewed_player(self._session.view)
        if self.state.party(self.power) != player:
            self.power, self.place = player, ""
        if self.step_kind != "go":
            self.tool = ""
        self.column = None
        self._overlays.show("war", war_badges(self.state, player))
        self._refresh()

    def choose_power(self, power: str) -> None:
        self.power = power
        self._refresh()

    def choose_tool(self, tool: str) -> None:
        self.tool, self.place, self.column = tool, "", None
        self._refresh()

    def choose_column(self, column: Column | None) -> None:
        self.column = column if column and column.units else None
        self._highlight()
        self.column_changed.emit()

    def open_place(self, place: str) -> None:
        """With no place, puts everything down."""
        space = space_of(place)
        if space in self.state.powers_of(self.state.party(self.power)):
            self.power = space
        self.place, self.tool, self.column = place if space in self.state.rules.neighbours else "", "", None
        self._refresh()

    def orders(self, place: str) -> list[list[Order]]:
        state, space = self.state, space_of(place)
        if self.step_kind != "go":
            return []
        if space == self.power:
            return shipping.purchases(state, self.power, place)
        if space in state.rules.oceans and space not in links.merchant_zones(state, self.power):
            return [shipping.voyages(state, self.power, space)]
        return self.office.orders(space) if space in state.rules.colonies else []

    def columns(self, place: str) -> list[Column]:
        return marches.columns_at(self.state, place) if self.step_kind else []

    def carry_out(self, order: Order) -> None:
        if order.refusal:
            self._session.refused.emit(order.refusal)
        else:
            self.ordered.emit(order.moves, partial(self._submit_order, order))

    def _submit_order(self, order: Order) -> None:
        if space_of(self.place) != order.power:  # units are often bought several at a time
            self.place = ""
        if order.kind == MERCHANT:
            self.tool = ""
        self._session.submit(*order.moves)

    def _tool_order(self, place: str) -> Order | None:
        rules, space = self.state.rules, space_of(place)
        if self.tool == MERCHANT:
            return shipping.voyages(self.state, self.power, space)[0] if space in rules.oceans else None
        return (
            next(self.office.placements(self.tool, space)) if self.tool and space in rules.colonies else None
        )

    def _clicked(self, place: str) -> None:
        if self.column:
            self.march(place)
        elif order := self._tool_order(place):
            self.carry_out(order)
        else:
            self.open_place("" if place == self.place else place)
            if self.step_kind != "go" and (columns := self.columns(self.place)):
                self.choose_column(marches.free_to_leave(self.state, columns[0]))

    def march(self, clicked: str) -> None:
        """Sends the units that are in hand."""
        column = self.column
        assert column is not None
        move = column.move_to(marches.destination_meant(self.state, column, clicked))
        if move.destination == column.origin:
            self.open_place("")
        else:
            self.ordered.emit((move,), partial(self._submit_march, move))

    def _submit_march(self, move: Move) -> None:
        if not self._session.view.refusal(move):
            self.place = ""
        self._session.submit(move)

    def _refresh(self) -> None:
        self._highlight()
        self.changed.emit()

    def _highlight(self) -> None:
        board, state = self._board, self.state
        legal: list[str] = []
        badges: list[Badge] = []
        if self.column:
            battles = marches.battles_on_arrival(state, self.column)
            legal = list(battles)
            badges = [
                Badge(board.place_of(place), percent(battle.chance_to_win()), _ODDS)
                for place, battle in battles.items()
                if battle
            ]
        elif self.tool:
            places = state.rules.oceans if self.tool == MERCHANT else state.rules.colonies
            orders = {
                place: order for place in places if (order := self._tool_order(place)) and not order.refusal
            }
            legal = list(orders)
            self.tool_refusal = "" if legal else self._why_nowhere()
            best = sorted(orders, key=lambda place: -(orders[place].points or 0))[:_MOST_FIGURES]
            badges = [
                Badge(place, number(points, signed=True), self._colour_of(orders[place]))
                for place in best
                if (points := round(orders[place].points or 0)) > 0
            ]
        elif self.step_kind in ("manoeuvre", "expedition"):
            legal = [
                each.origin for each in marches.ready_columns(state) if marches.free_to_leave(state, each)
            ]
        attacks = {badge.place for badge in badges if badge.colour == _ODDS}
        board.set_highlight(Highlight.LEGAL, set(map(board.place_of, legal)) - attacks)
        board.set_highlight(Highlight.ATTACK, attacks)
        at_issue = state.agenda[-1].place if self.step_kind else ""
        board.set_highlight(
            Highlight.SELECTED, [board.place_of(each) for each in (self.place, at_issue) if each]
        )
        self._overlays.show("play", badges)
        self._map.kept_in_sight = [board.place_of(self.column.origin)] if self.column else []
        self._show_link()
        self._map.refresh_card()

    def _why_nowhere(self) -> str:
        if self.tool == MERCHANT:
            return f"{self.state.rules.name(self.power)} has no merchant fleet that can sail now."
        return f"No {self.tool} can be placed now. Point at an area to see why."

    def _colour_of(self, order: Order) -> str:
        cost = self.costs.of(*order.moves)
        return _QUARREL if order.warning or cost.all_tension > 0 or troubles(self.state, cost) else _PROFIT

    def _show_link(self) -> None:
        """The chosen place's link home: the person's own, unless only somebody else has a marker there."""
        state, space = self.state, space_of(self.place)
        if not space and self.tool:
            space = space_of(self._map.hovered or "")
        holders = [each for each in state.markers.get(space, ()) if each.established in state.rules.control]
        power = self.power if state.marker(self.power, space) or not holders else holders[0].power
        self._board.show_link(power, links.link_home(state, power, space))

    def _describe(self, place: str) -> str:
        state = self.state
        if space_of(place) not in state.rules.neighbours:
            return self._board.names.get(place, "")
        if place == self.place and not self.column:
            return ""  # its panel says it all
        # With units in hand the card is kept small, since the map is needed.
        facts = presence_lines(state, place) if self.column else contents_lines(state, place, self.power)
        return "\n".join((place_name(state, place), *facts, *self._stakes(place)))

    def _stakes(self, place: str) -> list[str]:
        state = self.state
        if self.column:
            move = self.column.move_to(marches.destination_meant(state, self.column, place))
            if reason := self._session.view.refusal(move):
                return ["", reason]
            return ["", f"Click: {move_in_words(state, move)}", *march_lines(self.costs, move)]
        if order := self._tool_order(place):
            return [
                "",
                *([] if order.refusal else [f"Click: {order_heading(order)}"]),
                *order_lines(self.costs, order),
            ]
        space = space_of(place)
        is_open = self.step_kind == "go" and space in state.rules.colonies
        lines = upgrade_lines(self.office, space) if is_open else []
        return ["", *lines] if lines else []
