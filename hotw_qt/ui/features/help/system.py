"""System information: what a report of a fault should say about the computer, and where the files are."""

import os
import platform
import sys
from pathlib import Path

import psutil
from PySide6 import __version__ as pyside_version
from PySide6.QtCore import QSysInfo, QUrl, qVersion
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QVBoxLayout

from hotw_qt.storage import folders
from hotw_qt.ui.features.help.about import version
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label
from hotw_qt.ui.window.context import AppContext
from hotw_qt.ui.window.title_page import APPLICATION_NAME


def system_facts(app: AppContext) -> dict[str, str]:
    """Nothing in them is a secret of the game, such as its seed."""
    screens = [
        f"{screen.size().width()} × {screen.size().height()} at {screen.devicePixelRatio():.0%}"
        for screen in QGuiApplication.screens()
    ]
    facts = {
        "Program": f"{APPLICATION_NAME} {version()}" + (", installed" if hasattr(sys, "frozen") else ""),
        "System": f"{QSysInfo.prettyProductName()}, {platform.machine()}",
        "Processors": str(os.cpu_count()),
        "Memory": f"{psutil.virtual_memory().total / 2**30:.1f} GB",
        "Screens": f"{'; '.join(screens)} ({QGuiApplication.platformName()})",
        "Python": platform.python_version(),
        "Qt": f"{qVersion()}, with PySide {pyside_version}",
        "Data folder": str(folders.data_folder()),
        "Saves": str(folders.saves_folder()),
        "Variants": str(folders.variants_folder()),
        "Settings": str(folders.settings_folder()),
    }
    if app.game is not None:
        session = app.game.session
        game, players = session.definition, len(session.present.setup.seats)
        facts["Game"] = f"{game.title}, revision {game.revision}, {players} players"
        if session.files.autosave is not None:
            facts["Its autosave"] = session.files.autosave
    return facts


class SystemInformation(Dialog):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app.widget)
        self.setWindowTitle("System information")
        lines = [f"{name}: {value}" for name, value in system_facts(app).items()]
        self.text = QPlainTextEdit("\n".join(lines), readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("System information")
        self.copy = button("Copy", self._copy, primary=True)
        self.copied = label(role="muted")
        row = QHBoxLayout()
        row.addWidget(button("Open the data folder", lambda: _show_folder(folders.data_folder())))
        row.addStretch()
        for widget in (self.copied, self.copy, button("Close", self.accept)):
            row.addWidget(widget)
        self.copy.setDefault(True)
        column = QVBoxLayout(self)
        column.addWidget(label("System information", "heading"))
        column.addWidget(label("Put this in any report of a fault. The game itself sends nothing.", "muted"))
        column.addWidget(self.text)
        column.addLayout(row)
        self.resize(620, 400)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.text.toPlainText())
        self.copied.setText("Copied.")


def _show_folder(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))
