from dataclasses import replace

import pytest
from PySide6.QtCore import QLineF, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QNativeGestureEvent, QPalette, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from hotw_qt.ui.map.jump_map import JumpMap
from hotw_qt.ui.map.palette import Highlight
from tests.ui.map.small_world import WORLD, Block

LEFT, RIGHT, Key = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.Key


def heard(signal):
    values = []
    signal.connect(lambda value, *_: values.append(value))
    return values


def turn_wheel(view, position, notches, phase=Qt.ScrollPhase.NoScrollPhase):
    buttons, modifiers = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    turn = QPoint(0, 120 * notches)
    event = QWheelEvent(position, position, QPoint(), turn, buttons, modifiers, phase, False)
    QApplication.sendEvent(view.viewport(), event)


def off_centre(view, point):
    return QLineF(view.visible_rect().center(), point).length()


def test_it_opens_with_the_whole_world_in_view_and_keeps_it_when_resized(view, qtbot):
    assert view.visible_rect().contains(view.atlas.terrain.bounds)
    view.resize(500, 600)
    qtbot.waitUntil(lambda: view.viewport().width() == 500)
    assert view.visible_rect().contains(view.atlas.terrain.bounds)
    assert view.zoom == pytest.approx(1)


@pytest.mark.parametrize("zoom", [1, 1.7])
def test_a_click_names_the_place_under_it(view, qtbot, zoom):
    view.set_zoom(zoom)
    clicks, menus = heard(view.place_clicked), heard(view.place_right_clicked)
    for place in ("west", "sea", "desert"):
        qtbot.mouseClick(view.viewport(), LEFT, pos=view.position_of(place))
    qtbot.mouseClick(view.viewport(), RIGHT, pos=view.position_of("east"))
    assert (clicks, menus) == (["west", "sea", "desert"], ["east"])


def test_a_counter_that_overhangs_its_island_counts_as_the_island(view):
    overhang = view.position_of("islet") + QPoint(17, 0)
    assert view.place_under(overhang) == "sea"
    view.atlas.set_markers({"islet": Block()})
    assert view.place_under(overhang) == "islet"


def test_a_near_miss_of_a_tiny_island_hits_it(view):
    assert view.place_under(view.position_of("islet") + QPoint(8, 0)) == "islet"


def test_the_wheel_zooms_about_the_pointer(view):
    pointer = QPointF(600, 300)
    before = view.plane_point(pointer)
    for _ in range(6):
        turn_wheel(view, pointer, 1)
    assert view.zoom == pytest.approx(1.25**6)
    assert QLineF(view.viewportTransform().map(before), pointer).length() < 4
    turn_wheel(view, pointer, -20)
    assert view.zoom == pytest.approx(1)


def test_a_pinch_zooms_and_two_fingers_scroll(view):
    at, device = QPointF(480, 280), QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(Qt.NativeGestureType.ZoomNativeGesture, device, 2, at, at, at, 1.0, QPointF())
    QApplication.sendEvent(view.viewport(), pinch)
    top = view.visible_rect().top()
    turn_wheel(view, at, -1, Qt.ScrollPhase.ScrollUpdate)
    assert view.zoom == pytest.approx(2)
    assert view.visible_rect().top() > top


def test_a_drag_pans_and_is_no_click(view, qtbot):
    view.set_zoom(3)
    clicks, held = heard(view.place_clicked), view.plane_point(QPointF(400, 300))
    qtbot.mousePress(view.viewport(), LEFT, pos=QPoint(400, 300))
    qtbot.mouseMove(view.viewport(), QPoint(500, 340))
    qtbot.mouseRelease(view.viewport(), LEFT, pos=QPoint(500, 340))
    assert QLineF(view.plane_point(QPointF(500, 340)), held).length() < 1
    assert clicks == []


def test_a_double_click_glides_to_the_centre(view, qtbot):
    view.set_zoom(3)
    qtbot.mouseDClick(view.viewport(), LEFT, pos=view.position_of("east"))
    qtbot.waitUntil(lambda: off_centre(view, QPointF(2300, 900)) < 5)


def test_a_double_click_where_a_move_can_be_made_is_a_click(view, qtbot):
    view.atlas.set_highlight(Highlight.LEGAL, ["east"])
    clicks = heard(view.place_clicked)
    qtbot.mouseDClick(view.viewport(), LEFT, pos=view.position_of("east"))
    qtbot.mouseRelease(view.viewport(), LEFT, pos=view.position_of("east"))
    assert clicks == ["east"]


def test_the_hover_card_shows_the_games_text_as_plain_text(view, qtbot):
    view.describe = lambda place: f"<b>{place}\n3 armies"
    hovered = heard(view.place_hovered)
    qtbot.mouseMove(view.viewport(), view.position_of("desert"))
    qtbot.waitUntil(lambda: hovered[-1:] == ["desert"])
    assert (view.card.heading.text(), view.card.body.text()) == ("<b>desert", "3 armies")
    assert view.card.heading.textFormat() == Qt.TextFormat.PlainText
    assert view.card.isVisible()
    assert view.rect().contains(view.card.geometry())


def test_the_keyboard_moves_chooses_and_is_read_out(view, qtbot):
    view.describe = lambda place: f"This is {place}"
    clicks, menus = heard(view.place_clicked), heard(view.place_right_clicked)
    view.move_cursor("west")
    for key in (Key.Key_Right, Key.Key_Return, Key.Key_Right, Key.Key_Menu, Key.Key_Plus):
        qtbot.keyClick(view, key)
    assert (clicks, menus) == (["middle"], ["east"])
    assert view.accessibleDescription() == "This is east"
    assert view.zoom == pytest.approx(1.5)
    assert view.card.isVisible()


def test_page_down_goes_round_the_places_where_a_move_can_be_made(view, qtbot):
    view.atlas.set_highlight(Highlight.LEGAL, ["west"])
    view.atlas.set_highlight(Highlight.ATTACK, ["east"])
    visited = heard(view.place_hovered)
    for _ in range(3):
        qtbot.keyClick(view, Key.Key_PageDown)
    assert visited == ["west", "east", "west"]


def test_the_cursor_brings_its_place_into_view(view):
    view.set_zoom(8)
    view.move_cursor("desert")
    assert view.visible_rect().contains(QPointF(2900, 900))


def test_a_place_removed_by_an_edit_is_forgotten(view, qtbot):
    view.atlas.set_markers({"west": Block()})
    view.atlas.set_highlight(Highlight.SELECTED, ["west"])
    view.move_cursor("west")
    view.pulse("west")
    view.atlas.set_description(replace(WORLD, places=WORLD.places[1:]))
    view.sharpen()
    view.grab()
    assert view.cursor_place is None
    assert view.place_under(view.mapFromScene(1100, 900)) is None


def test_a_dark_window_gets_the_night_atlas(view):
    day = view.grab().toImage().pixelColor(100, 100)
    view.setPalette(QPalette(QColor("#202020")))
    view.sharpen()
    assert view.grab().toImage().pixelColor(100, 100).lightness() < 70 < day.lightness()


def test_the_jump_map_moves_the_view(view, qtbot):
    jump = JumpMap(view)
    qtbot.addWidget(jump)
    jump.resize(400, 220)
    jump.show()
    before = jump.grab().toImage()
    qtbot.mouseClick(jump, LEFT, pos=QPoint(290, 90))
    assert off_centre(view, QPointF(2900, 900)) < 10
    assert jump.grab().toImage() != before
