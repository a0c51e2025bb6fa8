"""Where a player ranks the empires of a face-up draft."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from hotw_qt.core import remarks
from hotw_qt.core.protocol import requests
from hotw_qt.games.history.draft_orders import next_draw, wish_list
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.notes import WishList
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.games.history.ui.phrases import start_text
from hotw_qt.ui.theme.emblems import emblem
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.private_dialog import answer_privately

_ADVICE = (
    "Put the empires in order, best first. {when}, the first ticked one that is left is taken for you, and "
    "the game need not come to you. Nobody else sees this."
)
_ID, _TICKED = Qt.ItemDataRole.UserRole, Qt.CheckState.Checked
_EMBLEM = 30


class WishListDialog(Dialog):
    def __init__(self, parent: QWidget, view: HistoryView, epoch: int, emblems: dict[str, str]) -> None:
        super().__init__(parent)
        title = f"Orders for the draft of Epoch {roman(epoch)}"
        self.setWindowTitle(title)
        self.empires = QListWidget()
        self.empires.setAccessibleName("The empires, best first")
        self.empires.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.empires.setIconSize(QSize(_EMBLEM, _EMBLEM))
        self._fill(view, epoch, emblems)
        self.up, self.down = (
            button("Move &up", lambda: self._move(-1)),
            button("Move &down", lambda: self._move(1)),
        )
        self.confirm = button("Leave these orders", self.accept, primary=True)
        foot = QHBoxLayout()
        foot.addWidget(self.up)
        foot.addWidget(self.down)
        foot.addStretch()
        foot.addWidget(button("Cancel", self.reject))
        foot.addWidget(self.confirm)
        when = "If you are outbid" if view.state.rules.settings.draft == "auction" else "When it is your pick"
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 14, 20, 16)
        column.addWidget(label(title, "title"))
        column.addWidget(label(_ADVICE.format(when=when), "muted", wrap=True))
        column.addWidget(self.empires, 1)
        column.addLayout(foot)
        self.confirm.setDefault(True)
        self.resize(620, 460)

    def wishes(self) -> tuple[str, ...]:
        items = map(self.empires.item, range(self.empires.count()))
        return tuple(item.data(_ID) for item in items if item.checkState() == _TICKED)

    def _fill(self, view: HistoryView, epoch: int, emblems: dict[str, str]) -> None:
        """As they were left, or else the strongest first."""
        rules, wished = view.state.rules, wish_list(view, epoch)
        empires = [rules.empires[index] for index in rules.epochs[epoch].majors]
        empires.sort(key=lambda each: ((*wished, each.id).index(each.id), -each.strength))
        for empire in empires:
            text = f"{empire.name} · strength {empire.strength} · {start_text(rules, empire)}"
            item = QListWidgetItem(QIcon(emblem(emblems.get(empire.id), _EMBLEM)), text, self.empires)
            item.setData(_ID, empire.id)
            item.setCheckState(_TICKED if empire.id in wished or not wished else Qt.CheckState.Unchecked)
        self.empires.setCurrentRow(0)

    def _move(self, step: int) -> None:
        row = self.empires.currentRow()
        if row >= 0 and 0 <= row + step < self.empires.count():
            self.empires.insertItem(row + step, self.empires.takeItem(row))
            self.empires.setCurrentRow(row + step)


async def ask_for_wishes(game: GameContext) -> None:
    session = game.session
    if (epoch := next_draw(view := session.present)) is None:
        return
    assert view.seat is not None
    dialog = WishListDialog(game.app.widget, view, epoch, emblem_names(session.rule_set))
    if await answer_privately(session, dialog):
        note = WishList(epoch, dialog.wishes(), audience=view.seat)
        text = f"You leave {'secret' if note.empires else 'no'} orders for the draft of Epoch {roman(epoch)}."
        session.send(requests.Jot((note, remarks.Memo(view.seat, text, audience=view.seat))))
        game.stage.toast(text, "good")
