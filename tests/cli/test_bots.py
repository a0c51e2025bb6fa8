import json
import signal
import subprocess
import sys
import time

import psutil
import pytest

from hotw_qt.cli.main import main
from hotw_qt.core.bots import command_of
from hotw_qt.core.protocol.requests import MakeChallenge
from hotw_qt.core.seats import Computer, Seat
from hotw_qt.host.challenging import challenge_code
from hotw_qt.storage.folders import RESOURCES
from tests.host.bots import asks, heard, scripted, still_running
from tests.reading import open_match

EXAMPLE = "My-Bot=" + command_of([sys.executable, "-I", "-S", str(RESOURCES / "bots" / "example_bot.py")])


@pytest.fixture
def home(shared_home):
    """The session's, in which the standard rules are built only once."""


def games_of(capsys, *arguments):
    assert main(["simulate", "--json", "--seed", "1", "--bot", EXAMPLE, *arguments]) == 0
    return json.loads(capsys.readouterr().out)["games"]


def test_the_example_beats_random_players_and_its_saves_are_sound(capsys, tmp_path):
    games = games_of(capsys, "--players", "my-bot,random,random", "--games", "2", "--save-dir", str(tmp_path))
    assert [game["seats"].index("My-Bot") for game in games] == [0, 1]
    assert [game["winners"] for game in games] == [[0], [1]]
    save = tmp_path / "history-000001.hotw"
    assert main(["verify", str(save)]) == 0
    match = open_match(save)
    assert match.setup.seats[0].computer == Computer("bot:My-Bot")
    match.reseat(1, Seat("blue", "Ann"))
    assert challenge_code(match, MakeChallenge(1)).code


def test_the_example_plays_pax_britannica(capsys):
    (game,) = games_of(capsys, "--game", "pax", "--players", "My-Bot,random,My-Bot,random")
    assert game["seats"] == ["My-Bot", "random", "My-Bot", "random"] and game["winners"]


def test_the_shortest_bot_of_the_docs_plays_a_whole_game(capsys, tmp_path, pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "bots.md").read_text(encoding="utf-8")
    (script := tmp_path / "first.py").write_text(page.split("```python")[1].split("```")[0])
    bot = "first=" + command_of([sys.executable, "-S", str(script)])
    assert games_of(capsys, "--bot", bot, "--players", "first,random")[0]["winners"]


def test_bots_in_several_jobs_are_told_the_end_and_left_to_finish(tmp_path):
    bot = f"b={scripted('plain', tmp_path).command}"
    assert main(["simulate", "--bot", bot, "--players", "b,random", "--games", "2", "--jobs", "2"]) == 0
    assert sum(message["type"] == "over" for log in heard(tmp_path) for message in log) == 2
    assert {log[-1]["type"] for log in heard(tmp_path)} == {"end of input"}


@pytest.mark.parametrize(
    ("bot", "players", "complaint"),
    [
        ("mine", "2", "--bot takes NAME=COMMAND"),
        ("Good=x", "2", "cannot be called Good"),
        ("human=x", "2", "cannot be called human"),
        ("3=x", "2", "cannot be called 3"),
        ("a:b=x", "2", "one word"),
        ("a=", "2", "needs a command"),
        ('a="x', "2", "not closed"),
        ("a=x", "a:daring,fair", "takes no aggression"),
        ("a=./no-such-bot", "a,fair", "The bot a could not be started: ./no-such-bot"),
    ],
)
def test_a_bot_that_cannot_be_used_is_explained(capsys, bot, players, complaint):
    assert main(["simulate", "--bot", bot, "--players", players]) == 2
    assert complaint in capsys.readouterr().err


def test_a_bot_that_never_reads_is_ended_with_its_children(capsys, tmp_path):
    bot = f"b={scripted('deaf', tmp_path).command}"
    assert main(["simulate", "--bot", bot, "--bot-time", "0.5", "--players", "b,random"]) == 2
    assert "is not reading its input" in capsys.readouterr().err
    psutil.wait_procs(still_running(tmp_path), 0.2)
    assert not still_running(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_stopping_a_simulation_ends_the_bots_of_every_job(tmp_path):
    command = [sys.executable, "-m", "hotw_qt", "simulate", "--players", "b,random", "--games", "2"]
    bot = f"b={scripted('silent', tmp_path).command}"
    with subprocess.Popen([*command, "--jobs", "2", "--bot", bot], stderr=subprocess.PIPE) as process:
        while len(asks(tmp_path)) < 2 and process.poll() is None:
            time.sleep(0.05)
        process.terminate()
        assert b"Traceback" not in process.communicate()[1]
    assert process.returncode == -signal.SIGTERM and not still_running(tmp_path)


def test_serve_says_how_to_fill_the_seat_of_an_unknown_bot(capsys, tmp_path, pytestconfig):
    save = tmp_path / "game.hotw"
    save.write_bytes((pytestconfig.rootpath / "tests/formats/bot-save-1.hotw").read_bytes())
    assert main(["serve", "--save", str(save)]) == 2
    assert (
        "--bot Example=COMMAND, or give its seat away with --replace blue=normal" in capsys.readouterr().err
    )
    replacing = ["serve", "--save", str(save), "--bot", EXAMPLE, "--replace", "blue=my-bot"]
    subprocess.run([sys.executable, "-m", "hotw_qt", *replacing], check=True)  # it needs its own event loop
    assert open_match(save).setup.bots == {1: "My-Bot"}
