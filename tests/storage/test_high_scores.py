import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from hotw_qt.storage import high_scores, rule_sets
from hotw_qt.storage.high_scores import HighScoreError, high_scores_path, read_high_scores
from tests import toy_game
from tests.ui.charts.recorded_games import finished

FORMAT_1 = Path(__file__).parent.parent / "formats" / "high-scores-1.json"


def won(points=20, players="hc", **origin):
    match = toy_game.toy_match(players)
    match.state.scores[0] = points
    match.origin = replace(match.origin, **origin)
    return match


def enter(match):
    return high_scores.enter(match.view(None), match.origin.rule_set, match.origin.game_id)


def league_of(match):
    return high_scores.league_of(match.origin.rule_set, len(match.setup.seats))


def points_in(league):
    return [score.points for score in read_high_scores().top(league)]


def stored(contents):
    high_scores_path().parent.mkdir(parents=True, exist_ok=True)
    high_scores_path().write_bytes(contents)


def test_the_best_ten_are_kept_for_each_number_of_players():
    for points in (25, *range(30, 41), 21):
        enter(won(points))
    enter(won(22, "hcc"))
    assert points_in(league_of(won())) == list(range(40, 30, -1))
    assert points_in(league_of(won(players="hcc"))) == [22]


def test_every_person_is_entered_with_their_place_and_no_computer_is():
    _, placed = enter(won(players="hch"))
    assert [(score.name, score.place) for score in placed] == [("Red", 1), ("Green", 2)]


def test_a_game_is_entered_once_even_if_it_is_finished_again_with_more():
    enter(won(20, game_id="same"))
    assert enter(won(30, game_id="same"))[1] == []
    assert points_in(league_of(won())) == [20]


def test_rule_sets_are_told_apart_by_their_rules_and_not_their_name_or_looks():
    standard = rule_sets.standard("history")
    digest = high_scores.rules_digest(standard)
    assert high_scores.rules_digest(finished().origin.rule_set) == digest
    assert (
        high_scores.rules_digest(replace(standard, name="Copy", tables=standard.tables | {"shapes": []}))
        == digest
    )
    standard.tables["empires"][0]["strength"] += 1
    assert high_scores.rules_digest(standard) != digest


def test_writers_at_the_same_time_lose_nothing():
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(enter, [won(points) for points in range(20, 28)]))
    assert points_in(league_of(won())) == list(range(27, 19, -1))


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\x00",
        b"[]",
        b"[" * 100_000,
        FORMAT_1.read_bytes()[:200],
        FORMAT_1.read_bytes().replace(b'"players": 3', b'"players": "3"'),
        FORMAT_1.read_bytes().replace(b'"date": "2', b'"date": "x'),
    ],
    ids=["empty", "binary", "list", "nested", "cut off", "type", "date"],
)
def test_a_damaged_file_is_set_aside_and_never_over_an_earlier_one(damage, home):
    for _ in range(2):
        stored(damage)
        table, placed = enter(won())
        assert "damaged" in table.warning and len(placed) == 1
    assert [path.read_bytes() for path in home.glob("high-scores.damaged*")] == [damage, damage]


def test_a_file_of_a_later_format_is_left_alone():
    later = json.dumps({"format": 2}).encode()
    stored(later)
    with pytest.raises(HighScoreError, match=r"format 2.*up to 1"):
        enter(won())
    assert high_scores_path().read_bytes() == later


def test_a_file_of_format_1_still_opens_and_grows(home):
    home.mkdir(exist_ok=True)
    shutil.copy(FORMAT_1, high_scores_path())
    old = read_high_scores().scores
    assert [(each.name, each.players, each.rules_name) for each in old][:2] == [
        ("玩家 José", 3, "Standard"),
        ("Red", 3, "Standard"),
    ]
    assert enter(won())[0].scores[:-1] == old
