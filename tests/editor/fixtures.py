"""The editor's real windows. Each folder of its tests imports these into its conftest."""

import shutil

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QGuiApplication

from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import folders, rule_sets


def editor_windows(window):
    return window.menus.commands["rules-editor"].command.run.__self__.windows(window.context)


@pytest.fixture(scope="session")
def built_standard_rules(shared_home):
    for game in GAMES.ids:
        rule_sets.standard(game)
    return folders.data_folder() / "standard"


@pytest.fixture(autouse=True)
def standard_rules_at_home(built_standard_rules, home):
    """Building them again for each test would be most of its cost."""
    shutil.copytree(built_standard_rules, folders.data_folder() / "standard")


@pytest.fixture
def windows(window):
    made = editor_windows(window)
    yield made
    for editor in list(made.editors):
        editor.document.save()
        editor.close()
    QGuiApplication.clipboard().clear()  # offscreen, Qt crashes at exit if it still holds copied rows
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def edit(windows, qtbot):
    """Opens a copy of these rules, or of a game's standard ones, at 1280×720."""

    def open_(rules="history"):
        editor = windows.edit(rule_sets.standard(rules) if isinstance(rules, str) else rules)
        editor.showNormal()
        editor.resize(1280, 700)
        qtbot.waitUntil(editor.isActiveWindow)
        return editor

    return open_


@pytest.fixture
def editor(edit):
    return edit()
