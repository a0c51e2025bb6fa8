"""Phase 4 on the real screen: markers, units, merchant fleets, and what the player is told."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from hotw_qt.games.pax.engine import events
from hotw_qt.games.pax.engine.records import Merchant
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.ui.features.advisor.controller import PaxAdvisor
from hotw_qt.games.pax.ui.orders.order import CANAL, MERCHANT
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.pointing import buttons_in
from tests.games.pax.engine.situations import AMERICA, AUSTRIA, BRITAIN, FRANCE, GERMANY, RUSSIA, Situation
from tests.games.pax.ui.screens import (
    click_place,
    is_wholly_in_sight,
    make_move,
    moves_made,
    order_button,
    press,
    seat_at,
    toasts,
    type_keys,
)

Key = Qt.Key


@pytest.fixture
def going(window, qtbot):
    def sit(player, situation=None, pounds=100):
        return seat_at(window, qtbot, (situation or Situation()).fund(player, pounds).go(player))

    return sit


def test_an_area_quotes_its_markers_shows_its_link_and_one_click_buys(going, window, qtbot):
    screen = going(FRANCE)
    ledger = window.show_dock("ledger").sheet
    assert "Income from markers, 0, 110" in ledger.page.text()
    click_place(qtbot, screen, "tripoli")
    interest, protectorate = order_button(screen, "interest"), order_button(screen, "protectorate")
    # (9 × 4 + 8 − 5) ÷ 7
    assert interest.accessibleName() == "Interest, £5. +£4 a turn · +6 VP by 1916. No tension"
    assert not protectorate.isEnabled() and "unrest" in protectorate.accessibleName()
    assert not screen.board.link.isEmpty()
    press(qtbot, interest)
    assert moves_made(screen) == ["place france interest tripoli"]
    assert screen.turn_dock.treasury.text() == "£95"
    assert "Income from markers, 0, 114" in ledger.page.text()
    assert "Tripoli: interest, pending, +4" in ledger.page.text()


def test_a_tool_lights_the_legal_areas_and_brings_an_army_in_one_undoable_click(going, window, qtbot):
    screen = going(FRANCE)
    type_keys(qtbot, Key.Key_3)
    legal = screen.board.highlights[Highlight.LEGAL]
    assert "soudan" in legal and "brasil" not in legal
    assert "to win the battle" in screen.map.describe("soudan")
    click_place(qtbot, screen, "brasil")
    assert not moves_made(screen) and "Brasil" in toasts(screen)[-1]
    click_place(qtbot, screen, "soudan")
    state = screen.play.state
    assert state.marker(FRANCE, "soudan").pending == "protectorate" and state.units_at("soudan", FRANCE)
    window.action("undo").trigger()
    assert not moves_made(screen)


def test_every_kind_of_action_can_be_made_exactly(going):
    situation = Situation().mark(BRITAIN, "influence", "panama").sail(BRITAIN, "north-atlantic", "caribbean")
    situation.station(BRITAIN, "newfoundland", "a3").state.merchants[BRITAIN] += (Merchant(""),)
    screen = going(BRITAIN, situation, pounds=300)
    port = screen.play.state.rules.berths[BRITAIN][0]
    moves = [
        "merchant great-britain mediterranean",
        "place great-britain protectorate tunis with a3 from newfoundland",
        "move great-britain a1,a1 great-britain tunis",
        f"move great-britain f10 {port} south-atlantic",
        "canal great-britain panama",
        "merchant great-britain south-atlantic from caribbean",
        "buy great-britain a10",
        "place great-britain dominion cape-colony",
    ]
    for text in moves:
        make_move(screen, screen.session.view.game.parse(text))
    assert moves_made(screen) == moves


def test_a_fleet_is_built_on_the_chosen_coast_and_sails_to_one_from_the_list(going):
    screen = going(RUSSIA)
    first, *_, last = screen.play.state.rules.berths[RUSSIA]
    moves = [f"buy russia f3 {last.partition('/')[2]}", f"move russia f3 {last} {first}"]
    for text in moves:
        make_move(screen, screen.session.view.game.parse(text))
    assert moves_made(screen) == moves


def test_a_go_can_be_played_with_the_keyboard_alone(going, qtbot):
    screen = going(FRANCE)
    type_keys(qtbot, Key.Key_6, Key.Key_F6, Key.Key_Tab, Key.Key_Return, Key.Key_Return)
    assert moves_made(screen) == ["buy france a3"] * 2
    panel = screen.panels.place_panel
    while QApplication.focusWidget() is not panel.pickers[0].units[0]:
        type_keys(qtbot, Key.Key_Tab)
    type_keys(qtbot, Key.Key_Space)
    while QApplication.focusWidget() is not panel.send:
        type_keys(qtbot, Key.Key_Tab)
    type_keys(qtbot, Key.Key_Return, Key.Key_Down, Key.Key_Return)
    assert moves_made(screen)[2:] == ["move france a3 france algiers"]

    screen.map.setFocus()
    type_keys(qtbot, Key.Key_1)
    qtbot.keyClicks(screen.map_menu.finder, "tripo")
    qtbot.keyClick(screen.map_menu.finder, Key.Key_Return)
    qtbot.waitUntil(lambda: screen.map.cursor_place == "tripoli")
    qtbot.keyClick(screen.map, Key.Key_Return)
    assert moves_made(screen)[3:] == ["place france interest tripoli"]
    qtbot.keyClick(screen.map, Key.Key_E, Qt.KeyboardModifier.ShiftModifier)
    assert moves_made(screen)[4:] == ["done"]


def test_one_seat_runs_germany_and_austria_from_one_treasury(going, window, qtbot):
    screen = going(GERMANY)
    press(qtbot, screen.turn_dock.switch)
    assert screen.turn_dock.power.text() == "Austria-Hungary"
    screen.open_place("serbia")
    press(qtbot, order_button(screen, "interest"))
    assert moves_made(screen) == [f"place {AUSTRIA} interest serbia"]
    type_keys(qtbot, Key.Key_X)
    assert (screen.turn_dock.power.text(), screen.turn_dock.treasury.text()) == ("Germany", "£95")
    assert "Both powers" in window.show_dock("ledger").sheet.page.text()


def test_a_demand_is_priced_and_finishing_without_meeting_it_asks_first(going, qtbot):
    situation = Situation()
    demand = next(each for each in situation.state.rules.events.values() if each.area == "australia")
    events.happen(situation.state, demand, situation.context)
    screen = going(BRITAIN, situation)
    assert "Make Australia a dominion, or −5 VP" in screen.turn_dock.reminders.page.text()
    screen.open_place("australia")
    # £10 more for the marker, £13 less for the units there: (9 × 3 − 20) ÷ 10, and the 5 VP are saved.
    assert order_button(screen, "dominion").order.terms == ("+£3 a turn · +6 VP by 1916",)
    press(qtbot, screen.turn_dock.finish)
    assert not moves_made(screen)
    press(qtbot, buttons_in(screen.turn_dock.warning.widget)[0])
    assert moves_made(screen) == ["done"]


def test_orders_warn_of_the_trouble_that_they_would_start(window, qtbot):
    situation = Situation().bind(FRANCE, BRITAIN, "keep-out", "tunis").mark(AMERICA, "influence", "soudan")
    situation.state.unrest, situation.state.tension, situation.state.resentment = ("tripoli",), 98, 94
    screen = seat_at(
        window, qtbot, situation.fund(FRANCE, 100).run(Phase.MOVEMENT, Phase.WAR).until("go", FRANCE)
    )
    for place, kind, warning in (
        ("soudan", "protectorate", "Gives United States a casus belli"),
        ("tripoli", "protectorate", "war with the Ottoman Empire"),
        ("tunis", "influence", "Breaks your word to Great Britain"),
        ("kwang-si", "influence", "war with China"),
        (FRANCE, "f10", "Starts the Great War. Tension reaches 100: the game ends, with you to blame"),
    ):
        screen.open_place(place)
        assert warning in order_button(screen, kind).accessibleName()
    for place, kind in (("panama", CANAL), ("oceania", MERCHANT)):
        screen.open_place(place)
        assert order_button(screen, kind).isVisible()


def test_the_gauges_open_their_causes_and_the_prompt_is_never_cut_off(going, qtbot):
    situation = Situation().fund(FRANCE, 100).go(FRANCE).play("buy france f10")
    screen = going(FRANCE, situation.play("place france influence kwang-si"))
    for gauge, cause in (
        (screen.tension, "Large fleet built, 3"),
        (screen.resentment, "Great Britain in Hong"),
    ):
        press(qtbot, gauge)
        assert gauge.value and cause in screen.stage.panels["report"].widget.page.text()
    dock = screen.turn_dock
    for tool in dock.tools.values():
        press(qtbot, tool)
        qtbot.waitUntil(lambda: dock.prompt.height() >= dock.prompt.heightForWidth(dock.prompt.width()))
        qtbot.waitUntil(lambda: is_wholly_in_sight(dock.finish))


def test_the_advisor_suggests_and_makes_a_move(going, window, qtbot):
    screen = going(FRANCE)
    window.show_dock("advisor")
    advice = window.game.part(PaxAdvisor).advice
    qtbot.waitUntil(lambda: bool(advice.answer), timeout=30_000)
    best = advice.answer[0]
    qtbot.keyClick(screen.map, Key.Key_A)
    qtbot.waitUntil(lambda: moves_made(screen) == [str(best.move)])
    assert "advisor" in [entry.chosen_by for entry in window.match.journal]
