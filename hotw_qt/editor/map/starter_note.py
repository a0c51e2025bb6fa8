"""Says whether the empires and cards still follow the map, and offers to fit them to it again."""

from PySide6.QtWidgets import QWidget

from hotw_qt.core.tasks import spawn
from hotw_qt.editor.document import Document
from hotw_qt.editor.plugin import MapMaker
from hotw_qt.editor.widgets.layouts import FLUSH, down
from hotw_qt.editor.widgets.questions import Question
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.widgets.text import button, label

_FOLLOWING = "Areas, empires and cards follow the map, until you edit them yourself."
_OWN = "The empires and cards are yours: they are not made afresh as the map changes."
_WARNING = (
    "The epochs, area values, empires and cards are replaced by starters that fit the map "
    "as it is now. Cards that you have put together from parts are kept. "
    "You can undo this afterwards."
)


class StarterNote(QWidget):
    def __init__(self, document: Document, maker: MapMaker) -> None:
        super().__init__()
        self._document, self._maker = document, maker
        self.note = label("", "muted", True)
        self.refitter = button("New starter empires and cards…", lambda: spawn(self._refit()))
        self.setLayout(down(self.note, self.refitter, margins=FLUSH))

    def refresh(self) -> None:
        are_following = self._maker.starters_follow(self._document.rule_set)
        advice = self._maker.advice(self._document.rule_set)
        self.note.setText(f"{_FOLLOWING if are_following else _OWN} {advice}".strip())
        self.refitter.setVisible(not are_following)

    async def _refit(self) -> None:
        question = Question(self, "Replace the empires and cards?", _WARNING, ["Replace"])
        if await answer(question) and self._document.edit("make new starters", self._maker.with_new_starters):
            self._document.say("The empires and cards now fit the map.")
