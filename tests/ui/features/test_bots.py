import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from hotw_qt.core.protocol.reach import Reach
from hotw_qt.core.protocol.requests import GoOnline
from hotw_qt.host.local_game import LocalGame
from hotw_qt.storage.bot_settings import keep_bots, known_bots
from hotw_qt.storage.player_record.file import read_record
from hotw_qt.ui.features.bots import feature as bots
from hotw_qt.ui.features.bots.dialog import BotsDialog
from hotw_qt.ui.features.new_game.dialog import NewGameDialog
from hotw_qt.ui.features.new_game.plan import last_plan, remember
from hotw_qt.ui.features.player_record.entering import enter_game
from hotw_qt.ui.features.replace_player import feature as replace_player
from hotw_qt.ui.features.replace_player.dialog import ReplaceDialog
from hotw_qt.ui.window import remark_words
from hotw_qt.ui.window.feature import Command, Feature
from tests.host.bots import heard, scripted, toy_with_bot
from tests.toy_game import toy_match
from tests.ui.toy_fixtures import TOY_GAMES, TOY_WINDOW


@pytest.fixture
def invitations_shown():
    return []


@pytest.fixture
def toy(toy, invitations_shown):
    invitations = Feature(game_commands=(Command("invitations", "Invite", None, invitations_shown.append),))
    return [*toy, bots.feature(TOY_GAMES), replace_player.FEATURE, invitations]


def shown(window, qtbot, kind):
    qtbot.waitUntil(lambda: any(each.isVisible() for each in window.findChildren(kind)))
    return next(each for each in window.findChildren(kind) if each.isVisible())


def banner(window):
    return window.session and window.stage.banners.get(bots.BANNER)


def press(widget, text):
    next(each for each in widget.findChildren(QPushButton) if each.text() == text).click()


def test_a_bot_is_added_tried_and_seated_from_new_game(toy, window, qtbot, tmp_path):
    window.action("new-game").trigger()
    new_game = shown(window, qtbot, NewGameDialog)
    new_game.bots_button.click()
    dialog = shown(window, qtbot, BotsDialog)
    dialog.command.setText(scripted("plain", tmp_path).command)
    qtbot.keyClicks(dialog.name, "Random")
    assert "cannot be called" in dialog.report.text() and not dialog.keep_button.isEnabled()
    qtbot.keyClicks(dialog.name, "ish")
    dialog.try_button.click()
    qtbot.waitUntil(lambda: "legal move" in dialog.report.text())
    dialog.keep_button.click()
    press(dialog, "Close")
    qtbot.waitUntil(lambda: new_game.rows[0].played_by.count() == 4)
    qtbot.keyClick(new_game.rows[0].played_by, Qt.Key.Key_End)
    assert not new_game.rows[0].skill.isVisible()
    new_game.start_button.click()
    qtbot.waitUntil(lambda: window.session is not None and window.session.is_over, timeout=30_000)
    assert window.session.view.setup.bots == {0: "Randomish"}
    keep_bots([])
    assert not last_plan(TOY_WINDOW).players[0].bot


def test_a_bot_can_be_changed_and_removed(toy, loop, qtbot, tmp_path):
    keep_bots([scripted("plain", tmp_path)])
    qtbot.addWidget(dialog := BotsDialog(None, TOY_GAMES, "Robby"))
    dialog.name.setText("Rob")
    dialog.seconds.setValue(5)
    dialog.keep_button.click()
    assert [(bot.name, bot.seconds) for bot in known_bots().values()] == [("Rob", 5)]
    dialog.remove_button.click()
    press(dialog, "Close")
    assert not known_bots()


def test_the_example_is_copied_for_the_user_and_kept_on_closing(toy, loop, qtbot, home):
    qtbot.addWidget(dialog := BotsDialog(None, TOY_GAMES))
    dialog.example_button.click()
    press(dialog, "Close")
    copy = home / "bots" / "example_bot.py"
    assert known_bots()["Example"].words()[1] == str(copy) and copy.is_file()


def test_a_bot_that_died_can_be_tried_again(toy, window, qtbot, tmp_path):
    keep_bots([scripted("dies-until-mended", tmp_path)])
    window.start(match := toy_with_bot())
    window.session.submit("end")
    qtbot.waitUntil(lambda: bool(banner(window)))
    assert "out of cheese" in banner(window).text
    (tmp_path / "mended").touch()
    press(banner(window), "Try again")
    qtbot.waitUntil(lambda: len(match.journal) == 3)
    assert not banner(window)


def test_the_seat_of_an_unknown_bot_is_given_away_and_can_be_given_back(toy, window, qtbot, tmp_path):
    window.start(match := toy_with_bot())
    assert "no bot called Robby. Who should play Blue?" in banner(window).text
    press(banner(window), "Choose a player…")
    shown(window, qtbot, ReplaceDialog).confirm.click()
    qtbot.waitUntil(lambda: not banner(window))
    assert match.setup.seats[1].computer.skill == "random"
    keep_bots([scripted("plain", tmp_path)])
    window.action("replace-player").trigger()
    dialog = shown(window, qtbot, ReplaceDialog)
    qtbot.keyClick(dialog.player, Qt.Key.Key_End)
    qtbot.keyClick(dialog.successor, Qt.Key.Key_End)
    dialog.confirm.click()
    qtbot.waitUntil(lambda: match.setup.bots == {1: "Robby"})
    assert remark_words.unread(window.session.view)[-1].text == "Blue is replaced by the bot Robby."


def test_the_record_counts_a_bot_among_the_opponents(toy, window, qtbot, tmp_path):
    keep_bots([scripted("plain", tmp_path)])
    match = toy_with_bot()
    while not match.is_over:
        match.play(match.to_act, "roll")
    window.start(match)
    enter_game(TOY_GAMES, window.game)
    assert [result.opponents for result in read_record().results] == [("bot",)]
    assert not heard(tmp_path)  # a finished game starts no program


def test_a_remote_seat_puts_the_game_online_but_not_a_quick_game_after_it(toy, window, qtbot):
    qtbot.addWidget(dialog := NewGameDialog(None, TOY_GAMES, "toy"))
    qtbot.keyClick(dialog.rows[1].played_by, Qt.Key.Key_Up)
    assert "After Start, you get an invitation" in dialog.remark.text()
    assert dialog.rules.new_game(dialog.plan).online == GoOnline(Reach(), (1,))
    remember(dialog.plan)
    dialog.option_boxes["email"].click()
    assert "no host" in dialog.remark.text() and not dialog.start_button.isEnabled()
    window.action("quick-game").trigger()
    assert window.session.view.setup.people == [0] and not window.session.network.is_online


def test_the_host_replaces_a_player_with_a_new_invitation(toy, window, qtbot, invitations_shown):
    window.play(LocalGame(toy_match("hh"), window.worker, online=GoOnline(Reach(port=0), (1,))))
    before = window.session.network.invitations.links[1]
    window.action("replace-player").trigger()
    dialog = shown(window, qtbot, ReplaceDialog)
    qtbot.keyClick(dialog.player, Qt.Key.Key_End)
    qtbot.keyClick(dialog.successor, Qt.Key.Key_Up)
    dialog.confirm.click()
    qtbot.waitUntil(lambda: bool(invitations_shown))
    assert window.session.network.invitations.links[1] != before
