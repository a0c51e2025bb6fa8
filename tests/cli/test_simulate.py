import json
import os
import subprocess
import sys

import pytest

from hotw_qt.cli.main import main
from tests.reading import open_match


def games_of(capsys, *arguments):
    assert main(["simulate", "--json", "--seed", "1", *arguments]) == 0
    return json.loads(capsys.readouterr().out)["games"]


def test_seats_rotate_and_each_game_has_the_next_seed(capsys):
    games = games_of(capsys, "--players", "fair,random,random", "--games", "3")
    assert [game["seats"].index("fair") for game in games] == [0, 1, 2]
    assert [game["winners"] for game in games] == [[0], [1], [2]]
    assert [game["seed"] for game in games] == [1, 2, 3]
    assert set(games[0]) == {"seed", "seats", "scores", "winners", "decisions"}


def test_one_seed_gives_the_same_games_whatever_the_jobs_and_the_hash_seed(capsys):
    arguments = ["--players", "fair,normal,random", "--games", "3", "--options", "fortresses,auto-retreat"]
    command = [
        sys.executable,
        "-m",
        "hotw_qt",
        "simulate",
        "--json",
        "--seed",
        "1",
        "--jobs",
        "2",
        *arguments,
    ]
    elsewhere = subprocess.run(
        command, env=os.environ | {"PYTHONHASHSEED": "77"}, capture_output=True, check=True
    )
    assert json.loads(elsewhere.stdout)["games"] == games_of(capsys, *arguments)


def test_saving_changes_no_game_and_the_saves_verify(capsys, tmp_path):
    arguments = ("--players", "fair,random", "--games", "2")
    assert games_of(capsys, *arguments, "--save-dir", str(tmp_path / "saves")) == games_of(capsys, *arguments)
    saves = sorted((tmp_path / "saves").glob("*.hotw"))
    assert len(saves) == 2
    assert main(["verify", *map(str, saves)]) == 0


def test_a_personality_follows_colons_in_either_order(capsys):
    seats = games_of(capsys, "--players", "Random:daring:aggressive, random:passive")[0]["seats"]
    assert seats == ["random:aggressive:daring", "random:passive:normal"]


def test_without_json_it_prints_a_table(capsys):
    assert main(["simulate", "--players", "fair,random", "--games", "2", "--seed", "1"]) == 0
    assert "100.0%" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--players", "8"], "from 2 to 7 players, not 8"),
        (["--players", "fair"], "not 1"),
        (["--players", "fair,clever"], "no player 'clever'"),
        (["--players", "fair,fair:reckless"], "unknown personality"),
        (["--players", "2", "--options", "castles"], "no option 'castles'"),
        (["--players", "2", "--rules", "missing.hotwrules"], "missing.hotwrules"),
    ],
)
def test_bad_arguments_name_their_cause_and_exit_2(capsys, arguments, said):
    assert main(["simulate", *arguments]) == 2
    assert said in capsys.readouterr().err


@pytest.mark.parametrize(("game", "first"), [("history", "#c6181a"), ("pax", "#cc2a45")])
def test_each_seat_of_a_saved_simulation_has_its_own_colour(tmp_path, game, first):
    players = ",".join(["random"] * 4)
    assert main(["simulate", "--game", game, "--players", players, "--save-dir", str(tmp_path / "out")]) == 0
    colours = [seat.colour for seat in open_match(next((tmp_path / "out").iterdir())).setup.seats]
    assert colours[0] == first
    assert len(set(colours)) == 4
