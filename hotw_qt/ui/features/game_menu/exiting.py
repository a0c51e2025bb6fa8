"""Exit closes every window of the program, where closing the main window leaves the editor's open."""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from hotw_qt.core.protocol import requests
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.window.context import AppContext, GameContext


@runtime_checkable
class HoldsWork(Protocol):
    async def ask_and_close(self) -> bool: ...


async def exit_program(app: AppContext) -> None:
    """Cancelling a window's question about unsaved work cancels the exit."""
    while window := _next_holding_work():
        if not await window.ask_and_close():
            return
    if app.game is not None and app.game.session.network.invitations is not None:
        from hotw_qt.ui.features.network.leaving import may_close

        if not await may_close(app):
            return
    if app.game is None or await _offer_to_save_the_ending(app.game):
        app.widget.close()


async def _offer_to_save_the_ending(game: GameContext) -> bool:
    """Gives False to stay. A game that goes on needs no question, since Continue brings it back."""
    session, buttons = game.session, QMessageBox.StandardButton
    if not (session.is_over and session.files.is_named_behind):
        return True
    text = f"{session.name} was last saved before the game ended. Save the finished game over it?"
    question = QMessageBox(QMessageBox.Icon.Question, "Save the ending?", text, parent=game.app.widget)
    question.setTextFormat(Qt.TextFormat.PlainText)
    question.setInformativeText("Either way, it is under Recent games.")
    question.setStandardButtons(buttons.Save | buttons.No | buttons.Cancel)
    if (choice := await answer(question)) != buttons.Save:
        return choice == buttons.No
    session.send(requests.Save())
    return not session.files.is_named_behind


def _next_holding_work() -> HoldsWork | None:
    shown = (window for window in QApplication.topLevelWidgets() if window.isVisible())
    return next((window for window in shown if isinstance(window, HoldsWork)), None)
