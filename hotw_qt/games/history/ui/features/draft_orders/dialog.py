"""Where a player says what to do with each empire that they might draw."""

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.core import remarks
from hotw_qt.core.protocol import requests
from hotw_qt.games.history.draft_orders import ASK, LAST, LEADER, Order, Orders, next_draw, standing_orders
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.ui.theme.emblems import emblem
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.private_dialog import answer_privately

_ADVICE = (
    "Say what to do with each empire if you draw it, and the game need not come to you for the draft. "
    "One that you do not keep, or cannot because you have been given one, is passed. Nobody else sees this."
)
_HEADINGS = ("", "If I draw", "Strength", "Starts in", "Keep", "Otherwise")


class OrdersDialog(Dialog):
    def __init__(self, parent: QWidget, view: HistoryView, orders: Orders, emblems: dict[str, str]) -> None:
        super().__init__(parent)
        self._view, self._epoch = view, orders.epoch
        title = f"Orders for the draft of Epoch {roman(orders.epoch)}"
        self.setWindowTitle(title)
        self.keeps: dict[str, QCheckBox] = {}
        self.passes: dict[str, QComboBox] = {}
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setWidget(self._empires(orders, emblems))
        caption = "If the player named already has an empire"
        self.fallback = self._receiver_picker(orders.fallback, caption, by_name=False)
        self.confirm = button("Leave these orders", self.accept, primary=True)
        fallback, foot = QHBoxLayout(), QHBoxLayout()
        fallback.addStretch()
        fallback.addWidget(label(caption))
        fallback.addWidget(self.fallback)
        foot.addStretch()
        foot.addWidget(button("Cancel", self.reject))
        foot.addWidget(self.confirm)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 14, 20, 16)
        column.addWidget(label(title, "title"))
        column.addWidget(label(_ADVICE, "muted", wrap=True))
        column.addWidget(scroller, 1)
        column.addLayout(fallback)
        column.addSpacing(6)
        column.addLayout(foot)
        self.confirm.setDefault(True)
        self.resize(760, 520)

    def orders(self) -> Orders:
        by_empire = {
            empire: Order(keep.isChecked(), self.passes[empire].currentData())
            for empire, keep in self.keeps.items()
        }
        given = {empire: order for empire, order in by_empire.items() if order != Order()}
        return Orders(self._epoch, given, self.fallback.currentData())

    def _empires(self, orders: Orders, emblems: dict[str, str]) -> QFrame:
        rules, card = self._view.state.rules, QFrame()
        card.setProperty("role", "card")
        grid = QGridLayout(card)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(4)
        for column, heading in enumerate(_HEADINGS):
            grid.addWidget(label(heading, "caption"), 0, column)
        for row, index in enumerate(rules.epochs[orders.epoch].majors, start=1):
            empire, picture = rules.empires[index], QLabel()
            order = orders.by_empire.get(empire.id, Order())
            picture.setPixmap(emblem(emblems.get(empire.id), 30))
            keep = self.keeps[empire.id] = QCheckBox()
            keep.setChecked(order.keep)
            keep.setAccessibleName(f"Keep {empire.name}")
            self.passes[empire.id] = self._receiver_picker(order.receiver, f"{empire.name}, otherwise")
            lands = " & ".join(rules.board.lands.names[land] for land in empire.start_lands)
            facts = (label(empire.name, wrap=True), label(str(empire.strength)), label(lands, "muted", True))
            for column, cell in enumerate((picture, *facts, keep, self.passes[empire.id])):
                grid.addWidget(cell, row, column)
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(3, 1)
        grid.setRowStretch(grid.rowCount(), 1)
        return card

    def _receiver_picker(self, chosen: str, name: str, by_name: bool = True) -> QComboBox:
        picker = QComboBox()
        picker.setAccessibleName(name)
        picker.addItem("Send the game to me", ASK)
        picker.addItem("Pass to the highest scorer free", LEADER)
        picker.addItem("Pass to the lowest scorer free", LAST)
        for index, seat in enumerate(self._view.setup.seats):
            if by_name and index != self._view.seat:
                picker.addItem(swatch(seat.colour), f"Pass to {seat.name}", seat.id)
        picker.setCurrentIndex(max(0, picker.findData(chosen)))
        return picker


async def ask_for_orders(game: GameContext) -> None:
    session = game.session
    if (epoch := next_draw(view := session.present)) is None:
        return
    assert view.seat is not None
    dialog = OrdersDialog(game.app.widget, view, standing_orders(view, epoch), emblem_names(session.rule_set))
    if await answer_privately(session, dialog):
        orders = dialog.orders()
        what = "secret orders" if orders.by_empire else "no orders"
        text = f"You leave {what} for the draft of Epoch {roman(epoch)}."
        session.send(
            requests.Jot((orders.note(view.seat), remarks.Memo(view.seat, text, audience=view.seat)))
        )
        game.stage.toast(text, "good")
