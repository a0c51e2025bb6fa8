"""However a command is stopped, it ends with its children and prints no traceback."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

HOTW = [sys.executable, "-m", "hotw_qt"]
SIMULATE = [*HOTW, "simulate", "--games", "1000000", "--jobs", "2", "--json"]
PATIENCE = 60  # seconds


@pytest.fixture
def home(shared_home):
    """The session's, in which the standard rules are built only once."""


def wait_for(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return found


def heed_signals():
    """A test runner that is in the background has these ignored."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


@contextmanager
def started(*command, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, process_group=0, preexec_fn=heed_signals, **pipes, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


def workers_of(process):
    return [child for child in psutil.Process(process.pid).children() if "spawn_main" in str(child.cmdline())]


def ending_of(process):
    """The status and any complaints. The pipes close only when every child has ended too."""
    said = process.communicate(timeout=PATIENCE)[1]
    return process.returncode, [line for line in said.splitlines() if not line.startswith("Playing")]


def press_control_c(process):
    os.killpg(process.pid, signal.SIGINT)


def hold_control_c(process):
    while process.poll() is None:
        press_control_c(process)
        time.sleep(0.001)


@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (press_control_c, 130),
        (hold_control_c, 130),
        (lambda process: process.terminate(), -15),
        (lambda process: process.send_signal(signal.SIGHUP), -1),
        (lambda process: process.kill(), -9),
    ],
    ids=["Ctrl+C", "Ctrl+C again", "terminated", "hung up", "killed"],
)
def test_a_simulation_ends_with_its_workers(tmp_path, stop, status):
    with started(*SIMULATE, "--players", "random,random", "--save-dir", tmp_path) as process:
        wait_for(lambda: any(tmp_path.glob("*.hotw")))
        stop(process)
        assert ending_of(process) == (status, [])


def test_control_c_while_the_workers_are_starting_is_as_quiet():
    with started(*SIMULATE, "--players", "good,good") as process:
        (worker, *_) = wait_for(lambda: workers_of(process))
        wait_for(lambda: worker.cpu_times().user > 0.02)
        press_control_c(process)
        assert ending_of(process) == (130, [])


def test_control_c_while_the_command_is_loading_is_as_quiet(tmp_path):
    (tmp_path / "rich.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    with started(*SIMULATE, "--players", "2", env=os.environ | {"PYTHONPATH": str(tmp_path)}) as process:
        assert ending_of(process) == (130, [])


@pytest.mark.parametrize("command", [[*SIMULATE, "--players", "good,good"], [*HOTW, "bench"]])
def test_a_worker_that_is_killed_ends_the_command_with_a_message(command):
    with started(*command) as process:
        wait_for(lambda: workers_of(process))[-1].kill()
        assert ending_of(process) == (2, ["hotw: One of the processes doing the work was stopped."])


def test_a_benchmark_that_is_terminated_leaves_no_process_and_no_folder(tmp_path):
    with started(*HOTW, "bench", env=os.environ | {"TMPDIR": str(tmp_path)}) as process:
        wait_for(lambda: workers_of(process))
        assert any(tmp_path.glob("hotw-*"))
        process.terminate()
        assert ending_of(process) == (-15, [])
    assert not any(tmp_path.glob("hotw-*"))
