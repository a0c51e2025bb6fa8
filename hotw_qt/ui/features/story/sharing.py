"""The ways to keep or send a game, gathered under one button."""

from PySide6.QtWidgets import QMenu, QPushButton

from hotw_qt.ui.window.context import GameContext

_COMMANDS = ("pdf-report", "time-lapse", "save-as")


def share_button(game: GameContext) -> QPushButton:
    share = QPushButton("Share or save")
    menu = QMenu(share)

    def fill() -> None:
        """Only now, since a game's commands are made after its closing screen may be."""
        menu.clear()
        menu.addActions([game.app.action(command) for command in _COMMANDS])

    menu.aboutToShow.connect(fill)
    share.setMenu(menu)
    return share
