"""Takes a pasted challenge code, says what it holds, and begins its game."""

from PySide6.QtWidgets import QFormLayout, QFrame, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from hotw_qt.core.challenge import deal_id
from hotw_qt.core.challenge_code import PREFIX, CodeError, UnfinishedCodeError
from hotw_qt.core.seats import LONGEST_NAME
from hotw_qt.core.text import isolated
from hotw_qt.plugin import Catalogue
from hotw_qt.storage.player_record.file import read_record
from hotw_qt.storage.player_record.results import has_played
from hotw_qt.ui.features.challenges.taking_up import TakenChallenge
from hotw_qt.ui.features.new_game.plan import last_game, own_name, tidy_name
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.tasks import answer, busy
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label, set_role
from hotw_qt.ui.window.context import AppContext

_NAME = Setting("challenge.name", "")


async def ask_for_challenge(games: Catalogue, app: AppContext) -> None:
    with busy():
        dialog = PlayDialog(app.widget, games)
    if await answer(dialog) and dialog.taken is not None:
        _NAME.set(dialog.name.text())
        with busy():
            app.play(app.hosting.begin(dialog.taken.new_game(dialog.name.text())))


class PlayDialog(Dialog):
    def __init__(self, parent: QWidget, games: Catalogue) -> None:
        super().__init__(parent)
        self.setWindowTitle("Play a challenge")
        record = read_record()
        self._games, self._results = games, record.results
        self.taken: TakenChallenge | None = None
        self._fault: CodeError | None = None
        self.code = QLineEdit(placeholderText=f"{PREFIX}-…, or the whole message that it came in")
        self.name = QLineEdit(
            _NAME.value or own_name(games[last_game(games)].window()), maxLength=LONGEST_NAME
        )
        self.remark = label(record.warning, "error", wrap=True)
        self.start_button = button("Start the game", self.accept, primary=True)
        self.start_button.setEnabled(False)
        self._card = QFrame()
        self._card.setProperty("role", "card")
        self._facts = QFormLayout(self._card)
        self._facts.setHorizontalSpacing(18)
        self._lay_out()
        self.code.textChanged.connect(self._read)
        self.name.textChanged.connect(self._validate)
        self.resize(600, 400)

    def _lay_out(self) -> None:
        fields, foot = QFormLayout(), QHBoxLayout()
        for name, field in (("Code", self.code), ("Your name", self.name)):
            field.setAccessibleName(name)
            fields.addRow(name, field)
        foot.addStretch()
        foot.addWidget(button("Cancel", self.reject))
        foot.addWidget(self.start_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(22, 14, 22, 16)
        column.addWidget(label("Play a challenge", "title"))
        column.addWidget(label("Paste a friend’s code, and play the deal that they had.", wrap=True))
        column.addLayout(fields)
        column.addWidget(self._card)
        column.addWidget(self.remark)
        column.addStretch()
        column.addLayout(foot)
        self._card.hide()

    def _read(self, text: str) -> None:
        try:
            self.taken, self._fault = TakenChallenge(self._games, text), None
        except CodeError as error:
            self.taken, self._fault = None, error
        while self._facts.rowCount():
            self._facts.removeRow(0)
        for name, fact in self.taken.facts().items() if self.taken else ():
            self._facts.addRow(label(name, "muted"), label(fact, wrap=True))
        self._card.setVisible(self.taken is not None)
        self._validate()

    def _validate(self) -> None:
        name, role = tidy_name(self.name.text()), "muted"
        if self.taken is None:
            remark = str(self._fault or "")
            role = "muted" if isinstance(self._fault, UnfinishedCodeError) else "error"
        elif not name:
            remark, role = "You need a name.", "error"
        elif has_played(self._results, name, deal_id(self.taken.challenge.seed)):
            remark = (
                f"{isolated(name)} has finished this deal before, so it will not count again for the record."
            )
        else:
            remark = "It counts for your record, marked as a challenge."
        self.remark.setText(remark)
        set_role(self.remark, role)
        self.start_button.setEnabled(self.taken is not None and bool(name))
