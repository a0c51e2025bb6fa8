"""Real files of every format version, which every later version must open. Never rewrite one."""

import random
import shutil
from pathlib import Path

import pytest

from hotw_qt.core import remarks
from hotw_qt.core.journal import notes_in
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.draft_orders import Order, standing_orders
from hotw_qt.games.pax.standing_orders.orders import order_on, orders_given
from hotw_qt.host import passwords
from hotw_qt.storage import hosted_games, joined_games, rule_sets, settings_file
from hotw_qt.storage.folders import data_folder
from hotw_qt.storage.player_record import file as record_file
from hotw_qt.storage.saves import layout
from hotw_qt.storage.saves.writing import SaveWriter
from hotw_qt.ui.window import remark_words
from rules_db import rows
from tests.core.invariants import new_match
from tests.reading import match_in, open_match

FOLDER = Path(__file__).parent
KEPT = sorted(path for path in FOLDER.iterdir() if path.is_file() and path.suffix != ".py")


def play_on(match):
    chance = random.Random(1)
    return [
        match.play(match.to_act, chance.choice(match.game.candidates(match.state)))
        for _ in range(20)
        if not match.is_over
    ]


def open_save(path):
    match = open_match(path)
    again = match_in(SaveWriter(match).to_bytes(), path.name)
    assert (again.origin, again.setup, again.journal) == (match.origin, match.setup, match.journal)
    assert again.accounts == match.accounts
    assert play_on(again) == play_on(match) != []


def open_variant(path):
    rules = GAMES.checker.playable(rule_sets.open_rules(path))
    assert play_on(new_match(GAMES.definition(rules.game), rules, 4, 1))


def open_settings(path):
    settings = settings_file.SettingsFile(path)
    assert settings.values and not settings.problem


def open_high_scores(path):
    record_file.record_path().parent.mkdir(exist_ok=True)
    shutil.copy(path, record_file.record_path())
    record = record_file.read_record()
    assert record.results and not record.warning


def open_hosted_game(path):
    hosted = hosted_games.HostedGame("kept")
    hosted.folder.mkdir(parents=True)
    shutil.copy(path, hosted.folder / "game.json")
    hosted.read()
    record = hosted.record
    assert record.keys.keys() == {"red", "blue"} and record.onlookers_key and record.reach.port
    assert record.undone and record.chat[0].text == "Spare Crete, José"
    return record


def open_joined_game(path):
    (folder := data_folder() / "joined").mkdir(parents=True)
    shutil.copy(path, folder)
    (game,) = joined_games.joined_games()
    assert (game.invitation.host, game.period) == ("127.0.0.1", "Epoch I") and game.seen
    return game


OPENERS = {
    "save": open_save,
    "variant": open_variant,
    "settings": open_settings,
    "scores": open_high_scores,
    "hosted": open_hosted_game,
    "joined": open_joined_game,
}


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.name)
def test_a_kept_file_opens(kept, tmp_path):
    OPENERS[kept.stem.split("-")[-2]](Path(shutil.copy(kept, tmp_path)))


def test_there_is_a_file_of_each_format_that_this_version_writes():
    assert {path.stem for path in KEPT} >= {
        *(f"{game}-save-{layout.FORMAT_VERSION}" for game in GAMES.ids),
        f"variant-{rows.FORMAT_VERSION}",
        f"settings-{settings_file.FORMAT}",
        f"hosted-{hosted_games.FORMAT}",
        "joined-1",
        f"high-scores-{record_file.FORMAT}",
    }


def test_the_history_save_keeps_its_card_in_play_its_passwords_its_message_and_its_orders():
    match = open_match(FOLDER / "history-save-1.hotw")
    view = match.view(match.to_act)
    assert match.game.scores(match.state) == [8, 28, 9, 21] and view.setup.seats[view.seat].name == "Isis"
    assert {move.verb for move in view.moves()} == {"pick"}
    assert passwords.is_right("isis", match.accounts[view.seat].password_hash)
    assert remark_words.unread(match.view(0))[0].text == "Isis to Athena, privately: Spare Crete, José"
    assert standing_orders(view, 3).by_empire == {"romans": Order(keep=True)}


def test_the_pax_save_keeps_its_options_its_orders_and_what_the_powers_hold_against_each_other():
    match = open_match(FOLDER / "pax-treaties-save-1.hotw")
    state = match.state
    assert state.options == {"revised-codominions", "early-offers"}
    assert state.breaches == {"great-britain": (2,)} and state.grievances["france"] == (("great-britain", 2),)
    assert state.provoked["great-britain"] >= 5 and state.provoked_before
    assert state.rebuffs["great-britain"][-1].turn == 2 and state.approaches["france"] > 0
    assert "vote" in {treaty.kind for treaty in state.treaties}
    assert order_on(orders_given(match.view(0)), "moving") == "once"
    assert notes_in(match.journal, remarks.GaveUp) == [remarks.GaveUp(1)]


def test_a_hosted_game_keeps_who_has_yet_to_join_and_who_has_left():
    record = open_hosted_game(FOLDER / "absent-hosted-1.json")
    assert (record.not_joined, record.left) == ({"red"}, {"blue"})


def test_a_joined_game_keeps_the_other_people():
    assert open_joined_game(FOLDER / "company-joined-1.json").others == ("José",)
