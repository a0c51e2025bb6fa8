"""An order as a button: its counter, its price, and what it brings or why it is refused."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QGridLayout, QLabel, QMenu, QPushButton, QSizePolicy, QToolButton

from hotw_qt.games.pax.engine.costs import Cost, Costs
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.ui.board.icons import merchant_icon, sign_icon, status_icon, unit_icon
from hotw_qt.games.pax.ui.cost_label import CostLabel, small_label
from hotw_qt.games.pax.ui.cost_text import alarm_in_brief, cost_line
from hotw_qt.games.pax.ui.orders.order import CANAL, MERCHANT, REINFORCE, Order
from hotw_qt.games.pax.ui.phrases import dotted, pounds
from hotw_qt.games.pax.ui.place_text import order_heading, order_lines
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import label, literal

_ICON = QSize(28, 28)


def order_icon(rules: Rules, power: str, kind: str) -> QIcon:
    if kind in rules.marker_types:
        return status_icon(rules, power, kind)
    if unit := rules.unit_types.get(kind):
        return unit_icon(rules, power, "fleet" if unit.is_fleet else "army", unit.strength)
    if kind == REINFORCE:
        return icon("sword")
    assert kind in (MERCHANT, CANAL)
    return merchant_icon(rules, power) if kind == MERCHANT else sign_icon("canal")


class OrderButton(QPushButton):
    """It gives the first of several ways to do a thing, and lists them all in a menu."""

    chosen = Signal(object)  # an Order

    def __init__(self, costs: Costs, ways: list[Order], width: int) -> None:
        super().__init__()
        rules = costs.state.rules
        self.order = order = ways[0]
        self.ways: dict[QAction, Order] = {}
        self.other_ways = self._menu_button(costs, ways) if len(ways) > 1 else None
        picture = QLabel()
        picture.setPixmap(order_icon(rules, order.power, order.kind).pixmap(_ICON, self.devicePixelRatioF()))
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(6, 3, 8, 4)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.addWidget(picture, 0, 0, 4, 1, Qt.AlignmentFlag.AlignTop)
        for column, text in enumerate((order.title, pounds(order.cost) if order.cost else ""), 1):
            heading = label(text)
            heading.setFont(sans(14, bold=True, pixels=True))
            grid.addWidget(
                heading, 0, column, Qt.AlignmentFlag.AlignRight if column > 1 else Qt.AlignmentFlag.AlignLeft
            )
        # The tension comes first, so that a card at the foot of a scrolling sheet cannot hide it.
        if not order.refusal:
            grid.addWidget(CostLabel(costs.state, costs.of(*order.moves), with_pounds=False), 1, 1, 1, 2)
        if order.warning and not order.refusal:
            grid.addWidget(small_label(order.warning, "error"), 2, 1, 1, 2)
        terms = small_label(order.refusal or "\n".join(order.terms), "muted" if order.refusal else "")
        grid.addWidget(terms, 3, 1, 1, 1 if self.other_ways else 2)
        if self.other_ways:
            grid.addWidget(self.other_ways, 3, 2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
        self.setAccessibleName(". ".join((order_heading(order), *order_lines(costs, order))))
        self.setEnabled(not all(way.refusal for way in ways))
        self.setAutoDefault(True)  # so that Enter presses it
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFixedSize(width, grid.totalHeightForWidth(width))
        self.clicked.connect(lambda: self.chosen.emit(order))

    def _menu_button(self, costs: Costs, ways: list[Order]) -> QToolButton:
        made, menu = QToolButton(), QMenu(self)
        made.setIcon(icon("caret-down-bold"))
        made.setAccessibleName(f"{ways[0].title}: other ways")
        made.setToolTip("Other ways to do this")
        by_hand = QMenu("With one army of your choice", menu)
        for way in (way for way in ways if not way.refusal):
            price = f"{pounds(way.cost)} · " if way.cost else ""
            listed_in = by_hand if way.is_by_hand else menu
            action = listed_in.addAction(literal(price + way.variation), partial(self.chosen.emit, way))
            self.ways[action] = way
        menu.aboutToShow.connect(
            partial(self._mark_dearer_ways, costs), Qt.ConnectionType.SingleShotConnection
        )
        if not by_hand.isEmpty():
            menu.addMenu(by_hand)
        made.clicked.connect(lambda: menu.popup(made.mapToGlobal(made.rect().bottomLeft())))
        return made

    def _mark_dearer_ways(self, costs: Costs) -> None:
        """A way that differs from the button's in more than pounds says so."""

        def toll(way: Order) -> str:
            cost = costs.of(*way.moves)
            return dotted((cost_line(cost, with_pounds=False), alarm_in_brief(costs.state, cost)))

        usual = cost_line(Cost()) if self.order.refusal else toll(self.order)
        for action, way in self.ways.items():
            if toll(way) != usual:
                action.setText(dotted((action.text(), literal(toll(way)))))
