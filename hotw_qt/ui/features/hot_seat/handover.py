"""The hand-over screen. It names who is next, and takes or checks their password."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLineEdit, QPushButton, QVBoxLayout, QWidget

from hotw_qt.core.seats import Seat
from hotw_qt.host import passwords
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.text import button, label

_WIDTH = 420
_CENTRE = Qt.AlignmentFlag.AlignCenter


class Door(QWidget):
    answered = Signal(bool)  # whether the player came in

    def __init__(self, seat: Seat, when: str, advice: str, needs_password: bool) -> None:
        super().__init__()
        self.setAccessibleName(f"Hand over to {seat.name}")
        self._seat = seat
        self.new_hash = ""  # of a password that has just been chosen
        self._chooses = needs_password and not seat.password_hash
        self.password, self.again = _password_field("Password"), _password_field("The same again")
        self.complaint = _centred(label(role="error", wrap=True))
        self.proceed = button(f"I am {seat.name}", self._try, primary=True)
        self.proceed.setAutoDefault(True)  # so that Enter presses it
        self.proceed.setMinimumHeight(34)
        badge = _centred(QLabel())
        badge.setPixmap(swatch(seat.colour).pixmap(QSize(48, 48), self.devicePixelRatioF()))
        if self._chooses:
            advice = f"{advice}\nChoose a password. You will need it for every turn of this game.".strip()
        card = QFrame()
        card.setProperty("role", "card")
        card.setFixedWidth(_WIDTH)
        self._column = column = QVBoxLayout(card)
        column.setContentsMargins(32, 22, 32, 22)
        column.setSpacing(8)
        headings = (label(when, "caption"), label(seat.name, "title", wrap=True), label(advice, wrap=True))
        for widget in (badge, *map(_centred, headings), self.password, self.again, self.complaint):
            column.addWidget(widget)
        column.addWidget(self.proceed)
        self.password.setVisible(needs_password)
        self.again.setVisible(self._chooses)
        self.complaint.hide()
        self._needs_password = needs_password
        self.password.returnPressed.connect(self.again.setFocus if self._chooses else self._try)
        self.again.returnPressed.connect(self._try)
        self.setFocusProxy(self.password if needs_password else self.proceed)
        grid = QGridLayout(self)
        grid.addWidget(card, 1, 1)
        for edge in (0, 2):
            grid.setRowStretch(edge, 1)
            grid.setColumnStretch(edge, 1)

    def add_choice(self, choice: QPushButton) -> None:
        self._column.addWidget(choice)

    def _try(self) -> None:
        with busy():
            complaint = self._complaint() if self._needs_password else ""
            if self._chooses and not complaint:
                self.new_hash = passwords.hashed(self.password.text())
        self.password.clear()
        self.again.clear()
        if complaint:
            self.complaint.setText(complaint)
            self.complaint.show()
            self.password.setAccessibleDescription(complaint)
            self.password.setFocus()
        else:
            self.answered.emit(True)

    def _complaint(self) -> str:
        typed = self.password.text()
        if not self._chooses:
            return "" if passwords.is_right(typed, self._seat.password_hash) else "That is not the password."
        if not typed:
            return "Type a password, and then the same again."
        return "" if typed == self.again.text() else "The two were not the same. Try again."


def _password_field(name: str) -> QLineEdit:
    field = QLineEdit(placeholderText=name, maxLength=200)
    field.setEchoMode(QLineEdit.EchoMode.Password)
    field.setAccessibleName(name)
    return field


def _centred(line: QLabel) -> QLabel:
    line.setAlignment(_CENTRE)
    return line
