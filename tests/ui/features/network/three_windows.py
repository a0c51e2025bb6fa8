"""A whole game between three real windows, each in its own process and home, on the loopback address.

python -m tests.ui.features.network.three_windows history|pax
"""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from pathlib import Path

from hotw_qt.core.verification import first_difference
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage.saves.opening import open_match
from tests.ui.features.network import seat_window
from tests.ui.features.network.seat_window import ADDRESS, PASSWORD_HASH, SEED, whisper


def play(game, folder):
    """Raises AssertionError if a secret was sent or a save is wrong. Gives a line of figures."""
    reports = _run_windows(game, folder)
    whole, *kept = [open_match(Path(report["save"]), GAMES.checker) for report in reports]
    assert whole.is_over and first_difference(whole) is None
    secrets = [str(SEED), f"{SEED:x}", ADDRESS, PASSWORD_HASH]
    assert whole.origin.seed == SEED and whole.accounts[1].password_hash == PASSWORD_HASH
    for seat, (match, report) in enumerate(zip(kept, reports[1:], strict=True), 1):
        sent = (folder / str(seat) / "sent").read_text(encoding="utf-8")
        assert [each for each in (*secrets, whisper((seat + 1) % 3)) if each in sent] == []
        assert whisper(seat - 1) in sent and whisper(seat - 1) in report["chat"]
        assert list(report["audiences"]) == [str(seat)]
        assert match.is_over and match.origin.seed != SEED
        assert match.game.position(match.state) == whole.game.position(whole.state)
        assert _moves(match) == _moves(whole)
    made = [report["made"] for report in reports]
    own = [report["audiences"][str(seat)] for seat, report in enumerate(reports[1:], 1)]
    return f"{game}: {whole.moves_made} moves, {made} by the widgets; the guests were sent {own} own secrets"


def _moves(match):
    return [entry.move for entry in match.journal if entry.move is not None]


def _run_windows(game, folder):
    with ExitStack() as stack:

        def start(seat, *link):
            (home := folder / str(seat)).mkdir()
            environment = {**os.environ, "HOTW_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
            command = [sys.executable, "-m", seat_window.__name__, game, str(seat), str(home), *link]
            window = stack.enter_context(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE))
            stack.callback(window.kill)
            return window

        host = start(0)
        guests = [start(int(seat), link) for seat, link in json.loads(host.stdout.readline()).items()]
        readers = ThreadPoolExecutor(3)  # so that a fault in any one is told while the others wait for it
        reports = [readers.submit(_report_of, window) for window in (host, *guests)]
        readers.shutdown(wait=False)
        for report in as_completed(reports):
            report.result()
        return [report.result() for report in reports]


def _report_of(window):
    report = json.loads(window.stdout.readline())
    assert report["errors"] == [], "\n".join(report["errors"])
    assert window.wait(60) == 0
    return report


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HOTW_HOME"] = scratch
        print(play(sys.argv[1], Path(scratch)))
