"""The dialog in which a person gives their standing orders."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QVBoxLayout, QWidget

from hotw_qt.games.pax.engine.notes import OrdersGiven
from hotw_qt.games.pax.standing_orders.orders import ASK, TOPICS, USUAL, order_on, orders_given
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label, short_name, tooltip

_PROMISE = (
    "They last until you change them, and you are told what they did. "
    "You are still asked whenever an order would break a treaty or start the Great War."
)


class OrdersDialog(Dialog):
    def __init__(self, parent: QWidget, view: PaxView) -> None:
        """Somebody who has given no orders yet is shown the usual ones."""
        super().__init__(parent)
        assert view.seat is not None
        self._seat, self._turn, given = view.seat, view.state.turn, orders_given(view)
        self.setWindowTitle("Standing orders")
        self.boxes: dict[str, QComboBox] = {}
        form = QFormLayout()
        form.setVerticalSpacing(4)
        for name, topic in TOPICS.items():
            box = self.boxes[name] = QComboBox()
            for order, words in topic.choices.items():
                box.addItem(words, order)
            box.setToolTip(tooltip(topic.help))
            box.setAccessibleDescription(topic.help)
            form.addRow(topic.label, box)
        self.offers = QCheckBox(f"Ask me for offers in {view.state.year} all the same")
        self.offers.setChecked(given is not None and given.offers_in == self._turn)
        form.insertRow(list(TOPICS).index("offers") + 1, "", self.offers)
        self._choose({name: order_on(given, name) for name in TOPICS} if given else USUAL)
        self.usual = button("The usual orders", lambda: self._choose(USUAL))
        self.none = button("Ask me everything", lambda: self._choose(dict.fromkeys(TOPICS, ASK)))
        self.give = button("Give orders", self.accept, primary=True)
        self.give.setDefault(True)
        foot = QHBoxLayout()
        foot.addWidget(self.usual)
        foot.addWidget(self.none)
        foot.addStretch(1)
        foot.addWidget(button("Cancel", self.reject))
        foot.addWidget(self.give)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 14, 20, 16)
        column.addWidget(label(f"Standing orders of {short_name(view.setup.seats[view.seat].name)}", "title"))
        column.addWidget(label(_PROMISE, "muted", wrap=True))
        column.addLayout(form)
        column.addLayout(foot)

    def note(self) -> OrdersGiven:
        orders = {name: box.currentData() for name, box in self.boxes.items() if box.currentData() != ASK}
        return OrdersGiven(orders, self._turn if self.offers.isChecked() else 0, audience=self._seat)

    def _choose(self, orders: Mapping[str, str]) -> None:
        for name, box in self.boxes.items():
            box.setCurrentIndex(box.findData(orders[name]))
