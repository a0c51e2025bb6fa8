"""The epoch track, the area race, the hand and the map's marks."""

import itertools
import json
import random
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QApplication

import tests
from hotw_qt.games.history.engine import scoring
from hotw_qt.games.history.engine.masks import mask_of, members
from hotw_qt.games.history.ui.cards.hand import EXPIRED, LAST_CHANCE
from hotw_qt.games.history.ui.facts.career import career
from hotw_qt.games.history.ui.race.standings import need
from hotw_qt.games.history.ui.recap.march import march
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.settings import Setting
from tests.games.history.ui.screens import click_place, held, last_move, press, seat_at, staged_match
from tests.games.history.ui.test_digest import played
from tests.ui.layout_audit import faults_of
from tests.ui.people import new_match
from tests.ui.windows import match_of

Key = Qt.Key
ASSYRIA = """
players = ["red", "blue", "green"]
epoch = 2
empires = { red = "assyria", blue = "persia", green = "scythians" }
past = { red = ["sumeria"], blue = ["babylonia"], green = ["egypt"] }
[hands]
red = ["leader", "famine", "japan", "hittites", "phoenicia", "treachery", "earthquake", "allies", "plague"]
[lands]
zagros = "babylonia 2 fort capital monument"
lower-tigris = "sumeria 1"
nile-delta = "egypt 1"
libya = "egypt 1"
nubia = "egypt 1"
"""


@pytest.fixture
def screen(window, qtbot):
    match = staged_match(ASSYRIA)
    match.state.givers = [0, 1, 2]  # each kept their own draw, so it is a secret
    for empire in match.state.empires[1:]:
        match.state.owner[empire] = -1
    shown = seat_at(window, qtbot, match.branch(match.state, match.setup))
    qtbot.waitUntil(window.isActiveWindow)
    return shown


def start(screen):
    screen.session.submit(screen.session.view.game.parse("start"))


def point_at(tile):
    QApplication.sendEvent(tile, QEvent(QEvent.Type.Enter))


def row_of(screen, name):
    return next(tile for tile in screen.race.rows.tiles if tile.facts.name == name)


def keys(qtbot, *pressed):
    for key in pressed:
        qtbot.keyClick(QApplication.focusWidget(), key)


def test_the_track_says_who_played_what_and_what_may_still_come(screen, qtbot):
    assert [tile.facts.remark for tile in screen.track.tiles] == ["playing"] + ["may come"] * 6
    start(screen)
    screen.proceed.trigger()
    screen.proceed.trigger()
    stops, points = [tile.facts for tile in screen.track.tiles], screen.session.view.state.banked[0]
    assert (stops[0].player, stops[0].remark, stops[0].strength) == ("red", f"scored {points}", 8)
    playing = [stop.progress for stop in stops].index("playing")
    assert stops[playing].name == "Scythians" and {stop.progress for stop in stops[1:playing]} == {"absent"}
    assert not any(stop.player for stop in stops[playing + 1 :]), "Blue's empire is a secret"


def test_pointing_at_an_empire_lights_its_start_land_and_its_reach(screen):
    point_at(persia := next(tile for tile in screen.track.tiles if tile.facts.name == "Persia"))
    lit = screen.map.spotlight.lit
    assert lit["persian-plateau"] == 1 > lit["levant"] > 0 and "brazil" not in lit
    assert ("persian-plateau", "Persia") in {(badge.place, badge.text) for badge in screen.atlas.badges}
    QApplication.sendEvent(persia, QEvent(QEvent.Type.Leave))
    assert not screen.map.spotlight.lit


def test_the_race_has_a_row_for_each_area_with_values_shares_and_what_is_needed(screen):
    rows = [tile.facts for tile in screen.race.rows.tiles]
    assert len(rows) == 13 and [row.now for row in rows] == sorted((row.now for row in rows), reverse=True)
    africa, china = row_of(screen, "North Africa").facts, row_of(screen, "China").facts
    assert africa.shares == ((0, "none"), (0, "none"), (3, "domination")) and africa.need[:3] == (
        1,
        "presence",
        2,
    )
    assert (china.now, china.next) == (2, 3)
    point_at(row_of(screen, "Nippon"))
    assert screen.map.spotlight.lit.keys() == {"hokkaido", "honshu", "korean-peninsula"}
    assert {(each.name, each.value) for each in screen.atlas.plaques} == {
        (row.name, str(row.now)) for row in rows
    }
    assert len(screen.map.arrangement().plaque_boxes) == 13


