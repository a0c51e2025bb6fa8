"""The hand-over screen. It names who is next, and takes or checks their password."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLineEdit, QVBoxLayout, QWidget

from hotw_qt.core.protocol.messages import HandOver, Message, WrongPassword
from hotw_qt.core.seats import Seat
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.text import button, label, short_name

_ADVICE = {
    "alone": "",
    "shared": "Everyone else, look away.",
    "mail": "It is the turn of {name}.",
    "look": "You can look, write messages and leave orders.",
}
_WIDTH = 520
_CENTRE = Qt.AlignmentFlag.AlignCenter


class HandOverScreen(QWidget):
    entered = Signal(str)  # the password
    declined = Signal()
    forgotten = Signal()

    def __init__(self, wanted: HandOver, seat: Seat, when: str) -> None:
        super().__init__()
        self.setAccessibleName(f"Hand over to {seat.name}")
        self._chooses, needs_password = wanted.password == "choose", wanted.password != "none"
        advice = _ADVICE[wanted.occasion].format(name=seat.name)
        self.password, self.again = _password_field("Password"), _password_field("The same again")
        self.complaint = _centred(label(role="error", wrap=True))
        self.proceed = button(f"I am {short_name(seat.name)}", self._try, primary=True)
        self.proceed.setAutoDefault(True)  # so that Enter presses it
        self.proceed.setMinimumHeight(34)
        badge = _centred(QLabel())
        badge.setPixmap(swatch(seat.colour).pixmap(QSize(36, 36), self.devicePixelRatioF()))
        if self._chooses:
            advice = f"{advice}\nChoose a password. You will need it for every turn of this game.".strip()
        card = QFrame()
        card.setProperty("role", "card")
        card.setFixedWidth(_WIDTH)
        column = QVBoxLayout(card)
        column.setContentsMargins(32, 14, 32, 16)
        column.setSpacing(6)
        headings = (label(when, "caption"), label(seat.name, "title", wrap=True), label(advice, wrap=True))
        for widget in (badge, *map(_centred, headings), self.password, self.again, self.complaint):
            column.addWidget(widget)
        column.addWidget(self.proceed)
        if wanted.occasion in ("mail", "look"):
            way_out = (
                f"{short_name(seat.name)} is not at this computer" if wanted.occasion == "mail" else "Back"
            )
            column.addWidget(button(way_out, self.declined.emit))
        if wanted.password == "give":
            column.addWidget(button("Forgotten the password?", self.forgotten.emit))
        self.password.setVisible(needs_password)
        self.again.setVisible(self._chooses)
        self.complaint.hide()

        self.password.returnPressed.connect(self.again.setFocus if self._chooses else self._try)
        self.again.returnPressed.connect(self._try)
        self.setFocusProxy(self.password if needs_password else self.proceed)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(card, 1, 1)
        for edge in (0, 2):
            grid.setRowStretch(edge, 1)
            grid.setColumnStretch(edge, 1)

    def hear(self, message: Message) -> None:
        if isinstance(message, WrongPassword):
            self._complain("That is not the password.")

    def _try(self) -> None:
        typed, again = self.password.text(), self.again.text()
        self.password.clear()
        self.again.clear()
        if self._chooses and not typed:
            self._complain("Type a password, and then the same again.")
        elif self._chooses and typed != again:
            self._complain("The two were not the same. Try again.")
        else:
            with busy():
                self.entered.emit(typed)

    def _complain(self, complaint: str) -> None:
        self.complaint.setText(complaint)
        self.complaint.show()
        self.password.setAccessibleDescription(complaint)
        self.password.setFocus()


def _password_field(name: str) -> QLineEdit:
    field = QLineEdit(placeholderText=name, maxLength=200)
    field.setEchoMode(QLineEdit.EchoMode.Password)
    field.setAccessibleName(name)
    return field


def _centred(line: QLabel) -> QLabel:
    line.setAlignment(_CENTRE)
    return line
