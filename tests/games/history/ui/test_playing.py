import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from hotw_qt.core.match import Match
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.engine.notes import Fought
from hotw_qt.games.history.ui.board.contents import MarkerKind
from hotw_qt.games.history.ui.map_modes import MAP_MODES
from hotw_qt.games.history.ui.preferences import AUTO_RETREAT, COMBAT_SUMMARY
from hotw_qt.storage import rule_sets
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.pointing import buttons_in
from tests.games.history.ui.screens import (
    click_place,
    held,
    last_move,
    press,
    seat_at,
    setup_of,
    staged_match,
)
from tests.ui.windows import match_of

ASSYRIA = """
players = ["red", "blue"]
epoch = 2
options = ["fortresses"]
empires = { red = "assyria", blue = "persia" }
past = { red = ["sumeria"], blue = ["babylonia"] }
hands = { red = ["leader", "famine", "japan"] }
lands = { zagros = "babylonia 2 fort capital", lower-tigris = "sumeria 1" }
"""


@pytest.fixture
def screen(window, qtbot):
    return seat_at(window, qtbot, staged_match(ASSYRIA))


@pytest.fixture
def building(screen, qtbot):
    click_place(qtbot, screen, "upper-tigris")
    return screen


def words_in(widget):
    return [label.text() for label in widget.findChildren(QLabel) if not label.isHidden()]


def test_clicking_the_start_land_starts_the_empire_and_lights_the_legal_places(building):
    assert last_move(building) == "start"
    assert building.atlas.highlights[Highlight.ATTACK] == {"zagros"}
    assert building.atlas.highlights[Highlight.LEGAL] == {
        "upper-tigris",
        "levant",
        "middle-tigris",
        "eastern-anatolia",
    }
    assert building.decision.card.subtitle.text() == "7 strength left, of 8"


def test_a_plain_click_builds_an_army_and_then_a_fort_once_the_land_is_full(building, qtbot):
    for _ in range(3):
        click_place(qtbot, building, "upper-tigris")
    made = [entry.move for entry in match_of(building.session).journal[-3:]]
    assert made == ["army upper-tigris", "army upper-tigris", "fort upper-tigris"]


def test_a_chosen_unit_is_built_once(building, qtbot):
    press(qtbot, building.decision.units["fortress"])
    assert building.atlas.highlights[Highlight.LEGAL] == {"upper-tigris"}
    click_place(qtbot, building, "upper-tigris")
    assert last_move(building) == "fortress upper-tigris"
    assert not building.decision.units["fortress"].isChecked()


def test_an_illegal_click_says_why(building, qtbot):
    click_place(qtbot, building, "syrian-desert")
    assert building.stage.toasts[-1].text == "Syrian Desert is barren: no army can enter it."
    assert last_move(building) == "start"


def test_a_right_click_offers_each_build(building, qtbot):
    click_place(qtbot, building, "upper-tigris", Qt.MouseButton.RightButton)
    menu = building.map.findChildren(QMenu)[-1]
    offered = {action.text(): action for action in menu.actions()}
    offered["Build a fort in Upper Tigris"].trigger()
    menu.close()
    assert last_move(building) == "fort upper-tigris"


def test_hovering_shows_the_exact_odds_and_the_points_at_stake(building):
    text = building.map.describe("zagros")
    assert "7% to win" in text
    assert "two dice for mountains, +1 for the fort" in text
    assert "+4 for you, −5 for Blue" in text


def test_pointing_at_a_land_gives_the_value_of_its_area_now_and_later(building):
    building.map.move_cursor("levant")
    [row] = [tile.facts for tile in building.race.rows.tiles if tile.facts.is_under_pointer]
    assert "In Middle East, worth 3" in building.map.describe("levant")
    assert "worth 3, then 3, 3, 2, 2, 1" in row.in_full and "Ada: two lands, presence" in row.in_full


@pytest.mark.parametrize("wanted", [True, False])
def test_the_dice_are_optional_and_go_in_the_news_line(building, qtbot, wanted):
    COMBAT_SUMMARY.set(wanted)
    click_place(qtbot, building, "zagros")
    shown = [
        [each.roll for each in news.picture.throws[-2:]] for news in building.stage.toasts if news.picture
    ]
    assert shown == [list(building.session.view.journal[-1].last(Fought).rolls[-1])] * wanted
    assert not building.stage.panels


def test_ending_with_strength_unspent_warns_once(building, qtbot):
    press(qtbot, building.decision.proceed)
    assert building.decision.warning.widget.text == "7 strength is unspent."
    assert last_move(building) == "start"
    press(qtbot, buttons_in(building.decision.warning)[0])
    assert last_move(building) == "end"
    assert {"Middle East: presence, 3", "Capitals, 2"} <= set(
        building.stage.panels["score"].widget.page.text().split("\n")
    )


def test_starting_warns_of_a_card_about_to_expire(window, qtbot):
    screen = seat_at(window, qtbot, staged_match(ASSYRIA.replace('"japan"', '"phoenicia"')))
    press(qtbot, screen.decision.proceed)
    assert screen.decision.warning.widget.text == "This is the last chance to play Phoenicia."


