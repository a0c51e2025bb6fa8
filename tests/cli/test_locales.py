"""The game runs, and reads and writes the same, whatever the user's locale."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    not (shutil.which("localedef") and Path("/usr/share/i18n/locales/tr_TR").exists()),
    reason="the sources of the locales are not installed",
)

# Runs a command, then reports on the application that the command made.
RUN_AND_REPORT = """
import json, os, sys, time
from PySide6.QtCore import QFile, QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDoubleSpinBox, QToolButton
from hotw_qt.cli.main import main
from hotw_qt.ui.window.main_window import MainWindow

MainWindow.launch = lambda window: window.action("exit").trigger()
assert main() == 0
box, name = QDoubleSpinBox(), "Zo\\u00eb \\u0418\\u0432\\u0430\\u043d"
box.selectAll()
QTest.keyClicks(box, "12.5")
open(name, "w").close()
print(json.dumps({
    "icon": QToolButton(iconSize=QSize(7, 7)).iconSize().width(),
    "typed": box.value(),
    "month": time.strftime("%b", time.gmtime(0)),
    "Qt finds the file": QFile.exists(name),
}))
"""
EVERYWHERE = {"icon": 7, "typed": 12.5, "month": "Jan", "Qt finds the file": True}
SAVE = next((Path(__file__).parents[1] / "formats").glob("*.hotw"))


@pytest.fixture
def home(shared_home):
    """The session's, in which the standard rules are built only once."""


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    return tmp_path_factory.mktemp("locales")


@pytest.fixture
def report(locales, tmp_path):
    def run(locale, *words):
        language, _, encoding = locale.partition(".")
        if encoding and not (locales / locale).exists():
            subprocess.run(["localedef", "-i", language, "-f", encoding, locales / locale], check=True)
        settings = os.environ | {"LOCPATH": str(locales), "LC_ALL": locale, "QT_QPA_PLATFORM": "offscreen"}
        command = [sys.executable, "-c", RUN_AND_REPORT, *words]
        done = subprocess.run(command, env=settings, cwd=tmp_path, capture_output=True, timeout=120)
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        return json.loads(done.stdout)

    return run


@pytest.mark.parametrize("locale", ["tr_TR.UTF-8", "tr_TR.ISO-8859-9", "ar_EG.ISO-8859-6", "POSIX"])
def test_the_window_opens_in_any_locale(report, locale):
    assert report(locale) == EVERYWHERE


def test_a_chart_is_drawn_in_a_turkish_locale(report):
    assert report("tr_TR.UTF-8", "render", SAVE, "score.svg", "--chart", "score") == EVERYWHERE