def test_pointing_at_a_build_previews_the_change(screen):
    start(screen)
    screen.map.move_cursor("levant")
    row = row_of(screen, "Middle East").facts
    assert (row.shares[0], row.changing, row.gain) == ((3, "domination"), {0}, 3)
    screen.map.move_cursor("brazil")
    assert row_of(screen, "Middle East").facts.shares[0] == (2, "presence")


def test_what_is_needed_is_the_fewest_lands_that_would_do():
    state, chooser = staged_match(ASSYRIA).state, random.Random(1)
    area = state.rules.board.areas.index["india"]
    lands = state.rules.board.area_lands[area]
    for _ in range(60):
        holders = {land: chooser.choice([0, 0, 1, 1, 1, 2, None]) for land in members(lands)}
        state.held = [
            mask_of(land for land, holder in holders.items() if holder == each) for each in range(3)
        ]
        state.occupied = sum(state.held)

        def standing(taken):
            held = [state.held[0] | taken, state.held[1] & ~taken, state.held[2] & ~taken]
            return scoring.standing(held, 0, lands, state.rules)

        others = members(lands & ~state.held[0])
        tries = (mask_of(some) for count in range(1, 10) for some in itertools.combinations(others, count))
        fewest = next(taken for taken in tries if standing(taken) != standing(0))
        assert need(state, area, 0)[:2] == (fewest.bit_count(), standing(fewest))


def test_a_score_is_shown_as_banked_and_still_to_bank(screen):
    start(screen)
    mine = screen.scoreboard.tiles[0].facts
    assert (mine.facts.banked, mine.facts.to_bank) == (0, scoring.holdings(screen.session.view.state, 0))
    assert [tile.facts.place for tile in screen.scoreboard.tiles] == [2, 1, 3]
    screen.proceed.trigger()
    screen.proceed.trigger()
    assert screen.scoreboard.tiles[0].facts.facts[2:4] == (mine.facts.to_bank, None)


def test_every_card_is_in_sight_and_says_if_its_time_is_near_or_past(screen):
    assert not faults_of(screen.stage.window()) and len(screen.hand.tiles) == 9
    assert all(
        tile.visibleRegion().boundingRect() == tile.rect() and tile.width() > 90 for tile in screen.hand.tiles
    )
    ribbons = {tile.facts.card.id: tile.facts.ribbon for tile in screen.hand.tiles if tile.facts.ribbon}
    assert ribbons == {"phoenicia": LAST_CHANCE, "hittites": EXPIRED, "japan": "Epoch VII"}


def test_one_key_reaches_the_hand_and_the_focus_enlarges_a_card(screen, qtbot):
    keys(qtbot, Key.Key_C)
    first = QApplication.focusWidget().facts
    assert first.is_playable and screen.hand.enlarged.card is first.card and screen.hand.enlarged.isVisible()
    keys(qtbot, Key.Key_Right)
    assert screen.hand.enlarged.card is not first.card
    keys(qtbot, Key.Key_Escape)
    assert screen.map.hasFocus() and screen.hand.enlarged is None


def test_a_whole_turn_is_played_by_keyboard_and_leaves_no_card_on_the_map(screen, qtbot):
    control = Qt.KeyboardModifier.ControlModifier
    keys(qtbot, Key.Key_C)
    while QApplication.focusWidget().facts.card.id != "earthquake":
        keys(qtbot, Key.Key_Right)
    keys(qtbot, Key.Key_Return, Key.Key_PageDown, Key.Key_Return)
    assert last_move(screen) == "pick zagros"
    for _ in range(2):
        qtbot.keyClick(screen.map, Key.Key_E, control)
    while screen.play.open_moves():
        keys(qtbot, Key.Key_PageDown, Key.Key_Return)
    assert screen.map.card.isVisible()
    while screen.session.can_act:
        qtbot.keyClick(screen.map, Key.Key_E, control) if screen.proceed.isEnabled() else None
        keys(qtbot, Key.Key_PageDown, Key.Key_Return) if screen.play.open_moves() else None
    assert match_of(screen.session).state.finished & 1 and not screen.map.card.isVisible()


def test_a_few_presses_of_tab_go_round_the_whole_screen(screen, qtbot):
    stops = []
    while not stops or not screen.map.hasFocus():
        keys(qtbot, Key.Key_Tab)
        stops.append(QApplication.focusWidget())
    assert len(stops) <= 12 and screen.hand.tiles[0] in stops and screen.decision.proceed in stops
    assert all(stop.window().rect().contains(stop.mapTo(stop.window(), QPoint())) for stop in stops)


