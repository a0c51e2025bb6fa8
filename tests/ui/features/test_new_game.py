import pytest
from PySide6.QtCore import Qt

from hotw_qt.core.company_options import email_starter
from hotw_qt.ui.features.new_game.dialog import NewGameDialog
from hotw_qt.ui.features.new_game.plan import default_plan, last_plan
from hotw_qt.ui.settings import settings_file
from hotw_qt.ui.window.game_screen import FixedSeat
from tests.ui.toy_fixtures import TOY_GAMES, TOY_WINDOW
from tests.ui.toy_screen import ToyScreen


@pytest.fixture
def open_dialog(toy, window, qtbot):
    def shown():
        return next((each for each in window.findChildren(NewGameDialog) if each.isVisible()), None)

    def open_it():
        window.action("new-game").trigger()
        qtbot.waitUntil(lambda: shown() is not None)
        return shown()

    return open_it


@pytest.fixture
def started(window, qtbot):
    def start(dialog):
        qtbot.keyClick(dialog, Qt.Key.Key_Return)
        qtbot.waitUntil(lambda: window.session is not None)
        return window.session.view.setup

    return start


def retype(qtbot, field, text):
    field.selectAll()
    qtbot.keyClick(field, Qt.Key.Key_Delete)
    qtbot.keyClicks(field, text)


def test_enter_starts_a_default_game_of_gods(open_dialog, started):
    seats = started(open_dialog()).seats
    assert [(seat.id, seat.name, seat.is_human) for seat in seats] == [
        ("red", "Athena", True),
        ("blue", "Odin", False),
        ("green", "Isis", False),
    ]


def test_the_last_set_up_is_offered_again(open_dialog, started, qtbot):
    dialog = open_dialog()
    qtbot.keyClick(dialog.count_picker, Qt.Key.Key_End)
    retype(qtbot, dialog.rows[0].name, " <b>Ann ")
    qtbot.keyClick(dialog.rows[6].risk, Qt.Key.Key_Down)
    dialog.option_boxes["hurry"].click()
    setup = started(dialog)
    assert (setup.seats[0].name, setup.seats[6].computer.risk, setup.options) == (
        "<b>Ann",
        "daring",
        {"hurry"},
    )
    again = open_dialog()
    assert (again.count_picker.currentText(), again.rows[6].risk.currentText()) == ("7", "Daring")
    assert again.option_boxes["hurry"].isChecked()
    again.reject()


def test_taking_anothers_colour_swaps_the_two(open_dialog, started, qtbot):
    dialog = open_dialog()
    qtbot.keyClick(dialog.rows[0].colour, Qt.Key.Key_Down)
    assert [seat.id for seat in started(dialog).seats] == ["blue", "red", "green"]


@pytest.mark.parametrize(("name", "complaint"), [(" ", "Player 1 needs a name."), ("odin", "Two players")])
def test_a_bad_name_is_explained_in_place(open_dialog, qtbot, name, complaint):
    dialog = open_dialog()
    retype(qtbot, dialog.rows[0].name, name)
    assert complaint in dialog.remark.text()
    assert not dialog.start_button.isEnabled()
    dialog.reject()


def test_a_game_by_email_needs_two_people_with_addresses(open_dialog, started, window, qtbot):
    dialog = open_dialog()
    dialog.option_boxes["email"].click()
    assert "two people" in dialog.remark.text()
    qtbot.keyClick(dialog.rows[2].played_by, Qt.Key.Key_Home)
    retype(qtbot, dialog.rows[0].email, "a@example.org")
    retype(qtbot, dialog.rows[2].email, "c@example")
    assert "Isis needs an address" in dialog.remark.text()
    qtbot.keyClicks(dialog.rows[2].email, ".org ")
    dialog.rows[2].starts.click()
    setup = started(dialog)
    assert [account.email for account in window.match.accounts] == ["a@example.org", "", "c@example.org"]
    assert email_starter(setup) == 2
    assert "hurry" in setup.options


def test_the_rules_can_fix_the_seats_and_choosing_one_swaps_two_players(
    open_dialog, started, monkeypatch, qtbot
):
    powers = [FixedSeat(f"power-{number}", f"Power {number}", "#123456") for number in range(7)]
    monkeypatch.setattr(ToyScreen, "fixed_seats", staticmethod(lambda game, count: powers[:count]))
    dialog = open_dialog()
    assert dialog.rows[0].colour.count() == 3
    qtbot.keyClick(dialog.rows[0].colour, Qt.Key.Key_End)
    assert [(seat.id, seat.name, seat.computer is None) for seat in started(dialog).seats] == [
        ("power-0", "Isis", False),
        ("power-1", "Odin", False),
        ("power-2", "Athena", True),
    ]


def test_a_damaged_variant_cannot_be_started(toy, loop, qtbot, tmp_path):
    (variant := tmp_path / "Broken.hotwrules").write_text("not rules")
    dialog = NewGameDialog(None, TOY_GAMES, "toy", variant)
    qtbot.addWidget(dialog)
    assert "Broken.hotwrules" in dialog.remark.text()
    assert not dialog.start_button.isEnabled()


@pytest.mark.parametrize("stored", [{"players": 3}, {"game_id": "toy", "count": "x", "players": []}])
def test_a_senseless_remembered_set_up_gives_the_default(toy, stored):
    settings_file().put("new_game.toy", stored)
    assert last_plan(TOY_WINDOW) == default_plan(TOY_WINDOW)
