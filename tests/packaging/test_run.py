"""The README's two commands, and what they do about a system that lacks something."""

import re
import subprocess
import sys

import pytest

import environment
import system_libraries
from steps import PACKAGING, StepError

NEEDS = [system_libraries.FONT, system_libraries.FOR_A_WINDOW[1]]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="stands in for programs with shell scripts")


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Leaves on the path only the programs that a test makes. Each notes its arguments."""
    monkeypatch.setenv("PATH", str(tmp_path))
    log = tmp_path / "log"

    def make(name, status=0):
        (tmp_path / name).write_text(f'#!/bin/sh\necho "{name} $*" >>"{log}"\nexit {status}\n')
        (tmp_path / name).chmod(0o755)
        return log

    return make


@pytest.mark.parametrize(("words", "status"), [([], 2), (["paly"], 2), (["--help"], 0)])
def test_without_a_known_command_it_shows_its_usage(words, status):
    done = subprocess.run([sys.executable, PACKAGING / "run.py", *words], capture_output=True, text=True)
    assert done.returncode == status
    assert "run.py play" in done.stdout + done.stderr


@posix_only
@pytest.mark.parametrize(
    ("program", "command"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends fonts-dejavu-core libxcb-cursor0"),
        ("dnf", "sudo dnf install -y dejavu-sans-fonts xcb-util-cursor"),
        ("pacman", "sudo pacman -S --needed --noconfirm ttf-dejavu xcb-util-cursor"),
        ("zypper", "sudo zypper --non-interactive install dejavu-fonts libxcb-cursor0"),
    ],
)
def test_a_user_who_cannot_install_is_told_the_exact_command(programs, monkeypatch, program, command):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    log = programs(program)
    with pytest.raises(StepError, match=re.escape(command)):
        system_libraries.install(NEEDS)
    assert not log.exists()


@posix_only
def test_root_has_the_libraries_installed(programs, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    log = programs("dnf")
    system_libraries.install(NEEDS)
    assert log.read_text() == "dnf install -y dejavu-sans-fonts xcb-util-cursor\n"


@posix_only
def test_when_sudo_refuses_the_command_is_named(programs, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    programs("dnf")
    log = programs("sudo", status=1)
    with pytest.raises(StepError, match="sudo dnf install"):
        system_libraries.install(NEEDS)
    assert "dnf install" in log.read_text()


def test_an_unknown_distribution_is_told_which_libraries_it_lacks(programs):
    with pytest.raises(StepError, match=r"a font, libxcb-cursor\.so\.0"):
        system_libraries.install(NEEDS)


def test_the_environment_is_made_again_only_when_the_lock_file_changes(tmp_path, monkeypatch):
    syncs = []

    def make_environment(*arguments, venv):
        syncs.append(arguments)
        environment.python_in(venv).parent.mkdir(parents=True, exist_ok=True)
        environment.python_in(venv).touch()

    monkeypatch.setattr(environment, "run_uv", make_environment)
    monkeypatch.setattr(environment, "run", lambda *_: "")
    monkeypatch.setattr(environment, "LOCK", tmp_path / "uv.lock")
    for content, expected in [("one", 1), ("one", 1), ("two", 2)]:
        environment.LOCK.write_text(content)
        environment.sync(tmp_path / "venv")
        assert len(syncs) == expected


def test_the_lock_file_holds_only_public_addresses():
    places = re.findall(r'(?:url|registry) = "((?:\w+://)?[^/"]*)', environment.LOCK.read_text("utf-8"))
    assert set(places) == {"https://pypi.org", "https://files.pythonhosted.org"}
