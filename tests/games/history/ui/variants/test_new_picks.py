"""A person plays each kind of pick, through the real widgets."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from hotw_qt.games.history.engine.moves import PICK, Move
from tests.games.history.ui.screens import click_place, held, last_move, press, seat_at
from tests.games.history.ui.variants.positions import EDITION, INVENTION, news, position
from tests.ui.layout_audit import faults_of
from tests.ui.people import People, all_words


def test_an_option_is_chosen_by_keyboard_and_taken_back(window, qtbot):
    match = position(
        INVENTION, ["monsoon"], lands='balkans = "babylonia 2"', more='waters = { black-sea = "babylonia 1" }'
    )
    screen = seat_at(window, qtbot, match)
    qtbot.waitUntil(window.isActiveWindow)
    press(qtbot, held(screen, "monsoon"))
    first, second = screen.decision.choices.widget.buttons.values()
    assert first.words.text() == "Remove every fleet from a sea." and first.hasFocus()
    assert not faults_of(window) and not screen.play.open_moves()

    qtbot.keyClick(first, Qt.Key.Key_Down)
    qtbot.keyClick(second, Qt.Key.Key_Return)
    assert last_move(screen) == "pick 2" and news(screen).startswith("For Monsoon, Ada chooses “Pick a sea.")
    assert ("black-sea", "†0.3") in [(badge.place, badge.text) for badge in screen.atlas.badges]
    press(qtbot, screen.decision.cancel)
    assert held(screen, "monsoon").facts.is_playable and screen.decision.choices.widget is None


def test_a_rival_is_picked_and_the_treaty_is_then_in_sight(window, qtbot):
    screen = seat_at(window, qtbot, position(INVENTION, ["diplomacy"], "start"))
    assert screen.in_force.height() == 0
    press(qtbot, held(screen, "diplomacy"))
    press(qtbot, screen.decision.choices.widget.buttons[Move(PICK, "blue")])

    [tile] = screen.in_force.tiles
    assert news(screen) == "Ada picks Blue for Diplomacy."
    assert tile.facts.in_full == "Your Diplomacy, to the end of Epoch II\nBlue may not attack lands of yours."
    assert not faults_of(window)
    press(qtbot, tile)
    assert "Blue may not attack" in screen.stage.panels["in-force"].widget.page.text()


def test_a_card_is_discarded_from_the_hand_and_the_draw_cannot_be_taken_back(window, qtbot):
    screen = seat_at(window, qtbot, position(INVENTION, ["scholars", "leader"]))
    qtbot.waitUntil(window.isActiveWindow)
    press(qtbot, held(screen, "scholars"))
    qtbot.waitUntil(lambda: QApplication.focusWidget() in screen.hand.tiles)
    assert len(screen.hand.tiles) == 3
    assert "in secret" in news(screen) and not screen.decision.cancel.isVisible()
    press(qtbot, held(screen, "leader"))
    assert last_move(screen) == "pick leader" and news(screen) == "Ada discards Leader."


def test_lent_fleets_are_given_up_for_coins_until_the_person_is_done(window, qtbot):
    screen = seat_at(window, qtbot, position(EDITION, ["reallocation"], red="greeks"))
    decision = screen.decision
    press(qtbot, decision.proceed)
    assert news(screen).count("fleet") == 1 and not decision.units["fleet"].isVisible()
    press(qtbot, held(screen, "reallocation"))
    click_place(qtbot, screen, "black-sea")
    assert decision.proceed.text() == "Pick no more" and not faults_of(window)
    press(qtbot, decision.proceed)

    assert last_move(screen) == "done" and decision.coins.text().startswith("One coin: it buys a fort")
    assert "A coin pays for it" in screen.map.describe("morea")
    click_place(qtbot, screen, "morea")
    assert (
        decision.in_force.text().startswith("Reallocation gave one coin.") and not decision.coins.isVisible()
    )


def test_a_hand_over_in_the_middle_of_a_card_keeps_nothing(window, qtbot, monkeypatch, tmp_path):
    match = position(INVENTION, ["scholars", "citadels"], "play scholars")
    match.reseat(1, replace(match.setup.seats[1], computer=None))
    people = People(window, qtbot, monkeypatch, tmp_path)
    window.start(match, autosave=False)
    people.come_in()
    secrets = {tile.facts.card.name for tile in window.game_screen.hand.tiles}
    assert "Citadels" in secrets and any("in secret" in line for line in people.log())

    window.start(match, autosave=False)  # as when the game is opened again, at its cover
    assert people.wait() == "door"
    assert "Ada draws two cards." in people.log()
    assert not [text for _, text in all_words() if any(name in text for name in secrets)]

    people.come_in()
    press(qtbot, held(window.game_screen, "citadels"))
    for move in ("start", "end"):
        people.session.submit(match.game.parse(move))
    people.come_in()
    assert not [text for _, text in all_words() if any(name in text for name in secrets - {"Citadels"})]
