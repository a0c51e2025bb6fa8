"""Asks which game's story to tell: a recent one, or any other file."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QListWidget, QVBoxLayout, QWidget

from hotw_qt.ui.features.game_menu import files
from hotw_qt.ui.features.game_menu.recent import recent_groups
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.window.context import AppContext

_TITLE = "The story of a saved game"
_BROWSE = 2  # a result, beside accepted and rejected


class GameChooser(Dialog):
    def __init__(self, parent: QWidget, labels: Mapping[Path, str]) -> None:
        super().__init__(parent)
        self.games = QListWidget()
        self.games.setAccessibleName("Recent games")
        self.games.addItems(list(labels.values()))
        self.games.setCurrentRow(0)
        self.games.itemDoubleClicked.connect(self.accept)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Open | QDialogButtonBox.StandardButton.Cancel
        )
        self.browse = buttons.addButton("&Another file…", QDialogButtonBox.ButtonRole.ActionRole)
        self.browse.clicked.connect(lambda: self.done(_BROWSE))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(self.games)
        column.addWidget(buttons)
        self.setWindowTitle(_TITLE)
        self.resize(560, 320)


async def choose_game(app: AppContext) -> Path | None:
    if labels := {path: text for group in recent_groups() for path, text in group.items()}:
        chooser = GameChooser(app.widget, labels)
        if (result := await answer(chooser)) != _BROWSE:
            return list(labels)[chooser.games.currentRow()] if result else None
    return await files.ask_which(app, _TITLE)
