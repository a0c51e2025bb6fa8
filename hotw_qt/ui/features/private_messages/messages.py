"""Private messages: writing one, and announcing them at the start of the reader's turn."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.core import remarks
from hotw_qt.core.game import AnyView
from hotw_qt.core.protocol import requests
from hotw_qt.core.tasks import spawn
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label, literal, set_role, short_name
from hotw_qt.ui.window import remark_words
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.private_dialog import answer_privately

INBOX = "messages"

_MOST_ANNOUNCED = 20


class MessageDialog(Dialog):
    def __init__(self, parent: QWidget, view: AnyView, reader: int | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Private message")
        self.readers: dict[int, QCheckBox] = {}
        people = QGridLayout()
        others = [i for i, seat in enumerate(view.setup.seats) if seat.is_human and i != view.seat]
        for place, index in enumerate(others):
            seat = view.setup.seats[index]
            box = self.readers[index] = QCheckBox(literal(short_name(seat.name)))
            box.setIcon(swatch(seat.colour))
            box.setChecked(index == reader or len(others) == 1)
            box.toggled.connect(self._check)
            people.addWidget(box, *divmod(place, 3))
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName("Message")
        self.text.textChanged.connect(self._check)
        self.remark = label(role="muted", wrap=True)
        self.send = button("Send", self.accept, primary=True)
        QShortcut(QKeySequence("Ctrl+Return"), self, self.send.click)
        foot = QHBoxLayout()
        foot.addWidget(self.remark, 1)
        foot.addWidget(button("Cancel", self.reject))
        foot.addWidget(self.send)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 14, 20, 16)
        column.addWidget(label("Private message", "title"))
        column.addWidget(label("To", "caption"))
        column.addLayout(people)
        column.addWidget(self.text, 1)
        column.addLayout(foot)
        self.resize(500, 320)
        self.text.setFocus()
        self._check()

    def chosen(self) -> list[int]:
        return [seat for seat, box in self.readers.items() if box.isChecked()]

    def words(self) -> str:
        return self.text.toPlainText().strip()

    def _check(self) -> None:
        excess = len(self.words()) - remarks.LONGEST_MESSAGE
        advice = "They read it as their turn begins." if self.chosen() else "Tick who is to read it."
        self.remark.setText(f"Too long, by {excess:,}." if excess > 0 else advice)
        set_role(self.remark, "error" if excess > 0 else "muted")
        self.send.setEnabled(bool(self.chosen() and self.words()) and excess <= 0)


async def write_message(game: GameContext, reader: int | None = None) -> None:
    dialog = MessageDialog(game.app.widget, game.session.present, reader)
    if await answer_privately(game.session, dialog):
        game.session.send(requests.SendMessage(tuple(dialog.chosen()), dialog.words()))
        game.stage.toast("Your message is sealed in the game.", "good")


def announce_unread(game: GameContext) -> None:
    view = game.session.present
    if view.seat is None or not (lines := remark_words.unread(view)):
        return
    inbox = QWidget()
    column = QVBoxLayout(inbox)
    column.setContentsMargins(6, 0, 6, 6)
    if len(lines) > _MOST_ANNOUNCED:
        column.addWidget(label("Earlier ones are in the log.", "muted"))
    for line in lines[-_MOST_ANNOUNCED:]:
        card = QFrame()
        card.setProperty("role", "card")
        row = QHBoxLayout(card)
        row.setContentsMargins(7, 4, 4, 4)
        row.addWidget(label(line.text, wrap=True), 1)
        if line.kind == remarks.PrivateMessage.kind:
            reply = button("Reply…", lambda to=line.seat: spawn(write_message(game, to)))  # type: ignore[misc]
            row.addWidget(reply)
        column.addWidget(card)
    game.stage.show_panel(INBOX, inbox, title=f"Messages for {view.setup.seats[view.seat].name}")
    game.session.send(requests.Jot((remarks.MessagesRead(view.seat, audience=view.seat),)))
