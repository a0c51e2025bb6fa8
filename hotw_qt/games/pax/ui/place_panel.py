"""A chosen place: what is there, what can be ordered, and which units can leave."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QMenu, QToolButton, QVBoxLayout, QWidget

from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.ui.map_play import MapPlay
from hotw_qt.games.pax.ui.order_button import OrderButton, order_icon
from hotw_qt.games.pax.ui.orders import marches
from hotw_qt.games.pax.ui.orders.destinations import fill_menu
from hotw_qt.games.pax.ui.orders.marches import Column
from hotw_qt.games.pax.ui.orders.order import Order
from hotw_qt.games.pax.ui.place_text import contents_lines
from hotw_qt.ui.widgets.text import button, label

_MARGIN, _GAP = 6, 3
_UNITS_IN_A_ROW = 6


class UnitPicker(QWidget):
    """A button for each unit of a column that is free to move."""

    def __init__(self, play: MapPlay, column: Column) -> None:
        super().__init__()
        self._play, self.column = play, column
        rules = play.state.rules
        self.units = [self._unit_button(rules, kind) for kind in column.units]
        self.every = QToolButton()
        self.every.setText("All")
        self.every.setAccessibleName(f"Move all: {self._caption(rules)}")
        self.every.clicked.connect(self._pick_all)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 2, 0, 0)
        grid.setSpacing(1)
        grid.addWidget(label(self._caption(rules), "caption", wrap=True), 0, 0, 1, _UNITS_IN_A_ROW + 1)
        for index, each in enumerate((*self.units, self.every)):
            grid.addWidget(each, 1 + index // _UNITS_IN_A_ROW, index % _UNITS_IN_A_ROW)
        grid.setColumnStretch(_UNITS_IN_A_ROW, 1)
        self.every.setVisible(len(self.units) > 1)
        play.column_changed.connect(self._show_picked)
        self._show_picked()

    def _caption(self, rules: Rules) -> str:
        power, origin, _ = self.column
        owner = "" if power == self._play.power else f" of {rules.name(power)}"
        if origin in rules.areas:
            return f"Pick armies{owner} to move"
        coast = f" on {rules.name(origin)}" if len(rules.berths.get(space_of(origin), ())) > 1 else ""
        return f"Pick fleets{owner}{coast} to move"

    def _unit_button(self, rules: Rules, kind: str) -> QToolButton:
        made = QToolButton()
        made.setCheckable(True)
        made.setIcon(order_icon(rules, self.column.power, kind))
        made.setIconSize(QSize(30, 30))
        made.setAccessibleName(f"Move {rules.name(kind)}, strength {rules.strength[kind]}")
        made.setToolTip("Pick it up, then click where it is to go")
        made.clicked.connect(self._pick)
        return made

    def _pick(self) -> None:
        picked = (kind for kind, each in zip(self.column.units, self.units, strict=True) if each.isChecked())
        self._play.choose_column(self.column._replace(units=tuple(picked)))

    def _pick_all(self) -> None:
        self._play.choose_column(marches.free_to_leave(self._play.state, self.column) or self.column)

    def _show_picked(self) -> None:
        column = self._play.column
        wanted = list(column.units) if column and column[:2] == self.column[:2] else []
        pairs = sorted(
            zip(self.column.units, self.units, strict=True), key=lambda pair: not pair[1].isChecked()
        )
        for kind, each in pairs:
            each.setChecked(kind in wanted)
            if kind in wanted:
                wanted.remove(kind)


class PlacePanel(QWidget):
    def __init__(self, play: MapPlay, width: int) -> None:
        super().__init__()
        self._play, self._width = play, width
        state, place = play.state, play.place
        self.facts = label("\n".join(contents_lines(state, place, play.power)), "small", wrap=True)
        self.hint = label(role="muted", wrap=True)
        self.send, self._menu = button("Or choose from a list"), QMenu(self)
        self.destinations: dict[str, QAction] = {}
        self._menu.aboutToShow.connect(self._list_destinations)
        self.send.setAutoDefault(True)  # so that Enter presses it
        self.send.clicked.connect(
            lambda: self._menu.popup(self.send.mapToGlobal(self.send.rect().topRight()))
        )
        self.pickers = [UnitPicker(play, column) for column in play.columns(place)]
        self.buttons: list[OrderButton] = []
        self._orders = self._order_list(_without_repeated_refusals(play.orders(place)))
        column = QVBoxLayout(self)
        column.setContentsMargins(_MARGIN, 0, _MARGIN, 4)
        column.setSpacing(4)
        for part in (self._orders, *self.pickers, self.hint, self.send, self.facts):
            column.addWidget(part)
        column.addStretch()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        play.column_changed.connect(self._follow_column)
        self._follow_column()

    @property
    def focused_kind(self) -> str:
        """Of the order that last had the keyboard."""
        return next((each.order.kind for each in self.buttons if each is self.focusWidget()), "")

    def take_focus(self, kind: str = "") -> None:
        """On the order of that kind, or else on the first thing that can be pressed."""
        same = [each for each in self.buttons if each.order.kind == kind]
        if same and not same[0].isEnabled():
            self.setFocus()  # one key press too many must not buy something else
            return
        units = [each for picker in self.pickers for each in picker.units]
        usable = (each for each in (*same, *self.buttons, *units) if each.isEnabled() and each.isVisible())
        next(usable, self).setFocus()

    def _list_destinations(self) -> None:
        play = self._play
        self._menu.clear()
        self.destinations = fill_menu(self._menu, play.costs, play.column, play.march) if play.column else {}

    def _order_list(self, orders: list[list[Order]]) -> QWidget:
        play, holder = self._play, QWidget()
        state, grid = play.state, QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(_GAP)
        for row, ways in enumerate(orders):
            self.buttons.append(OrderButton(play.costs, ways, self._width - 2 * _MARGIN))
            self.buttons[-1].chosen.connect(play.carry_out)
            grid.addWidget(self.buttons[-1], row, 0)
        if play.step_kind == "go" and space_of(play.place) not in state.rules.powers:
            for other in state.powers_of(state.party(play.power)):
                if other != play.power:
                    grid.addWidget(
                        button(f"Act as {state.rules.name(other)}", partial(play.choose_power, other))
                    )
        return holder

    def _follow_column(self) -> None:
        """With units in hand, the orders are put away."""
        column, state = self._play.column, self._play.state
        self._orders.setVisible(column is None and bool(self._orders.children()[1:]))
        self.hint.setVisible(column is not None)
        can_go = column is not None and bool(marches.destinations(state, column))
        self.send.setVisible(can_go)
        if can_go:
            self.hint.setText("Now click a highlighted place. Esc puts them down.")
        elif column:
            self.hint.setText(marches.why_stuck(state, column))


def _without_repeated_refusals(orders: list[list[Order]]) -> list[list[Order]]:
    """Where one reason bars several markers, it is given once."""
    kept: dict[object, list[Order]] = {}
    for index, ways in enumerate(orders):
        kept.setdefault((ways[0].refusal or "").removesuffix(f"{ways[0].kind}.") or index, ways)
    return list(kept.values())
