import gzip
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton

from hotw_qt.core.seats import Account
from hotw_qt.host import passwords
from hotw_qt.storage.saves.writing import SaveWriter
from tests.ui.people import all_words, new_match, press

SECRET = "Xyzzy"


def play_until(match, people, wanted):
    while not wanted(match):
        moves = [move for move in match.game.candidates(match.state) if move.verb != "play"]
        building = [move for move in moves if move.verb == "army"]
        match.play(match.to_act, people.random.choice(building or moves))
    return match


def open_everything(people):
    for dock_id in people.window.docking.docks:
        people.window.show_dock(dock_id)
    for menu in people.window.findChildren(QMenu):
        if "moves" in menu.title():
            menu.aboutToShow.emit()


def test_a_solo_game_has_no_hand_over(people):
    people.window.start(new_match("hcc"))
    assert people.wait() == "move" and not people.window.action("message").isEnabled()


@pytest.mark.parametrize("game", ["history", "pax"])
def test_a_message_is_announced_once_and_read_only_by_its_two_parties(people, game, qtbot):
    people.window.start(new_match("hhhh", game=game))
    if game == "history":
        people.come_in()
    assert people.wait() == "move"
    seat = sender = people.session.viewer
    reader, announced = (sender + 1) % 4, []
    people.write(reader, f"<b>{SECRET}</b>")
    while len(announced) < 8 or reader not in dict(announced):
        while people.wait() == "move" and people.session.viewer == seat:
            people.move()
        assert not [text for _, text in all_words() if SECRET in text]
        if game == "history" or people.match.to_act in (sender, reader):
            people.come_in()
        assert people.wait() == "move"
        qtbot.wait(20)
        seat = people.session.viewer
        announced.append((seat, bool(people.panel("messages"))))
        assert any(f"privately: <b>{SECRET}</b>" in line for line in people.log()) == (
            seat in (sender, reader)
        )
    assert [seat for seat, was_shown in announced if was_shown] == [reader]


@pytest.mark.parametrize("phase", ["draft", "before", "retreat"])
def test_nothing_of_the_last_player_stays_in_any_widget(people, phase, qtbot):
    """After the hand-over, the window has no words that it lacks when it is opened afresh there."""
    match = new_match("hhh", seed=3)

    def hands_over(match):
        return match.state.phase == phase and match.to_act != match.journal[-1].seat is not None

    play_until(match, people, lambda match: len(match.journal) > 2 and hands_over(match))
    made = [entry.move for entry in match.journal[1:]]
    people.window.start(match, autosave=False)
    assert people.wait() == "door"
    open_everything(people)
    public = {text for _, text in all_words()}

    again = new_match("hhh", seed=3)
    for move in made[:-1]:
        again.play(again.to_act, again.game.parse(move))
    people.window.start(again, autosave=False)
    people.come_in()
    assert people.wait() == "move"
    last, rules = people.session.viewer, again.state.rules
    open_everything(people)
    people.write((last + 1) % 3, SECRET)
    people.window.show_dock("log").search.setText(SECRET)
    secrets = {SECRET, *(rules.cards[card].name for card in again.state.hands[last])}
    if again.state.phase == "draft":
        secrets.add(rules.empires[again.state.drawn].name)
    qtbot.wait(300)  # for advice to arrive

    def leaks():
        return [
            (thing, text)
            for thing, text in all_words()
            if text not in public and any(s in text for s in secrets)
        ]

    assert leaks()
    people.session.submit(again.game.parse(made[-1]))
    assert people.wait() == "door" and people.session.view.seat is None
    assert (
        people.window.stage.panels["hand-over"].isVisible() and not people.window.game_screen.map.isVisible()
    )
    assert leaks() == []


def test_a_hand_is_put_away_while_the_computers_take_their_turns(people, qtbot):
    people.window.setUpdatesEnabled(False)  # the views are what is checked
    people.window.start(new_match("hhccc", "auto-select", "auto-retreat"))
    seen = []
    people.on_every_session(
        lambda session: seen.append((session.view.to_act, session.view.seat)), "view_changed"
    )
    for _ in range(40):
        people.come_in() if people.wait() == "door" else people.move()
    watching = [seat for acting, seat in seen if acting in (2, 3, 4)]
    assert watching.count(None) == len(watching) > 0


