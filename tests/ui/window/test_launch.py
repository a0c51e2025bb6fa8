import os
import subprocess
import sys

import pytest

from hotw_qt.cli.main import main
from hotw_qt.ui import display

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")

LAUNCH = """
import sys
from hotw_qt.cli.main import main
from hotw_qt.ui.window.main_window import MainWindow

def report_and_quit(window):
    print(*sys.modules)
    window.action("exit").trigger()

MainWindow.launch = report_and_quit
sys.exit(main([]))
"""


@linux_only
def test_with_no_display_it_points_to_simulate(monkeypatch, capsys):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert main([]) == 2
    assert "hotw simulate" in capsys.readouterr().err


@linux_only
def test_a_missing_system_library_is_named_with_its_package(monkeypatch, capsys):
    monkeypatch.setitem(display._ALWAYS, "libabsent.so.9", "libabsent9")
    assert main([]) == 2
    assert "sudo apt install libabsent9" in capsys.readouterr().err


def test_the_launch_loads_nothing_heavy_and_exits_cleanly():
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    ran = subprocess.run([sys.executable, "-c", LAUNCH], capture_output=True, text=True, env=environment)
    assert ran.returncode == 0, ran.stderr
    heavy = {"pyqtgraph", "numpy", "shapely", "sqlmodel", "miniaudio", "qtawesome", "openpyxl", "rich"}
    assert "hotw_qt.ui.window.main_window" in ran.stdout
    assert heavy & set(ran.stdout.split()) == set()
