"""The controls for one player in New Game."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QRadioButton, QSizePolicy, QWidget

from hotw_qt.core.seats import AGGRESSIONS, LONGEST_NAME, RISKS
from hotw_qt.ui.features.new_game.plan import COLOURS, PlayerPlan
from hotw_qt.ui.features.new_game.played_by import COMPUTER, HERE, REMOTE, PlayedBy
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.text import set_role
from hotw_qt.ui.window.game_screen import FixedSeat

HEADINGS = ("Name", "Plays as", "Played by", "Skill", "Aggression", "Risk")


class SeatRow(QObject):
    edited = Signal()
    colour_chosen = Signal(str)

    def __init__(self, index: int, grid: QGridLayout, page: QWidget) -> None:
        super().__init__(page)
        self._index = index
        self.name = QLineEdit(page, maxLength=LONGEST_NAME)
        self.colour = QComboBox(page)
        self.played_by = PlayedBy(page)
        self.skill, self.aggression, self.risk = QComboBox(page), QComboBox(page), QComboBox(page)
        self.email = QLineEdit(page, placeholderText="E-mail address", maxLength=254)
        self.starts = QRadioButton("Starts", page)
        self.starts.setToolTip("The game begins at this person's computer.")
        self._pickers = (self.colour, self.played_by, self.skill, self.aggression, self.risk)
        for column, (widget, heading) in enumerate(zip((self.name, *self._pickers), HEADINGS, strict=True)):
            widget.setAccessibleName(f"Player {index + 1}: {heading.lower()}")
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(widget, index + 1, column)
        self.email.setAccessibleName(f"Player {index + 1}: e-mail address")
        self.starts.setAccessibleName(f"Player {index + 1} starts the game by e-mail")
        grid.addWidget(self.email, index + 1, 3, 1, 2)
        grid.addWidget(self.starts, index + 1, 5)
        self.name.textEdited.connect(self.edited)
        self.email.textEdited.connect(self.edited)
        self.starts.clicked.connect(self.edited)
        for picker in self._pickers[1:]:
            picker.activated.connect(self.edited)
        self.colour.activated.connect(lambda: self.colour_chosen.emit(self.colour.currentData()))

    def fill(self, player: PlayerPlan, skills: Sequence[str], fixed: Sequence[FixedSeat]) -> None:
        """`fixed` has every seat, where the rules fix them."""
        self.name.setText(player.name)
        self.email.setText(player.email)
        self.played_by.choose((REMOTE if player.remote else HERE) if player.human else COMPUTER, player.bot)
        player.bot = self.played_by.bot  # it may have been removed
        self.colour.clear()
        for part in fixed or COLOURS.values():
            self.colour.addItem(swatch(part.colour), part.title, part.id)
        self.colour.setCurrentIndex(self._index if fixed else self.colour.findData(player.colour))
        offered = [skill for skill in skills if skill != "random" or skill == player.skill]
        _offer(self.skill, offered if len(offered) > 1 else skills, player.skill)
        _offer(self.aggression, AGGRESSIONS, player.aggression)
        _offer(self.risk, RISKS, player.risk)

    def read_into(self, player: PlayerPlan) -> None:
        player.name, player.email = self.name.text(), self.email.text()
        player.human, player.remote = self.played_by.is_person, self.played_by.kind == REMOTE
        player.bot = self.played_by.bot
        player.skill = self.skill.currentData()
        player.aggression, player.risk = self.aggression.currentData(), self.risk.currentData()

    def reveal(self, seated: bool, human: bool, by_email: bool, faulty_field: str) -> None:
        for widget in (self.name, self.colour, self.played_by):
            widget.setVisible(seated)
        for widget in (self.skill, self.aggression, self.risk):
            widget.setVisible(seated and self.played_by.kind == COMPUTER)
        self.email.setVisible(seated and human and by_email)
        self.starts.setVisible(seated and human and by_email)
        for name, field in (("name", self.name), ("email", self.email)):
            set_role(field, "error" if name == faulty_field else "")


def _offer(picker: QComboBox, values: Sequence[str], current: str) -> None:
    picker.clear()
    for value in values:
        picker.addItem(value.capitalize(), value)
    picker.setCurrentIndex(picker.findData(current))
