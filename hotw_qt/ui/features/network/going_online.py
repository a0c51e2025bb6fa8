"""Carries on a hot-seat or e-mail game over a network, by asking who will play elsewhere."""

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from hotw_qt.core.company_options import EMAIL
from hotw_qt.core.protocol.messages import AwaitingMail
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label, literal, short_name
from hotw_qt.ui.window.session import Session

_HOW = "This computer will host the game. Tick who plays elsewhere: each gets a link, and needs no password."
_BY_EMAIL = " The game stops travelling by e-mail, so make sure that yours is the latest file."


class GoOnlineDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle("Play over a network")
        setup, waiting = session.present.setup, session.waiting
        viewer = setup.people[0] if session.viewer is None else session.viewer
        here = waiting.people_here if isinstance(waiting, AwaitingMail) else (viewer,)
        column, foot = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(22, 14, 22, 16)
        column.addWidget(label("Play over a network", "title"))
        column.addWidget(label(_HOW + _BY_EMAIL * (EMAIL.id in setup.options), wrap=True))
        self.people: dict[int, QCheckBox] = {}
        for index in setup.people:
            box = self.people[index] = QCheckBox(literal(short_name(setup.seats[index].name)))
            box.setIcon(swatch(setup.seats[index].colour))
            box.setChecked(index not in here)
            column.addWidget(box)
        self.host = button("Host the game", self.accept, primary=True)
        foot.addStretch()
        foot.addWidget(button("Cancel", self.reject))
        foot.addWidget(self.host)
        column.addLayout(foot)
        self.resize(460, self.heightForWidth(460))

    def remote(self) -> tuple[int, ...]:
        return tuple(seat for seat, box in self.people.items() if box.isChecked())