def test_the_hand_goes_with_the_turn_even_if_play_is_paused(people):
    deals = (new_match("hch", "auto-select", "auto-retreat", seed=seed) for seed in range(99))
    people.window.start(next(match for match in deals if match.state.empires == sorted(match.state.empires)))
    people.come_in()
    while people.match.state.turn.player == people.session.viewer:
        people.session.pacing.set_paused(True)
        people.move()
    assert people.session.computer_to_act and people.session.pacing.paused
    assert people.session.view.seat is None and not people.window.game_screen.hand.tiles


def test_a_password_is_chosen_at_the_first_decision_and_needed_from_then_on(people, qtbot):
    people.window.start(new_match("hcc", "passwords"))
    assert people.wait() == "door"
    door = people.panel("hand-over")
    qtbot.keyClicks(door.password, "open sesame")
    qtbot.keyClicks(door.again, "open sesami")
    qtbot.keyClick(door.again, Qt.Key.Key_Return)
    assert "not the same" in door.complaint.text() and people.session.viewer is None
    people.come_in("open sesame")
    assert people.wait() == "move"
    assert b"sesame" not in gzip.decompress(SaveWriter(people.match).to_bytes())

    people.window.open_file(Path(people.session.files.autosave))
    assert people.wait() == "door"
    door = people.panel("hand-over")
    assert not door.again.isVisible()
    qtbot.keyClicks(door.password, "Open sesame")
    qtbot.keyClick(door.password, Qt.Key.Key_Return)
    assert door.complaint.text() == "That is not the password." and people.session.viewer is None
    people.come_in("open sesame")
    assert people.wait() == "move"


def test_a_forgotten_password_is_cleared_in_full_view(people, qtbot):
    match = new_match("hh", "passwords")
    first = match.to_act
    match.accounts[first] = Account(password_hash=passwords.hashed("lost"))
    people.window.start(match)
    assert people.wait() == "door"
    press(door := people.panel("hand-over"), "Forgotten")
    people.dialog().confirm.click()
    qtbot.waitUntil(lambda: people.panel("hand-over") not in (None, door))
    people.come_in("found")
    while people.wait() == "move":
        people.move()
    people.come_in()
    qtbot.waitUntil(lambda: bool(people.panel("messages")))
    assert sum("takes the seat afresh; any password is cleared" in line for line in people.log()) == 1


def test_a_successor_needs_a_name_of_their_own(people):
    people.window.start(new_match("hh"))
    people.wait()
    people.window.action("replace-player").trigger()
    dialog = people.dialog()
    dialog.player.setCurrentIndex(0)
    dialog.successor.setCurrentIndex(0)
    dialog.name.setText(" odin ")
    assert not dialog.confirm.isEnabled() and "already" in dialog.complaint.text()
    dialog.name.setText("Freya")
    dialog.confirm.click()
    people.qtbot.waitUntil(lambda: people.match.setup.seats[0].name == "Freya")
    assert "Athena is replaced by Freya." in people.log()


def test_enter_confirms_a_replacement(people, qtbot):
    people.window.start(new_match("hh"))
    people.wait()
    people.window.action("replace-player").trigger()
    qtbot.keyClick(people.dialog(), Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: len(people.match.setup.people) == 1)


def test_a_long_name_leaves_every_button_readable(people, qtbot):
    match = new_match("hh", "email", "passwords", "auto-select", seed=4)
    for index, seat in enumerate(match.setup.seats):
        match.reseat(index, replace(seat, name=f"{'Wilhelmina ' * 6:.59}{index}"))
    people.window.start(match)
    for panel in ("parcel", "hand-over"):
        qtbot.waitUntil(lambda panel=panel: bool(people.panel(panel)))
        qtbot.wait(10)
        buttons = people.panel(panel).findChildren(QPushButton)
        assert all(each.width() >= each.sizeHint().width() for each in buttons)
        if panel == "parcel":
            press(people.panel(panel), "is at this computer")


def test_hashes_are_salted_scrypt_and_a_costly_or_damaged_one_matches_nothing():
    stored = passwords.hashed("caf\u00e9")
    assert stored.startswith("scrypt$32768$8$3$") and passwords.is_right("cafe\u0301", stored)
    assert stored != passwords.hashed("caf\u00e9")
    for damaged in ("", "plain", stored.replace("$32768$", "$8388608$"), stored.replace("$32768$", "$3$")):
        assert not passwords.is_right("caf\u00e9", damaged)