def test_each_card_can_be_played_or_says_why_not(screen):
    assert held(screen, "famine").facts.is_playable
    assert held(screen, "leader").facts.status == "It is played after the empire starts."
    assert held(screen, "japan").facts.status == "Keep it for Epoch VII."


def test_an_area_is_picked_by_clicking_any_of_its_lands(screen, qtbot):
    press(qtbot, held(screen, "famine"))
    assert screen.decision.prompt.text().startswith("Famine: Pick an area")
    click_place(qtbot, screen, "palestine")
    assert last_move(screen) == "pick middle-east"
    assert screen.decision.in_force.text() == "Famine has been played. Cards played: 1\u00a0of\u00a02."


def test_a_played_bonus_shows_as_in_force_and_improves_the_odds(building, qtbot):
    press(qtbot, held(building, "leader"))
    assert building.decision.in_force.text() == "Leader is in force. Cards played: 1\u00a0of\u00a02."
    assert "Attack: three dice" in building.map.describe("zagros")


def test_a_new_ocean_fleet_offers_each_enemy_or_none(window, qtbot):
    match = staged_match("""
        players = ["red", "blue"]
        epoch = 6
        empires = { red = "portugal", blue = "mughals" }
        past = { blue = ["vikings"] }
        lands = { scandinavia = "vikings 1" }
        waters = { atlantic-ocean = "vikings 2" }
    """)
    screen = seat_at(window, qtbot, match)
    press(qtbot, screen.decision.proceed)
    assert screen.decision.units["fleet"].owed == 1
    click_place(qtbot, screen, "atlantic-ocean")
    engage, hold = buttons_in(screen.decision.choices)
    qtbot.waitUntil(lambda: "…" not in engage.text())
    assert engage.text() == "Engage Blue (69%)"
    press(qtbot, hold)
    assert last_move(screen) == "hold"


def test_auto_retreat_picks_for_a_person_who_asks_for_it(window, qtbot):
    AUTO_RETREAT.set(True)
    position = ASSYRIA.replace(
        "lower-tigris =", 'upper-tigris = "sumeria 1", levant = "sumeria 1 city", middle-tigris ='
    )
    screen = seat_at(window, qtbot, staged_match(position))
    screen.session.pacing.set_paused(False)
    press(qtbot, screen.decision.proceed)
    qtbot.waitUntil(lambda: last_move(screen) == "pick levant")


def test_the_draft_remembers_what_one_passed_and_to_whom(window, qtbot):
    match = staged_match('players = ["red", "blue", "green"]\nepoch = 2')
    screen = seat_at(window, qtbot, match)
    drawn, buttons = screen.decision.card.name.text(), screen.decision.choices.widget.buttons
    press(qtbot, next(button for move, button in buttons.items() if move.target == "green"))
    assert screen.decision.choices.widget is None
    assert [tile.facts.facts.footnote for tile in screen.scoreboard.tiles] == ["No empire yet"] * 2 + [drawn]
    assert [(tile.facts.name, tile.facts.player) for tile in screen.track.tiles if tile.facts.player] == [
        (drawn, "green")
    ]


def test_finding_an_empire_shows_it_and_its_start_land(screen, qtbot):
    qtbot.keyClicks(screen.controls.menu.finder, "mongols")
    qtbot.keyClick(screen.controls.menu.finder, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: "empire" in screen.stage.panels)
    sheet = screen.stage.panels["empire"].widget
    assert sheet.card.name.text() == "Mongols" and screen.atlas.highlights[Highlight.SELECTED] == {"mongolia"}
    press(qtbot, sheet.next)
    assert sheet.card.name.text() == "Ming Dynasty" and screen.decision.card.name.text() == "Assyria"
    if popup := QApplication.activePopupWidget():
        popup.close()


def test_markers_can_be_filtered_or_hidden(screen):
    screen.controls.menu.filters[MarkerKind.FORTS].trigger()
    assert screen.pieces.shown_kinds == set(MarkerKind) - {MarkerKind.FORTS}
    screen.controls.menu.hide_markers.trigger()
    assert not screen.pieces.shown_kinds


def test_map_modes_tell_owners_leaders_and_coming_empires_apart(screen):
    view = screen.session.view
    owners = MAP_MODES["owner"].colouring(view).tints
    assert len({owners[land].name() for land in ("zagros", "lower-tigris", "levant")}) == 3
    leaders = MAP_MODES["leader"].colouring(view).tints
    assert leaders["zagros"] == leaders["brazil"], "a tie has no leader"
    coming = {badge.text for badge in MAP_MODES["coming"].colouring(view).badges}
    assert {"Persia 15", "Romans 25"} <= coming and "Assyria 8" not in coming


def test_land_information_names_terrain_and_future_empires(screen):
    screen.show_information("zagros")
    text = "\n".join(words_in(screen.stage.panels["information"]))
    assert "from Middle Tigris (mountain)" in text and "Sassanids (III)" in text


def test_every_note_of_a_game_has_words(screen):
    match = Match.begin(
        DEFINITION, rule_sets.standard("history"), setup_of(("red", "blue", "green", "white")), 2
    )
    chance = match.chance.__class__(9)
    while not match.is_over:
        match.play(match.to_act, chance.draw(match.game.candidates(match.state)))
    view = match.view(0)
    assert all(len(screen.messages(entry, view)) == len(entry.notes) for entry in view.journal)
