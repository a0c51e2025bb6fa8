"""Gives a seat to a computer or to another person. Anybody may, and everybody is told."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from hotw_qt.core import remarks
from hotw_qt.core.company_options import EMAIL
from hotw_qt.core.seats import Computer, Seat
from hotw_qt.core.text import one_line
from hotw_qt.host.email.histories import AnyMatch
from hotw_qt.ui.features.new_game.plan import ADDRESS, LONGEST_NAME
from hotw_qt.ui.theme.icons import icon, swatch
from hotw_qt.ui.widgets.text import button, label
from hotw_qt.ui.window.main_window import MainWindow
from hotw_qt.ui.window.private_dialog import answer_privately


def replaceable(match: AnyMatch) -> list[int]:
    """People's seats, and those that people have left and may come back to."""
    left = [note.facts.get("player") for note in remarks.notes_of(remarks.REPLACED, match.journal)]
    return [index for index, seat in enumerate(match.setup.seats) if seat.is_human or index in left]


class ReplaceDialog(QDialog):
    def __init__(self, parent: QWidget, match: AnyMatch, seat: int | None, forgotten: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle("Replace a player")
        self._seats, self._by_email = match.setup.seats, EMAIL.id in match.setup.options
        self.player, self.successor, self.skill = QComboBox(), QComboBox(), QComboBox()
        for index in replaceable(match):
            self.player.addItem(swatch(self._seats[index].colour), self._seats[index].name, index)
        self.player.setCurrentIndex(max(0, self.player.findData(match.to_act if seat is None else seat)))
        self.successor.addItem(icon("user"), "A person")
        self.successor.addItem(icon("cpu"), "A computer")
        self.successor.setCurrentIndex(0 if forgotten else 1)
        for skill in match.definition.skills:
            self.skill.addItem(skill.capitalize(), skill)
        self.skill.setCurrentIndex(self.skill.findData(match.definition.default_skill))
        self.name, self.email = QLineEdit(maxLength=LONGEST_NAME), QLineEdit(maxLength=254)
        self.complaint = label(role="error", wrap=True)
        self.confirm = button("Replace", self.accept, primary=True)
        self._form = QFormLayout()
        self._lay_out()
        self.player.currentIndexChanged.connect(self._fill)
        self.successor.currentIndexChanged.connect(self._check)
        self.name.textChanged.connect(self._check)
        self.email.textChanged.connect(self._check)
        self._fill()

    @property
    def index(self) -> int:
        return int(self.player.currentData())

    def new_seat(self) -> Seat:
        old = replace(self._seats[self.index], password_hash="")
        if self.successor.currentIndex():
            return replace(old, computer=Computer(self.skill.currentData()))
        email = self.email.text().strip() if self._by_email else ""
        return replace(old, computer=None, name=one_line(self.name.text(), LONGEST_NAME), email=email)

    def _lay_out(self) -> None:
        fields = {"Replace": self.player, "With": self.successor, "Skill": self.skill}
        for caption, field in {**fields, "Name": self.name, "Address": self.email}.items():
            field.setAccessibleName(caption)
            self._form.addRow(caption, field)
        advice = (
            "Whoever takes the seat gets its pieces and its secrets. For a forgotten password, replace the "
            "player with a person of the same name. Every player is told, and it stays in the log."
        )
        foot = QHBoxLayout()
        foot.addWidget(self.complaint, 1)
        foot.addWidget(button("Cancel", self.reject))
        foot.addWidget(self.confirm)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 14, 20, 16)
        column.addWidget(label("Replace a player", "title"))
        column.addWidget(label(advice, "muted", wrap=True))
        column.addLayout(self._form)
        column.addStretch()
        column.addLayout(foot)
        self.resize(480, 340)

    def _fill(self) -> None:
        self.name.setText(self._seats[self.index].name)
        self.email.setText(self._seats[self.index].email)
        self._check()

    def _check(self) -> None:
        seat = self.new_seat()
        self._form.setRowVisible(self.skill, not seat.is_human)
        self._form.setRowVisible(self.name, seat.is_human)
        self._form.setRowVisible(self.email, seat.is_human and self._by_email)
        self.complaint.setText(self._problem(seat))
        self.confirm.setEnabled(not self.complaint.text())

    def _problem(self, seat: Seat) -> str:
        if not seat.is_human:
            return ""
        if not seat.name:
            return "The player needs a name."
        if any(
            other.id != seat.id and other.name.casefold() == seat.name.casefold() for other in self._seats
        ):
            return f"There is already a {seat.name}."
        if self._by_email and not ADDRESS.fullmatch(seat.email):
            return "Give an address such as name@example.org."
        return ""


async def ask_to_replace(window: MainWindow, seat: int | None = None, forgotten: bool = False) -> None:
    if (session := window.session) is None:
        return
    dialog = ReplaceDialog(window, session.match, seat, forgotten)
    if await answer_privately(session, dialog) and not session.match.is_over:
        index, successor = dialog.index, dialog.new_seat()
        # Straight into the match, so that the remark and the change reach the autosave in one write.
        session.match.remark(None, remarks.replaced(index, session.match.setup.seats[index], successor))
        session.reseat(index, successor)
        if session.viewer in (None, index) or session.at_gate:
            session.lock()
