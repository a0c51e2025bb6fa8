import gzip
import json
import random

import pytest

from hotw_qt.cli.main import main
from hotw_qt.core import remarks
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from hotw_qt.storage.saves.writing import write_save
from tests.core.invariants import new_match


def played(game, moves=40):
    match, chance = new_match(GAMES.definition(game), rule_sets.standard(game), 4, 1), random.Random(1)
    for _ in range(moves):
        match.play(match.to_act, chance.choice(match.game.candidates(match.state)))
    return match


@pytest.fixture
def verify(tmp_path, capsys):
    """Saves a match, lets `alter` change the file's contents, and gives the status and what is printed."""

    def run(match, alter=lambda document: None, *others):
        write_save(match, path := tmp_path / "a game.hotw")
        alter(document := json.loads(gzip.decompress(path.read_bytes())))
        path.write_bytes(gzip.compress(json.dumps(document).encode(), 1))
        status = main(["verify", *map(str, others), str(path)])
        return status, "".join(capsys.readouterr())

    return run


def first_roll(document):
    return next(entry for entry in document["journal"][1:] if entry["dice"])


def load_the_dice(document):
    first_roll(document)["dice"][0] = 9


@pytest.mark.parametrize("game", GAMES.ids)
def test_a_true_save_is_verified_and_its_messages_are_not_counted_as_moves(verify, game):
    match = played(game)
    match.remark(0, *remarks.private_message(0, [1], "Hello"))
    status, printed = verify(match)
    assert status == 0 and printed.endswith("a game.hotw: verified, 40 moves\n")


def test_a_game_begun_from_another_games_position_is_verified(verify):
    match = played("history")
    branch = match.branch(match.state, match.setup)
    branch.play(branch.to_act, branch.game.candidates(branch.state)[0])
    assert verify(branch)[0] == 0


def test_changed_dice_are_found_at_their_move(verify):
    match = played("history")
    number, entry = next((n, entry) for n, entry in enumerate(match.journal) if n and entry.dice)
    status, printed = verify(match, load_the_dice)
    assert status == 1 and "revision" not in printed
    assert f"at move {number}, “{entry.move}” by {match.setup.seats[entry.seat].name}" in printed
    assert "the save has the dice [9" in printed


def test_a_move_that_the_rules_refuse_is_found(verify):
    status, printed = verify(played("history"), lambda document: document["journal"][1].update(move="end"))
    assert status == 1 and "at move 1, “end”" in printed and "the move is refused" in printed


def test_skipped_dice_are_found(verify):
    status, printed = verify(played("history"), lambda document: document["chance"].update(counter=9999))
    assert status == 1 and "the dice to come" in printed


def test_a_changed_hand_is_found_and_not_shown(verify):
    def swap(document):
        for slots in (document["journal"][0]["changes"], document["position"]):
            next(slot for slot in slots if slot[0] == "hand")[3][0] = "jihad"

    status, printed = verify(played("history", 0), swap)
    assert status == 1 and "a secret differs (hand" in printed and "jihad" not in printed


def test_a_difference_in_a_game_of_an_older_revision_says_so(verify):
    status, printed = verify(
        played("history"), lambda document: load_the_dice(document) or document.update(revision=0)
    )
    assert status == 1 and "began under an older revision" in printed


@pytest.mark.parametrize(("revisions_behind", "expected"), [(1, 0), (0, 1)])
def test_only_a_game_of_an_older_revision_may_lack_a_record_that_the_engine_keeps(
    verify, revisions_behind, expected
):
    def forget(document):
        document["revision"] -= revisions_behind
        for slots in (document["position"], *(entry.get("changes", []) for entry in document["journal"])):
            slots[:] = [slot for slot in slots if slot[0] != "ledgers"]

    assert verify(played("pax"), forget)[0] == expected


def test_an_unreadable_file_gives_status_2_and_the_rest_are_still_verified(verify, tmp_path):
    (empty := tmp_path / "empty.hotw").touch()
    status, printed = verify(played("history"), lambda document: None, empty)
    assert status == 2 and "empty.hotw is empty" in printed and "verified" in printed
