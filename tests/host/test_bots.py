import asyncio

import pytest

from hotw_qt.core.bots import BotError, BotProgram
from hotw_qt.core.journal import notes_in
from hotw_qt.core.protocol import messages, requests
from hotw_qt.core.protocol.connection import NewGame
from hotw_qt.core.remarks import Replaced
from hotw_qt.core.seats import Computer
from hotw_qt.core.tasks import spawn
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.challenging import challenge_code
from hotw_qt.host.hosting import LocalHosting
from hotw_qt.host.local_game import LocalGame
from hotw_qt.host.serving.served_game import ServedGame
from hotw_qt.host.simulation import Series, results
from hotw_qt.storage import rule_sets
from hotw_qt.storage.bot_settings import keep_bots, known_bots
from hotw_qt.storage.settings_file import settings_file
from tests import toy_game
from tests.host.bots import asks, heard, scripted, still_running, toy_with_bot
from tests.host.network import ANY_PORT, Seated, until
from tests.ui.toy_fixtures import TOY_GAMES

ROBBY, RANDOM = Computer.for_bot("Robby"), Computer("random")


def simulated(bot, players=(ROBBY, RANDOM), games=1):
    return list(results(Series(toy_game.DEFINITION, toy_game.RULES, players, bots=(bot,)), games))


def test_each_seat_has_one_process_for_all_its_games_and_hears_only_its_own_secrets(tmp_path):
    simulated(scripted("plain", tmp_path), (ROBBY, ROBBY, RANDOM), games=3)
    seats = []
    for log in heard(tmp_path):
        seats.append([message["seat"] for message in log if message["type"] == "welcome"])
        assert [message["type"] for message in log].count("over") == 3
        assert log[-1]["type"] == "end of input"
        for message in log:
            if message["type"] == "welcome":
                own, is_over = message["setup"]["seats"][message["seat"]]["id"], False
                assert not message["deal"]
            is_over = is_over or message["type"] == "over"
            assert is_over or "charm of" not in str(message).replace(f"charm of {own}", "")
    assert sorted(seats) == [[0, 1, 2], [1, 2, 0]]


def test_a_stale_move_is_refused_and_the_question_is_put_again(tmp_path):
    simulated(scripted("stumbles", tmp_path))
    _, _, ask, refused, again, *_ = heard(tmp_path)[0]
    assert (refused["type"], refused["step"], again) == ("refused", ask["step"] - 1, ask)


@pytest.mark.parametrize(
    ("manner", "complaint"),
    [
        ("dies", "died, with exit status 1. Its standard error ends: “out of cheese”"),
        ("silent", "was silent past its time limit of 0.3 s"),
        ("illegal", "made 20 illegal moves in a row. The last was “fly to the moon”"),
        ("rubbish", "not a JSON message of the protocol: “thinking...”"),
        ("stepless", "not a JSON message of the protocol"),
        ("floods", "flooded"),
        ("endless", "wrote a line of more than 65,536 bytes"),
    ],
)
def test_a_faulty_bot_is_ended_with_a_line_that_says_why(tmp_path, manner, complaint):
    with pytest.raises(BotError) as raised:
        simulated(scripted(manner, tmp_path, 0.3 if manner == "silent" else 20))
    assert complaint in str(raised.value) and "bot Robby" in str(raised.value)
    assert "\n" not in str(raised.value) and not still_running(tmp_path)


@pytest.mark.parametrize(
    ("command", "is_windows", "words"),
    [
        (
            r'"C:\Program Files\py.exe" C:\Jo' + "'s\\bot.py",
            True,
            [r"C:\Program Files\py.exe", r"C:\Jo's\bot.py"],
        ),
        (r"./my\ bot 'a b' #1 $HOME; x", False, ["./my bot", "a b", "#1", "$HOME;", "x"]),
    ],
)
def test_a_command_is_split_as_a_shell_would_and_nothing_more(command, is_windows, words):
    assert BotProgram("a", command).words(is_windows) == words


def test_an_answer_to_a_question_that_was_undone_is_never_played(tmp_path, worker, finish):
    async def play():
        keep_bots([scripted("slow-at-first", tmp_path)])
        match = toy_with_bot()
        person = Seated(LocalGame(match, worker, autosave=False))
        person.send(requests.Pace(0))
        person.send(requests.Move(1, "end"))
        await until(lambda: asks(tmp_path))
        person.send(requests.Undo())
        person.send(requests.Move(1, "roll"))
        (tmp_path / "go").touch()
        await until(lambda: len(match.journal) == 3)
        person.close()
        assert [ask["step"] for ask in asks(tmp_path)] == [2, 2]
        assert [entry.move for entry in match.journal[1:]] == ["roll", "end"]
        await until(lambda: not still_running(tmp_path))

    finish(play())


def test_a_bot_that_is_thinking_ends_with_the_game(tmp_path, worker, finish):
    async def play():
        keep_bots([scripted("silent", tmp_path)])
        person = Seated(LocalGame(toy_with_bot(), worker, autosave=False))
        person.send(requests.Move(1, "end"))
        await until(lambda: asks(tmp_path))
        person.close()
        await until(lambda: not still_running(tmp_path))
        assert not person.all(messages.BotTroubles)

    finish(play())


def test_a_game_with_a_bot_has_a_long_seed_and_no_code_until_it_is_over(worker):
    game = NewGame(toy_game.DEFINITION, toy_game.RULES, toy_with_bot().setup)
    match = LocalHosting(GAMES.checker, worker).begin(game).match
    assert match.origin.seed.bit_length() > 64
    assert challenge_code(match, requests.MakeChallenge(0)).refusal


def test_a_served_bot_is_started_again_once_and_then_replaced(tmp_path, worker, finish):
    async def play():
        match, said = toy_with_bot(), []
        match.play(0, "end")
        bots = {"Robby": scripted("dies", tmp_path)}
        game = ServedGame(match, tmp_path / "game.hotw", worker, lambda: None, bots, said.append)
        game.open(ANY_PORT)
        playing = spawn(game.play())
        await until(lambda: match.to_act != 1)
        playing.cancel()
        await asyncio.wait([playing])
        await game.close()
        assert "out of cheese” It is started again." in said[0] and "--replace blue=Robby" in said[1]
        assert [note.computer for note in notes_in(match.journal, Replaced)] == ["random"]

    finish(play())


def test_a_guest_plays_against_the_hosts_bot(tmp_path, worker, finish, monkeypatch):
    monkeypatch.setitem(GAMES._plugins, "toy", TOY_GAMES["toy"])
    monkeypatch.setattr(rule_sets, "standard", lambda game_id: toy_game.RULES)

    async def play():
        keep_bots([scripted("plain", tmp_path)])
        host = Seated(LocalGame(match := toy_with_bot(), worker, online=requests.GoOnline(ANY_PORT, (0,))))
        guest = await Seated.joining(host.network.invitations.links[0], worker)
        await until(lambda: guest.all(messages.Ask))
        guest.send(requests.Move(1, "end"))
        await until(lambda: len(guest.all(messages.Ask)) == 2)
        guest.close()
        host.close()
        assert guest.all(messages.Welcome)[0].setup.bots == {1: "Robby"} and match.journal[2].move == "roll"

    finish(play())


def test_senseless_bots_in_the_settings_are_left_out():
    good = {"name": "a", "command": "b"}
    settings_file().put("bots", [3, {"name": "x"}, good | {"name": "<b>"}, good | {"seconds": -1}, good])
    assert known_bots() == {"a": BotProgram("a", "b")}
