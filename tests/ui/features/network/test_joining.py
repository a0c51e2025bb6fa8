import argparse

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QFileOpenEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from hotw_qt.cli import window as window_command
from hotw_qt.core.protocol import requests
from hotw_qt.games.history.engine import moves
from hotw_qt.games.history.engine.state import TARGET
from hotw_qt.host.serving.server import CLOSED
from hotw_qt.storage.joined_games import joined_games
from hotw_qt.ui.features.network.chat_dock import open_chat
from hotw_qt.ui.features.network.join_dialog import JoinDialog
from hotw_qt.ui.features.network.notices import OnlineNotices
from tests.toy_game import toy_match
from tests.ui.people import new_match, press

LINK = f"hotw://127.0.0.1:9/Game?key=Key&pin={'a' * 64}"


def join_dialog(window):
    return next(each for each in window.findChildren(JoinDialog) if each.isVisible())


def paste(window, qapp):
    QGuiApplication.clipboard().setText(f"Come and play: {LINK} (at eight)")
    window.action("paste-link").trigger()


def drop(window, qapp):
    data = QMimeData()
    data.setUrls([QUrl(LINK)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))


def click_on_a_mac(window, qapp):
    qapp.sendEvent(qapp, QFileOpenEvent(QUrl(LINK)))
    qapp.deliver_files_to(window)


def give_as_argument(window, qapp):
    window_command.configure(parser := argparse.ArgumentParser())
    window.open_link(parser.parse_args([LINK]).file)


@pytest.mark.parametrize("arrive", [paste, drop, click_on_a_mac, give_as_argument])
def test_a_link_shows_its_address_and_waits_for_agreement(toy, window, qapp, arrive):
    arrive(window, qapp)
    dialog = join_dialog(window)
    assert dialog.link.text() == LINK and "127.0.0.1:9" in dialog.host.text()
    assert dialog.join.isEnabled() and dialog.progress.isHidden()


def test_continue_rejoins_and_a_dead_game_can_be_forgotten(toy, window, visiting, qtbot):
    host = visiting(toy_match("hh"))
    window.show_title()
    assert "joined" in window.stage.content.entries
    window.action("continue").trigger()
    qtbot.waitUntil(lambda: window.session is not None)
    assert window.session.network.is_guest
    host.close()
    window.show_title()
    window.action("continue").trigger()
    dialog = join_dialog(window)
    qtbot.waitUntil(lambda: "not hosting a game just now" in dialog.remark.text())
    dialog.forget.click()
    assert not joined_games() and "joined" not in window.stage.content.entries


def test_a_move_waits_while_the_line_is_down_and_is_played_once(toy, window, visiting, qtbot):
    host = visiting(match := toy_match("hh"))
    session = window.session
    host.connection._network.online._stop_listening(CLOSED)
    qtbot.waitUntil(lambda: "contact" in window.stage.banners)
    move = session.view.moves()[0]
    assert session.submit(move) is None and "on its way" in session.submit(move)
    host.send(requests.GoOnline(host.network.invitations.reach))
    press(window.stage.banners["contact"], "Try now")
    qtbot.waitUntil(lambda: not session.is_move_on_its_way)
    assert match.moves_made == 1 and "contact" not in window.stage.banners


def test_a_returning_player_is_offered_the_replay_and_stays_in_the_present(toy, window, visiting, qtbot):
    host = visiting(match := toy_match("hh"), 1, (1,))
    window.show_title()
    while match.to_act == 0:
        host.send(requests.Move(len(match.journal), str(match.game.candidates(match.state)[-1])))
    window.open_link(host.network.invitations.links[1])
    join_dialog(window).join.click()
    qtbot.waitUntil(lambda: "missed" in window.stage.banners)
    assert window.session.can_act and window.windowTitle().startswith("● Your move")


def test_the_window_calls_once_when_the_move_comes_round(toy, window, visiting, qtbot, monkeypatch):
    alerts = []
    monkeypatch.setattr(QApplication, "alert", alerts.append)
    host = visiting(match := toy_match("hh"), 1, (1,))
    while match.to_act == 0:
        host.send(requests.Move(len(match.journal), str(match.game.candidates(match.state)[-1])))
    host.send(requests.Say("Your go"))
    qtbot.waitUntil(lambda: bool(window.session.can_act and window.session.network.chat))
    assert alerts == [window]


def test_chat_is_text_counts_as_unread_and_redraws_nothing(toy, window, visiting, qtbot):
    host = visiting(toy_match("hh"))
    window.docking.docks["chat"].hide()
    table, drawn = window.game.part(OnlineNotices), len(window.game_screen.views)
    host.send(requests.Say("<b>bold</b>"))
    host.send(requests.SendMessage((0,), "Just for you"))
    qtbot.waitUntil(lambda: table.chat.text() == "2")
    text = open_chat(window.game).transcript.toPlainText()
    assert "<b>bold</b>" in text and "privately: Just for you" in text and table.chat.text() == ""
    assert len(window.game_screen.views) == drawn and window.session.can_act


def test_keys_in_the_chat_are_no_shortcuts(toy, window, visiting, qtbot):
    host, slower = visiting(toy_match("hh")), []
    window.action("slower").triggered.connect(slower.append)
    window.activateWindow()
    chat = open_chat(window.game)
    qtbot.waitUntil(chat.entry.hasFocus)
    qtbot.keyClicks(chat.entry, "p[")
    qtbot.keyClick(chat.entry, Qt.Key.Key_Return)
    chat.transcript.setFocus()
    qtbot.keyClicks(chat.transcript, "[")
    qtbot.waitUntil(lambda: [line.text for line in host.network.chat] == ["p["])
    assert not slower
    qtbot.keySequence(chat.transcript, "Ctrl+Shift+M")
    qtbot.waitUntil(lambda: chat.to.currentData() == 1)


def test_an_onlooker_reads_and_is_told_why_there_is_no_save(toy, window, visiting, qtbot):
    visiting(toy_match("hh"), None)
    assert open_chat(window.game).entry.isReadOnly() and window.session.people_here == []
    assert window.game.part(OnlineNotices).presence.text().endswith("not joined · 1 watching")
    window.action("save").trigger()
    qtbot.waitUntil(lambda: any("host saves" in each.text for each in window.stage.toasts))


def test_a_guest_takes_back_a_card_and_only_that(window, visiting, qtbot):
    match = new_match("hc", "auto-select")
    while not (card := _card_with_picks(match)):
        match.play(match.to_act, match.game.candidates(match.state)[-1])
    made = match.moves_made
    visiting(match)
    session = window.session
    session.submit(card)
    qtbot.waitUntil(lambda: session.view.state.phase == TARGET)
    for _ in range(2):
        window.game_screen.decision.take_back_card()
    qtbot.waitUntil(lambda: session.view.state.phase != TARGET)
    assert match.moves_made == made


def _card_with_picks(match):
    for move in match.game.candidates(match.state) if match.to_act == 0 else ():
        if move.verb == moves.PLAY:
            match.play(0, move)
            is_wanted = match.state.phase == TARGET
            assert match.can_undo(0)
            match.undo()
            if is_wanted:
                return move
    return None
