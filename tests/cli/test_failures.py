"""What the system refuses gives a line and a status, in every command."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from hotw_qt.cli.main import main

HOTW = [sys.executable, "-m", "hotw_qt"]
PRINTING = [["--help"], ["rules", "check", "standard"], ["simulate", "--players", "random,random"]]
TAKING_A_PATH = [
    "simulate --players random,random --save-dir PATH",
    "simulate --players random,random --rules PATH.hotwrules",
    "scenario PATH",
    "rules check PATH.hotwrules",
    "rules diff standard PATH.hotwrules",
    "rules export standard PATH",
    "rules export standard PATH.xlsx",
    "rules import PATH new.hotwrules",
    "rules import . PATH.hotwrules",
    "verify PATH.hotw",
    "render PATH.hotw board.png",
]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full or setpriv")


@pytest.fixture
def home(shared_home):
    """The session's, in which the standard rules are built only once."""


def ending_of(command, output=subprocess.DEVNULL, unbuffered=""):
    settings = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, env=settings)
    return done.returncode, [line for line in done.stderr.splitlines() if not line.startswith("Playing")]


@pytest.mark.parametrize("words", PRINTING, ids=" ".join)
def test_output_to_a_closed_pipe_is_silent(words):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert ending_of([*HOTW, *words], pipe) == (141, [])


@linux_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("words", PRINTING, ids=" ".join)
def test_output_to_a_full_disk_is_reported(words, unbuffered):
    with Path("/dev/full").open("wb") as full:
        ending = ending_of([*HOTW, *words], full, unbuffered)
    assert ending == (2, ["hotw: The command could not be finished: No space left on device."])


@pytest.mark.parametrize("path", ["x" * 300, "null\0", "lone\ud800"], ids=["long", "null", "unwritable"])
@pytest.mark.parametrize("command", TAKING_A_PATH)
def test_a_path_that_no_file_can_have_is_reported(command, path, tmp_path, monkeypatch, capfd):
    if sys.platform == "win32" and path.startswith("lone"):
        pytest.skip("Windows allows this name")
    monkeypatch.chdir(tmp_path)
    assert main(command.replace("PATH", path).split()) == 2
    assert any(capfd.readouterr())


@linux_only
def test_a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(tmp_path):
    (locked := tmp_path / "locked").mkdir(mode=0)
    as_user = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    ending = ending_of([*as_user, *HOTW, "scenario", locked])
    locked.rmdir()
    assert ending == (2, [f"hotw: {locked} cannot be used: Permission denied."])
