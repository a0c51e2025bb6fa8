"""`hotw serve`, as a process where that matters."""

import json
import shutil
import signal
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from websockets.sync.client import connect

from hotw_qt.bench.serve_process import ServeProcess
from hotw_qt.cli.main import main
from hotw_qt.cli.serve_report import _say_if_heard
from hotw_qt.core.protocol import wire
from hotw_qt.host.share import Share
from hotw_qt.storage.autosaves import game_stem
from hotw_qt.storage.hosted_games import HostedGame
from hotw_qt.storage.saves.writing import write_save
from tests.host.network import unchecked_tls
from tests.reading import open_match
from tests.ui.people import new_match

FORMATS = Path(__file__).parents[1] / "formats"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals, pipes and rights")


@pytest.fixture
def home(shared_home):
    """The session's, in which the standard rules are built only once."""


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.hotw"


def play_a_move(invitation):
    """With the library's usual limits, as somebody else's program would."""
    with connect(f"wss://127.0.0.1:{invitation.port}/", ssl=unchecked_tls(), proxy=None) as seat:

        def next_of(kind):
            while (message := json.loads(seat.recv(20)))["type"] != kind:
                pass
            return message

        join = {"protocol": 1, "game_id": invitation.game_id, "key": invitation.key, "have": 0}
        seat.send(json.dumps({"type": "join", **join}))
        ask = next_of("ask")
        seat.send(json.dumps({"type": "move", "step": ask["step"], "move": ask["moves"][0]}))
        assert next_of("update")["first"] == ask["step"]


def play_for_whoever_is_to_act(host, save):
    match = open_match(save)
    play_a_move(host.seats[list(match.setup.people).index(match.to_act)])
    assert open_match(save).moves_made > match.moves_made


def serve(save, *arguments):
    """For a command that ends by itself. It needs an event loop of its own, and so a process."""
    command = [sys.executable, "-m", "hotw_qt", "serve", "--save", save, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def stopped_by(number, host):
    host.process.send_signal(number)
    return host.process.wait(20), host.process.communicate()[1]


@posix
def test_a_game_is_begun_stopped_and_carried_on_with_the_same_links(save):
    with ServeProcess(save, "--players", "2", "--names", "José,玩家", "--address", "example.org") as first:
        assert [(seat.host, len(seat.key)) for seat in first.seats] == [("example.org", 32)] * 2
        first.process.stdout.close()
        play_for_whoever_is_to_act(first, save)
        if sys.platform == "linux":
            assert not [
                each for each in psutil.Process(first.process.pid).memory_maps() if "Qt6" in each.path
            ]
        first.process.terminate()
        assert (first.process.wait(20), first.process.stderr.read()) == (-signal.SIGTERM, "")
        first.process.stderr.close()
    match = open_match(save)
    assert [seat.name for seat in match.setup.seats] == ["José", "玩家"]
    stored = HostedGame(game_stem(match))
    private = (stored.folder, stored.certificate, stored.folder / "game.json")
    assert [path.stat().st_mode & 0o77 for path in private] == [0, 0, 0]

    assert "Odin (red) has a new link" in serve(save, "--replace", "josé=human:Odin").stdout
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a runner in the background ignores it
    with ServeProcess(save) as again:
        signal.signal(signal.SIGINT, before)
        assert again.seats[1] == replace(first.seats[1], host="127.0.0.1")
        assert again.seats[0].key != first.seats[0].key
        play_for_whoever_is_to_act(again, save)
        assert stopped_by(signal.SIGINT, again) == (130, "")
    assert main(["verify", str(save)]) == 0


@pytest.mark.parametrize("kept", ["release-1.0/pax/war.hotw", "release-1.0/e-mail/records/*/latest.hotw"])
def test_a_game_of_release_1_0_is_carried_on(save, kept):
    shutil.copy(next(FORMATS.glob(kept)), save)
    with ServeProcess(save) as host:
        play_for_whoever_is_to_act(host, save)


@pytest.mark.parametrize("game", ["history", "pax"])
def test_a_standard_welcome_is_within_the_usual_limit_of_a_websocket(game):
    assert max(map(len, wire.encoded_batch(Share(new_match("h" * 7, game=game), 0).news()))) < 2**20


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("", "--players"),
        ("--players 99", "99"),
        ("--players human,wizard", "wizard"),
        ("--players 2 --names a,b,c", "3 names"),
        ("--players 2 --names a,A", "same name"),
        ("--players 2 --listen 127.0.0.1:99999", "not an address"),
        ("--players 2 --address a/b", "not an address"),
        ("--replace red=good", "no game"),
    ],
)
def test_bad_arguments_are_named_and_nothing_is_written(save, capsys, arguments, reason):
    assert main(["serve", "--save", str(save), *arguments.split()]) == 2
    assert reason in capsys.readouterr().err and not save.exists()


def test_a_damaged_save_is_left_alone(save, capsys):
    save.write_bytes(cut := (FORMATS / "history-save-1.hotw").read_bytes()[:5000])
    assert main(["serve", "--save", str(save), "--players", "2"]) == 2
    assert save.name in capsys.readouterr().err and save.read_bytes() == cut


def test_no_link_is_printed_for_a_game_that_cannot_be_saved(save):
    save.touch()
    done = serve(save / "a.hotw", "--players", "2", "--listen", ":0")
    assert (done.returncode, done.stdout) == (2, "") and "could not be saved" in done.stderr


def test_a_port_that_is_taken_is_named(save):
    with socket.create_server(("127.0.0.1", 0)) as other:
        address = f"127.0.0.1:{other.getsockname()[1]}"
        done = serve(save, "--players", "2", "--listen", address)
    assert done.returncode == 2 and f"{address}: another program" in done.stderr and not save.exists()


def test_verify_says_that_a_guests_copy_has_no_seed(save, capsys):
    match = new_match("hh")
    match.origin = replace(match.origin, is_seedless=True)
    write_save(match, save)
    assert main(["verify", str(save)]) == 2 and "host's save" in capsys.readouterr().err


@posix
def test_a_reader_that_stops_reading_does_not_hold_up_the_game(monkeypatch):
    with subprocess.Popen(["sleep", "60"], stdin=subprocess.PIPE, text=True) as reader:
        monkeypatch.setattr(sys, "stdout", reader.stdin)
        for _ in range(2000):
            _say_if_heard("x" * 100)
        assert reader.poll() is None
        reader.kill()
