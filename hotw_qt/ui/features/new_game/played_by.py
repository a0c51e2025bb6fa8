"""Picks who plays a seat."""

from PySide6.QtWidgets import QComboBox, QWidget

from hotw_qt.core.seats import BOT_PREFIX, Computer
from hotw_qt.storage.bot_settings import known_bots
from hotw_qt.ui.theme.icons import icon

HERE, REMOTE, COMPUTER = "here", "remote", "computer"


class PlayedBy(QComboBox):
    def __init__(self, parent: QWidget | None = None, remote: bool = True, bots: bool = True) -> None:
        super().__init__(parent)
        self._offers_remote, self._offers_bots = remote, bots
        self.choose(HERE)

    @property
    def kind(self) -> str:
        return str(self.currentData())

    @property
    def is_person(self) -> bool:
        return self.kind in (HERE, REMOTE)

    @property
    def bot(self) -> str:
        return Computer(self.kind).bot

    def choose(self, kind: str, bot: str = "") -> None:
        """Offers the bots as they are now. `kind` stands in for a bot that is not among them."""
        self.clear()
        self.addItem(icon("user"), "Person here", HERE)
        if self._offers_remote:
            self.addItem(icon("globe"), "Remote person", REMOTE)
        self.addItem(icon("cpu"), "Computer", COMPUTER)
        for name in known_bots() if self._offers_bots else ():
            self.addItem(icon("robot"), f"Bot: {name}", BOT_PREFIX + name)
        self.setCurrentIndex(max(self.findData(kind), self.findData(BOT_PREFIX + bot)))
