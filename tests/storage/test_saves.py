import gzip
import json
import random

import pytest

from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from hotw_qt.storage.saves import layout, limits
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.writing import SaveWriter, write_save
from tests.core.invariants import new_match
from tests.core.reloading import reload_at_every_move
from tests.reading import match_in, open_match


@pytest.fixture(scope="module")
def saved():
    match = new_match(GAMES.definition("history"), rule_sets.standard("history"), 3, 1)
    return SaveWriter(match).to_bytes()


def edited(saved, **parts):
    return gzip.compress(json.dumps(json.loads(gzip.decompress(saved)) | parts).encode(), 1)


def test_history_reloaded_at_every_move_is_the_same_game_even_in_the_middle_of_a_card():
    match = reload_at_every_move("history", 3, seed=1, options=("fortresses", "preserved-culture"))
    verbs = [entry.move.split()[0] for entry in match.journal[1:]]
    assert match.is_over and verbs.count("pick") > 10 and "play" in verbs


def test_pax_reloaded_at_every_move_is_the_same_game():
    match = reload_at_every_move("pax", 4, seed=1, most_moves=150)
    assert len({entry.move.split()[0] for entry in match.journal[1:]}) > 6


@pytest.mark.parametrize("game", GAMES.ids)
def test_a_reloaded_battle_has_the_same_dice_and_a_computer_the_same_thoughts(game):
    match, chance = new_match(GAMES.definition(game), rule_sets.standard(game), 4, 1), random.Random(1)
    while len(match.journal) == 1 or not match.journal[-1].dice:
        before, seed = SaveWriter(match).to_bytes(), match.thinking_seed()
        battle = match.play(match.to_act, chance.choice(match.game.candidates(match.state)))
    again = match_in(before, "a.hotw")
    assert again.thinking_seed() == seed
    assert again.play(battle.seat, again.game.parse(battle.move)).dice == battle.dice
    assert not again.can_undo(battle.seat)


def test_a_move_that_was_undone_is_not_in_the_next_save():
    match = new_match(GAMES.definition("history"), rule_sets.standard("history"), 2, 1, ["auto-select"])
    writer, before = SaveWriter(match), SaveWriter(match).to_bytes()
    match.play(match.to_act, match.game.parse("start"))
    assert writer.to_bytes() != before
    match.undo()
    assert writer.to_bytes() == before


def test_a_text_editor_shows_no_hand_empire_or_password(saved):
    match = match_in(saved, "a.hotw")
    secrets = [value for slot, value in match.position.items() if slot.kind in ("hand", "drawn")]
    words = [word for value in secrets for word in ([value] if isinstance(value, str) else value)]
    assert len(words) > 20
    for word in (*words, "password", str(match.origin.seed) + '","counter'):
        assert word.encode() in gzip.decompress(saved) and word.encode() not in saved


def test_a_later_format_names_both_versions_and_is_left_as_it_was(saved, tmp_path):
    (path := tmp_path / "later.hotw").write_bytes(later := edited(saved, version=layout.FORMAT_VERSION + 1))
    with pytest.raises(
        SaveError, match=f"format {layout.FORMAT_VERSION + 1}, .* up to {layout.FORMAT_VERSION}"
    ):
        open_match(path)
    assert path.read_bytes() == later


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"", "is empty"),
        (lambda data: data[:1], "is cut off"),
        (lambda data: data[: len(data) // 2], "is cut off"),
        (lambda data: data[:-1], "is cut off"),
        (lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:], "is damaged"),
        (lambda data: data.replace(b"\n", b"\r\n"), "is damaged"),
        (lambda data: bytes(len(data)), "is not a saved game"),
        (lambda _: b"\x89PNG\r\n", "is not a saved game"),
        (lambda _: gzip.compress(b'{"name": "x"}'), "is not a saved game"),
        (lambda data: edited(data, game="chess"), "a game that this version does not have"),
        (lambda data: edited(data, position=[]), "does not lead to its position"),
        (lambda data: edited(data, game_id="../x"), "its game id"),
        (
            lambda data: edited(data, rules={"version": 9, "name": "", "description": "", "tables": {}}),
            "format 9",
        ),
    ],
)
def test_a_file_that_is_not_a_whole_save_says_what_it_is(saved, spoil, cause):
    with pytest.raises(SaveError, match=f"^a.hotw .*{cause}"):
        match_in(spoil(saved), "a.hotw")


def packed(*pieces):
    return gzip.compress(b"".join(pieces), 1)


PAST_A_LIMIT = {
    "larger than the 64 MB": lambda: b"\x1f\x8b" + bytes(limits.MAX_FILE_BYTES),
    "unpacks to more than the 128 MB": lambda: packed(b"{", bytes(limits.MAX_UNPACKED_BYTES)),
    "more than the 6,000,000 values": lambda: packed(b'{"a":[', b"[]," * 10_000_000, b"0]}"),
    "nested deeper than the 24": lambda: packed(b'{"a":', b"[" * 1_000_000, b"]" * 1_000_000, b"}"),
    "nested deeper": lambda: packed(b'{"a":', b"[" * 1_000_000),
    "out of range": lambda: packed(b'{"a":', b"9" * 30_000_000, b"}"),
}


@pytest.mark.parametrize("cause", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_by_name(cause):
    with pytest.raises(SaveError, match=cause):
        match_in(PAST_A_LIMIT[cause](), "a.hotw")


def test_a_folder_or_a_missing_file_is_named(tmp_path):
    with pytest.raises(SaveError, match="is not a file"):
        open_match(tmp_path)
    with pytest.raises(SaveError, match=r"gone\.hotw could not be opened"):
        open_match(tmp_path / "gone.hotw")


def test_a_save_that_cannot_be_written_names_the_file(saved, tmp_path):
    (tmp_path / "file").write_text("in the way")
    with pytest.raises(SaveError, match=r"a\.hotw could not be saved"):
        write_save(match_in(saved, "a.hotw"), tmp_path / "file" / "a.hotw")
