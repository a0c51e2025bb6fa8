"""Whatever the game writes, it opens."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from hotw_qt.core.journal import notes_in
from hotw_qt.core.remarks import MovesDropped, PrivateMessage, private_message
from hotw_qt.core.verification import first_difference
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from hotw_qt.storage.saves import limits
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.writing import SaveWriter
from rules_db import limits as rule_limits
from rules_db.writing import encoded
from tests.core.invariants import new_match
from tests.reading import match_in, open_match
from tests.rules_db.edits import with_rows

HISTORY = GAMES.definition("history")


def play(match, moves, seed=1):
    chance = random.Random(seed)
    for _ in range(moves):
        if not match.is_over:
            match.play(match.to_act, chance.choice(match.game.candidates(match.state)))
    return match


def every_row(rules, table, **cells):
    return with_rows(rules, table, [row | cells for row in rules.tables[table]])


def wordy(rules, letter):
    """With as much text as a variant's file can hold."""
    model = next(row for row in rules.tables["empires"] if row["kind"] == "minor")
    prose = letter * rule_limits.PROSE_CHARACTERS
    room = min(rule_limits.TEXT_CHARACTERS, rule_limits.FILE_BYTES // len(letter.encode())) * 0.93
    ids = [f"minor-{number}" for number in range(int(room / 3 / len(prose)))]
    entry = rules.tables["encyclopedia"][0] | dict.fromkeys(("summary", "history", "leader_history"), prose)
    added = {
        "empires": [model | {"id": id_, "name": id_} for id_ in ids],
        "start_lands": [{"empire": id_, "land": "levant"} for id_ in ids],
        "encyclopedia": [entry | {"empire": id_} for id_ in ids],
    }
    return replace(
        rules, tables=rules.tables | {name: rules.tables[name] + rows for name, rows in added.items()}
    )


def rich(rules):
    constants = [
        row
        | {"value": 20 if "multiplier" in row["name"] else 99 if "points" in row["name"] else row["value"]}
        for row in rules.tables["constants"]
    ]
    return every_row(
        every_row(with_rows(rules, "constants", constants), "area_values", value=999), "empires", strength=999
    )


def large_hands(rules):
    deals = [{"group": row["group"], "cards": 14} for row in rules.tables["event_groups"]]
    return with_rows(every_row(rules, "events", copies=99), "deals", deals)


AT_THE_LIMITS = {
    "quotation marks": lambda rules: wordy(rules, '"'),
    "cyrillic": lambda rules: wordy(rules, "ж"),
    "commas and brackets": lambda rules: wordy(rules, "["),
    "rich": rich,
    "large hands": large_hands,
}


@pytest.mark.parametrize("variant", AT_THE_LIMITS)
def test_a_game_on_a_variant_at_the_checkers_limits_opens(variant):
    rules = AT_THE_LIMITS[variant](rule_sets.standard("history"))
    assert encoded(GAMES.checker.playable(rules))
    match = play(new_match(HISTORY, rules, 7, 1), 300)
    again = match_in(SaveWriter(match).to_bytes(), "a.hotw")
    assert (again.journal, again.origin) == (match.journal, match.origin)


def test_the_longest_game_that_release_1_0_wrote_and_could_not_open_opens_whole():
    match = open_match(Path(__file__).parents[1] / "formats" / "release-1.0" / "strength-999.hotw")
    assert match.moves_made == 31_061 and match.game.scores(match.state) == [
        607,
        466,
        578,
        524,
        560,
        615,
        575,
    ]


@pytest.mark.parametrize("game", GAMES.ids)
def test_a_game_too_long_for_a_save_keeps_its_position_its_dice_and_its_messages(game, monkeypatch):
    match = new_match(GAMES.definition(game), rule_sets.standard(game), 4, 1)
    match.remark(0, *private_message(0, [1], "Spare Crete"))
    writer = SaveWriter(match)
    writer.to_bytes()
    monkeypatch.setattr(limits, "MAX_VALUES", writer._values + 6_000)
    for round_ in range(5):
        again = match_in(writer.to_bytes(), "a.hotw")
        assert (again.position, again.thinking_seed()) == (match.position, match.thinking_seed())
        assert first_difference(again) is None
        assert play(again, 40, round_).position == play(match, 40, round_).position
    assert notes_in(again.journal, MovesDropped) and notes_in(again.share(1), PrivateMessage)


def test_what_cannot_fit_is_not_written(monkeypatch):
    monkeypatch.setattr(limits, "MAX_VALUES", 100)
    with pytest.raises(SaveError, match="too large for a save"):
        SaveWriter(new_match(HISTORY, rule_sets.standard("history"), 4, 1)).to_bytes()


def test_the_checker_warns_of_a_game_that_may_not_be_saved_whole():
    rules = rich(rule_sets.standard("history"))
    assert not GAMES.checker.faults(rules)
    tables = rules.tables
    eighth = [
        row | {"id": f"{row['id']}-8", "name": f"New {row['name']}", "epoch": 8}
        for row in tables["empires"]
        if row["epoch"] == 7 and row["kind"] == "major"
    ]
    rules = with_rows(rules, "epochs", [*tables["epochs"], tables["epochs"][-1] | {"epoch": 8}])
    rules = with_rows(rules, "empires", tables["empires"] + eighth)
    rules = with_rows(
        rules,
        "start_lands",
        tables["start_lands"] + [{"empire": row["id"], "land": "levant"} for row in eighth],
    )
    assert [fault.severity for fault in GAMES.checker.faults(rules) if "55,944 moves" in fault.message] == [
        "warning"
    ]


def test_the_measure_is_the_same_wherever_the_text_is_cut():
    text = b'{"a\\\\":["[,\\"]",{"":[1,2]},"\\\\\\"{"],"b":""}'
    for cut in range(len(text)):
        gauge = limits.Gauge()
        gauge.add(text[:cut])
        gauge.add(text[cut:])
        assert gauge.values == limits.values_in(text) == 8
