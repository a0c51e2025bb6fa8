"""Gives a seat to a computer, a bot or another person. Anybody at the host may, and everybody is told."""

from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from hotw_qt.core.company_options import EMAIL, PASSWORDS
from hotw_qt.core.game import AnyView
from hotw_qt.core.journal import notes_in
from hotw_qt.core.protocol import requests
from hotw_qt.core.remarks import Replaced
from hotw_qt.core.seats import LONGEST_NAME, Computer
from hotw_qt.core.tasks import spawn
from hotw_qt.core.text import bare, one_line
from hotw_qt.ui.features.new_game.plan import ADDRESS
from hotw_qt.ui.features.new_game.played_by import COMPUTER, HERE, REMOTE, PlayedBy
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.private_dialog import answer_privately
from hotw_qt.ui.window.session import Session


def replaceable(view: AnyView) -> list[int]:
    """People's and bots' seats, and those that they have left and may come back to."""
    left = [note.player for note in notes_in(view.journal, Replaced)]
    return sorted({*view.setup.people, *view.setup.bots, *left})


class ReplaceDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, seat: int | None, forgotten: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle("Replace a player")
        view, definition = session.present, session.definition
        self._seats, self._by_email = view.setup.seats, EMAIL.id in view.setup.options
        self._has_passwords = PASSWORDS.id in view.setup.options
        self.player, self.skill = QComboBox(), QComboBox()
        self.successor = PlayedBy(remote=session.network.is_online, bots=not self._by_email)
        for index in replaceable(view):
            self.player.addItem(swatch(self._seats[index].colour), self._seats[index].name, index)
        self.player.setCurrentIndex(max(0, self.player.findData(view.to_act if seat is None else seat)))
        self.successor.choose(HERE if forgotten else COMPUTER)
        for skill in definition.skills:
            self.skill.addItem(skill.capitalize(), skill)
        self.skill.setCurrentIndex(self.skill.findData(definition.default_skill))
        self.name, self.email = (
            QLineEdit(maxLength=LONGEST_NAME),
            QLineEdit(maxLength=254, placeholderText="The same as before"),
        )
        self._invitation = label(
            "You get a new invitation to send. No earlier one works.", "muted", wrap=True
        )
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

    def replacement(self) -> requests.Replace:
        if not self.successor.is_person:
            bot = self.successor.bot
            computer = Computer.for_bot(bot) if bot else Computer(self.skill.currentData())
            return requests.Replace(self.index, bare(self._seats[self.index].name), computer)
        email = self.email.text().strip() if self._by_email else ""
        name = one_line(self.name.text(), LONGEST_NAME)
        return requests.Replace(self.index, name, None, email, is_remote=self.successor.kind == REMOTE)

    def _lay_out(self) -> None:
        fields = {"Replace": self.player, "With": self.successor, "Skill": self.skill}
        for caption, field in {**fields, "Name": self.name, "Address": self.email}.items():
            field.setAccessibleName(caption)
            self._form.addRow(caption, field)
        self._form.addRow("", self._invitation)
        again = "For a forgotten password, replace the player with a person of the same name. "
        advice = (
            "Whoever takes the seat gets its pieces and its secrets. Only a person of the same name gets its "
            f"private messages. {again * self._has_passwords}Every player is told, and it stays in the log."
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
        self.name.setText(bare(self._seats[self.index].name))
        self.email.clear()
        self._check()

    def _check(self) -> None:
        seat = self.replacement()
        is_human = seat.computer is None
        self._form.setRowVisible(self.skill, self.successor.kind == COMPUTER)
        self._form.setRowVisible(self._invitation, seat.is_remote)
        self._form.setRowVisible(self.name, is_human)
        self._form.setRowVisible(self.email, is_human and self._by_email)
        self.complaint.setText(self._problem(seat))
        self.confirm.setEnabled(not self.complaint.text())

    def _problem(self, seat: requests.Replace) -> str:
        if seat.computer is not None:
            return ""
        if not seat.name:
            return "The player needs a name."
        others = (
            bare(other.name).casefold() for index, other in enumerate(self._seats) if index != seat.seat
        )
        if seat.name.casefold() in others:
            return f"There is already a {seat.name}."
        if seat.email and not ADDRESS.fullmatch(seat.email):
            return "Give an address such as name@example.org."
        return ""


def ask_to_replace(game: GameContext, seat: int | None = None, forgotten: bool = False) -> None:
    async def ask() -> None:
        session = game.session
        dialog = ReplaceDialog(game.app.widget, session, seat, forgotten)
        if await answer_privately(session, dialog):
            session.send(replacement := dialog.replacement())
            if replacement.is_remote:
                game.app.action("invitations").trigger()

    spawn(ask())
