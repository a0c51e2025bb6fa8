from functools import cache

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QDesktopServices

from hotw_qt.host import passwords
from hotw_qt.ui.features.email import letters
from tests.ui.people import People


@pytest.fixture
def opened(monkeypatch):
    """What the program asks the desktop to open. No other program is started."""
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: urls.append(url) or True)
    return urls


@pytest.fixture
def people(window, qtbot, monkeypatch, tmp_path, opened):
    monkeypatch.setattr(passwords, "COST", (16, 1, 1))
    monkeypatch.setattr(passwords, "_scrypt", cache(passwords._scrypt))  # a kept file has the real cost
    monkeypatch.setattr(letters, "PICTURE_SIZE", QSize(200, 110))
    return People(window, qtbot, monkeypatch, tmp_path)