def test_targets_show_their_stakes_and_cancel_takes_the_card_back(screen, qtbot):
    press(qtbot, held(screen, "earthquake"))
    assert [(badge.place, badge.text) for badge in screen.atlas.badges] == [("zagros", "−2")]
    assert screen.decision.played.widget.card.id == "earthquake"
    press(qtbot, screen.decision.cancel)
    assert last_move(screen) is None and held(screen, "earthquake").facts.is_playable
    press(qtbot, held(screen, "plague"))
    assert ("zagros", "†1.0") in [(badge.place, badge.text) for badge in screen.atlas.badges]
    keys(qtbot, Key.Key_Escape)
    assert last_move(screen) is None and screen.decision.cancel.isHidden()


def test_an_enemys_land_looks_like_one_under_treachery(screen, qtbot):
    start(screen)
    press(qtbot, held(screen, "treachery"))
    assert screen.atlas.highlights[Highlight.ATTACK] == {"zagros"}


@pytest.mark.parametrize("dark", [False, True])
def test_a_highlight_leaves_a_place_its_colour(screen, dark):
    view, atlas = screen.map, screen.atlas
    atlas.set_dark(dark)
    atlas.marks_open_places = False
    view.take_in(["east-africa", "north-european-plain"])  # a zoom at which no outline crosses a patch

    def colours(style):
        atlas.clear_highlights()
        atlas.set_highlight(style, places) if style else None
        view.sharpen()
        image = view.grab().toImage()
        patches = [
            image.copy(*(view.position_of(place) + QPoint(-20, 14)).toTuple(), 14, 10) for place in places
        ]
        return [
            each.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0)
            for each in patches
        ]

    places = ["mongolia", "arabian-peninsula", "bay-of-bengal"]
    for plain, lit in zip(colours(None), colours(Highlight.LEGAL), strict=True):
        assert abs(plain.hue() - lit.hue()) < 12 and abs(plain.lightness() - lit.lightness()) < 25


def test_a_rivals_card_is_shown_whole_and_arrows_show_the_march(screen, qtbot):
    start(screen)
    press(qtbot, held(screen, "leader"))
    for place in ("levant", "palestine"):
        click_place(qtbot, screen, place)
    assert not screen.atlas.arrows, "one's own turn needs none"
    screen.show_view(seen := match_of(screen.session).view(1))
    assert [(arrow.start, arrow.end) for arrow in march(seen)] == [
        ("upper-tigris", "levant"),
        ("levant", "palestine"),
    ]
    assert list(screen.atlas.arrows) == march(seen) and screen.decision.played.widget.card.id == "leader"


def test_the_map_frames_the_known_world_until_it_is_moved_by_hand(screen):
    view = screen.map
    assert view.zoom > 1.1 and view.visible_rect().contains(screen.atlas.anchors["yellow-river"])
    view.fit_world()
    before = view.position_of("levant")
    view.pan_by(QPoint(120, 60))
    assert view.position_of("levant") == before - QPoint(120, 60) and view.zoom == pytest.approx(1)
    start(screen)
    assert view.position_of("levant") == before - QPoint(120, 60)


def test_the_ending_shows_each_players_empires_and_plays_the_maps_history(window, qtbot):
    window.start(match := played(5, 3))
    closing = window.stage.panels["closing"].widget
    chapters = [tile.facts for tile in closing.career.tiles]
    assert (
        len(chapters) == 7
        and sum(each.points for each in chapters) + sum(match.state.pre_eminence[0]) == match.state.banked[0]
    )
    other = next(tile for tile in closing.standings.tiles if tile.facts.standing.seat == 2)
    press(qtbot, other)
    assert [tile.facts for tile in closing.career.tiles] == career(
        match.view(None), 2, window.game_screen.emblems
    )
    closing.views.setCurrentIndex(1)
    lapse = closing.views.currentWidget()
    qtbot.waitUntil(lambda: lapse.frame >= 2)
    lapse.frame = len(lapse.marks) - 1
    assert len(lapse.holders()) == match.state.occupied.bit_count()


@pytest.mark.parametrize("game", ["history", "pax"])
def test_a_layout_of_release_1_0_hides_no_new_part(window, game):
    kept = json.loads((Path(tests.__path__[0]) / "formats/release-1.0/settings.json").read_bytes())
    Setting(f"layout.{game}", "").set(kept["values"][f"layout.{game}"])
    window.start(new_match("hccc", game=game))
    docks = window.docking.docks
    assert (
        not faults_of(window) and docks["decision"].in_sight and docks[window.game_screen.main_dock].in_sight
    )
    assert docks["log"].isFloating() and docks["log"].isVisible()
