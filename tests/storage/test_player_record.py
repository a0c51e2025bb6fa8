import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from pathlib import Path
from uuid import uuid4

import pytest

from hotw_qt.core.collection import Turn
from hotw_qt.storage import rule_sets
from hotw_qt.storage.player_record.file import RecordError, enter, read_record, record_path
from hotw_qt.storage.player_record.results import Result, best_turns, high_scores
from tests.ui.charts.recorded_games import finished

FORMAT_1 = Path(__file__).parent.parent / "formats" / "high-scores-1.json"


def won(points=20, **facts):
    return replace(Result("toy", "abc", "Toy", 2, uuid4().hex, "Red", points, 1, date(2026, 1, 2)), **facts)


def points_in(league):
    return [result.points for result in high_scores(read_record().results, league)]


def stored(contents):
    record_path().parent.mkdir(parents=True, exist_ok=True)
    record_path().write_bytes(contents)


def test_every_game_is_kept_and_the_best_ten_for_each_number_of_players_are_high_scores():
    for points in (25, *range(30, 41), 21):
        enter([won(points)])
    enter([won(22, players=3)])
    assert len(read_record().results) == 14
    assert points_in(won().league) == list(range(40, 30, -1))
    assert points_in(won(players=3).league) == [22]


def test_a_game_is_entered_once_even_if_it_is_finished_again_with_more():
    enter([won(20, match="same")])
    assert enter([won(30, match="same")])[1] == []
    assert points_in(won().league) == [20]


def test_a_deal_counts_once_for_each_person():
    for points, name in ((20, "Red"), (30, "RED"), (25, "Blue")):
        enter([won(points, name=name, deal="same")])
    assert points_in(won().league) == [25, 20]


def test_of_equal_turns_the_earlier_stays_the_best():
    results = [
        won(name=name, turns=(Turn("egypt", points),)) for name, points in zip("ABC", (5, 9, 9), strict=True)
    ]
    assert best_turns(results)["egypt"].result.name == "B"


def test_rule_sets_are_told_apart_by_their_rules_and_not_their_name_or_looks():
    standard = rule_sets.standard("history")
    digest = rule_sets.rules_digest(standard)
    assert rule_sets.rules_digest(finished().origin.rule_set) == digest
    assert (
        rule_sets.rules_digest(replace(standard, name="Copy", tables=standard.tables | {"shapes": []}))
        == digest
    )
    standard.tables["empires"][0]["strength"] += 1
    assert rule_sets.rules_digest(standard) != digest


def test_writers_at_the_same_time_lose_nothing():
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(enter, [[won(points)] for points in range(20, 28)]))
    assert points_in(won().league) == list(range(27, 19, -1))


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
        record, counted = enter([won()])
        assert "damaged" in record.warning and len(counted) == 1
    assert [path.read_bytes() for path in home.glob("high-scores.damaged*")] == [damage, damage]


def test_a_file_of_a_later_format_is_left_alone():
    later = json.dumps({"format": 3}).encode()
    stored(later)
    with pytest.raises(RecordError, match=r"format 3.*up to 2"):
        enter([won()])
    assert "format 3" in read_record().warning
    assert record_path().read_bytes() == later


def test_a_file_of_format_1_grows_into_format_2_with_nothing_lost():
    stored(FORMAT_1.read_bytes())
    old = json.loads(FORMAT_1.read_bytes())
    assert enter([won(match=old["entered"][0])])[1] == []
    enter([won()])
    new = json.loads(record_path().read_bytes())
    assert (new["format"], new["entered"][:-1]) == (2, old["entered"])
    assert all(was.items() <= now.items() for was, now in zip(old["scores"], new["scores"][:-1], strict=True))
