"""A warning hangs on the choice that causes it, and names its cause."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hotw_qt.games.pax.engine.moves import DONE, NO, YES, Declare
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.ui.decision_panel import answer_label
from hotw_qt.games.pax.ui.place_text import contents_lines
from hotw_qt.games.pax.ui.war.stakes import war_badges
from hotw_qt.games.pax.ui.war.summary import last_war_s_end, war_summary
from hotw_qt.ui.features.advisor.suggestions import SuggestionCard
from hotw_qt.ui.map.annotations import Badge, tags_size
from hotw_qt.ui.pointing import buttons_in
from tests.games.pax.engine.situations import AMERICA, BRITAIN, FRANCE, GERMANY, Situation
from tests.games.pax.ui.screens import (
    click_place,
    is_wholly_in_sight,
    moves_made,
    order_button,
    press,
    seat_at,
    texts_in,
)
from tests.games.pax.ui.test_war_warnings import BLOCKADE, at_war, panel_of


def on_the_brink():
    """Germany, with a weak navy and armies overseas, may attack France, which Britain must defend."""
    table = Situation().mark(GERMANY, "protectorate", "kamerun", "a10", "a3")
    table.sail(GERMANY, "north-atlantic", "south-atlantic").bind(BRITAIN, FRANCE)
    return table.quarrel(GERMANY, FRANCE).run(Phase.WAR).until("declare", GERMANY)


def blockaded():
    return at_war(BLOCKADE).clear(GERMANY, GERMANY).until("manoeuvre", GERMANY)


def against_spain():
    table = Situation().mark("spain", "protectorate", "tunis").station(AMERICA, AMERICA, "a3")
    table.sail(AMERICA, "north-atlantic").quarrel(AMERICA, "spain").run(Phase.WAR).until("declare", AMERICA)
    return table.play("declare spain", dice=[6, 1]).until("manoeuvre", AMERICA)


def forcing_a_marker_down(tension):
    table = Situation().mark(GERMANY, "", "kenya", "a3", pending="protectorate")
    table.mark(FRANCE, "influence", "kenya").fund(BRITAIN, 9).state.tension = tension
    table.run(Phase.ADJUSTMENT, Phase.WAR).until("offer", BRITAIN)
    return table.play("propose pay great-britain germany 4")


@pytest.mark.parametrize("tension", [30, 90])
def test_blame_that_comes_with_every_answer_is_no_warning(qtbot, tension):
    text = texts_in(panel_of(forcing_a_marker_down(tension), qtbot))
    assert "blame +1" in text and "Great War" not in text


def test_a_great_war_that_no_answer_averts_is_told_once(qtbot):
    panel = panel_of(forcing_a_marker_down(99), qtbot)
    assert set(panel.buttons) == {YES, NO} and texts_in(panel).count("Great War") == 1


def test_a_declaration_gives_its_dangers_with_their_conditions_and_is_confirmed(window, qtbot):
    screen = seat_at(window, qtbot, on_the_brink())
    panel, warning = screen.decisions.panel, screen.turn_dock.warning
    text = texts_in(panel)
    assert "if Great Britain keeps its word and fights. That puts 4 European powers in one war" in text
    assert "If they blockade North Atlantic, your strength 13 in Kamerun could surrender" in text
    qtbot.waitUntil(lambda: is_wholly_in_sight(panel.standing) and panel.standing.height() > 20)
    press(qtbot, panel.buttons[Declare(FRANCE)])
    qtbot.waitUntil(lambda: is_wholly_in_sight(warning.widget))
    press(qtbot, buttons_in(warning.widget)[1])
    assert not moves_made(screen)
    press(qtbot, panel.buttons[Declare(FRANCE)])
    press(qtbot, buttons_in(warning.widget)[0])
    assert moves_made(screen) == ["declare france"]


def test_an_order_that_ends_the_game_is_confirmed(window, qtbot):
    table = Situation().fund(FRANCE, 99).go(FRANCE)
    table.state.tension = 99
    screen = seat_at(window, qtbot, table)
    screen.open_place(FRANCE)
    press(qtbot, order_button(screen, "f10"))
    assert not moves_made(screen) and "Starts the Great War" in screen.turn_dock.warning.widget.text
    press(qtbot, buttons_in(screen.turn_dock.warning.widget)[0])
    assert moves_made(screen)[0].startswith("buy france f10")


def test_cut_off_armies_are_told_when_they_surrender_and_what_would_save_them(window, qtbot):
    screen = seat_at(window, qtbot, blockaded())
    assert (
        "Cut off in Kamerun: your armies surrender after this go's attacks, unless you clear North Atlantic"
    ) in screen.turn_dock.reminders.page.text()
    assert "No garrison" not in screen.turn_dock.reminders.page.text()
    assert [badge.text for badge in war_badges(screen.play.state, GERMANY)] == ["cut off"] * 2
    assert "surrender after their side's attacks this round" in screen.map.describe("kamerun")


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ("tunis", "your side has no fleet or merchant fleet out in Mediterranean"),
        ("cuba", "an enemy fleet must first be driven from the coast of Cuba"),
        ("spain", "an enemy's home country cannot be entered"),
        ("kenya", "neither side in this war controls Kenya"),
        ("caribbean", "armies must stop on land"),
    ],
)
def test_a_barred_move_names_its_obstacle(place, reason):
    assert against_spain().refusal(f"move united-states a3 united-states {place}").endswith(f": {reason}.")


def test_a_minor_s_lost_income_is_counted_and_the_last_round_offers_no_more_fighting(window, qtbot):
    table = Situation().station(AMERICA, AMERICA, "a3").clear("spain", "porto-rico")
    seat_at(window, qtbot, table.quarrel(AMERICA, "spain").run(Phase.WAR).until("declare", AMERICA))
    match, labels = window.match, []
    seat, wanted = match.to_act, ["declare spain", "move united-states a3 united-states porto-rico"]
    while last_war_s_end(match.view(seat)) is None:
        if match.state.decision.kind == "peace":
            labels.append(answer_label(match.state, DONE))
        legal = (each for each in map(match.game.parse, [*wanted, "done", "no"]))
        match.play(match.to_act, next(each for each in legal if not match.game.check(match.state, each)))
    assert labels == ["Fight on"] * 3 + ["Let the war end"]
    view = match.view(seat)
    assert "Gross income, +£25, −£25" in war_summary(view, last_war_s_end(view))[1].text()


def test_a_marker_s_card_gives_the_casus_belli_that_it_earns_and_what_its_force_costs(window, qtbot):
    table = Situation().fund(GERMANY, 99).mark(FRANCE, "", "marocco", "a10", pending="protectorate")
    table.mark("spain", "influence", "marocco").sail(GERMANY, "north-atlantic", "mediterranean")
    screen = seat_at(window, qtbot, table.run(Phase.MOVEMENT, Phase.WAR).until("go", GERMANY))
    screen.open_place("marocco")
    assert "Gives you a casus belli against France" in texts_in(order_button(screen, "influence"))
    screen.open_place("egypt")
    card = texts_in(order_button(screen, "protectorate"))
    assert "+£21 once spare armies leave" in card and "to win the battle, losing up to 5" in card


def test_a_click_that_promises_a_marker_places_it(window, qtbot):
    table = Situation().fund(GERMANY, 99).sail(GERMANY, "north-atlantic", "south-atlantic")
    screen = seat_at(window, qtbot, table.run(Phase.MOVEMENT, Phase.WAR).until("go", GERMANY))
    press(qtbot, screen.turn_dock.tools["protectorate"])
    click_place(qtbot, screen, "kongo")
    assert any("protectorate kongo" in move for move in moves_made(screen))
    press(qtbot, screen.turn_dock.switch)
    press(qtbot, screen.turn_dock.tools["merchant"])
    assert screen.turn_dock.prompt.text() == "Austria-Hungary has no merchant fleet that can sail now."


def test_many_claims_on_one_area_share_a_line():
    table = Situation()
    for power in (BRITAIN, FRANCE, GERMANY):
        table.mark(power, "", "kenya", "a3", pending="protectorate")
    lines = contents_lines(table.run(Phase.ADJUSTMENT, Phase.NEGOTIATION).state, "kenya", GERMANY)
    assert "Disputed by France, Germany and Great Britain: see Affairs" in lines


def test_the_advisor_calls_a_pass_what_its_button_does(window, qtbot):
    seat_at(window, qtbot, on_the_brink())
    dock = next(each for each in window.findChildren(QWidget) if each.objectName() == "advisor")
    dock.show()
    dock.raise_()
    qtbot.waitUntil(lambda: bool(window.findChildren(SuggestionCard)))
    assert "Keep the peace" in [card.suggestion.title for card in window.findChildren(SuggestionCard)]


def test_the_advisors_key_asks_before_it_ends_the_game(window, qtbot):
    table = Situation(turn=8).fund(FRANCE, 99).go(FRANCE)
    table.state.tension, table.state.points[FRANCE, "treasury"] = 99, 900
    screen = seat_at(window, qtbot, table)
    qtbot.keyClick(screen.map, Qt.Key.Key_A)
    qtbot.waitUntil(lambda: screen.turn_dock.warning.widget is not None)
    assert not moves_made(screen) and "Great War" in screen.turn_dock.warning.widget.text


def test_the_tags_of_neighbours_keep_clear_of_each_other(window, qtbot):
    layout = seat_at(window, qtbot, on_the_brink()).map.arrangement()
    sizes = {area: tags_size([Badge(area, "no army")], layout.counter) for area in ("algiers", "tunis")}
    first, second = (
        box.translated(layout.spots[area] * layout.scale) for area, box in layout.tag_boxes(sizes).items()
    )
    assert not first.intersects(second)
