import json

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from hotw_qt.editor import library
from hotw_qt.editor.map import tracing
from hotw_qt.editor.map.new_map import NewMapQuestion
from rules_db.rows import RuleSetError
from tests.editor.ui_driver import answer, choose_file, click, dialog_of, faults, retype, rows, tick, turn_to

LEFT, Key = Qt.MouseButton.LeftButton, Qt.Key


@pytest.fixture
def begin(windows, qtbot):
    def begin_(source, path=None):
        shelf = windows.show_library("history")
        click(shelf.buttons["New map…"])
        question = dialog_of(qtbot, shelf, NewMapQuestion)
        retype(question.name, "Isles")
        tick(getattr(question, source))
        click(question.buttons["Create"])
        if path:
            choose_file(qtbot, shelf, path)
        return shelf

    return begin_


def page_of(windows, qtbot):
    qtbot.waitUntil(lambda: bool(windows.editors) and windows.editors[0].isVisible())
    return windows.editors[0], windows.editors[0].pages.built["map"]


def drag(view, *points):
    positions = [view.mapFromScene(QPointF(*point)) for point in points]
    QTest.mousePress(view.viewport(), LEFT, pos=positions[0])
    for position in positions[1:]:
        QTest.mouseMove(view.viewport(), position)
    QTest.mouseRelease(view.viewport(), LEFT, pos=positions[-1])


def press(widget, *keys):
    for key in keys:
        QTest.keyClick(widget, key)


def test_lands_are_drawn_by_hand_and_by_keyboard_and_can_be_played_at_once(windows, begin, qtbot):
    begin("blank")
    editor, page = page_of(windows, qtbot)
    qtbot.waitUntil(editor.isActiveWindow)
    view = page.pane.view
    tick(page.rugged)
    drag(view, (500, 500), (1300, 500), (1300, 1300), (500, 1300), (500, 520))
    QTest.keyClicks(editor.focusWidget(), "Avalon")
    click(page.panels["lands"].grouper)
    answer(qtbot, editor, "Add", typing="Albion")
    assert rows(editor, "lands", name="Avalon", area="albion")

    view.setFocus()
    press(view, Key.Key_Space, *[Key.Key_Right] * 6, Key.Key_Space, Key.Key_Escape)
    assert page.tool.title == "Draw a land" and not page.tool.is_busy
    press(
        view,
        Key.Key_Space,
        *[Key.Key_Down] * 6,
        Key.Key_Space,
        *[Key.Key_Left] * 6,
        Key.Key_Space,
        Key.Key_Return,
    )
    assert len(rows(editor, "lands", area="albion")) == 2
    faults(editor)
    assert editor.play_button.isEnabled()

    page.chosen.choose("land-1")
    click(page.buttons["Move points"])
    drag(view, (1300, 900), (1500, 900), (1600, 900))
    assert page.chosen.ground.outline("land-1").bounds[2] == pytest.approx(1600, abs=10)
    editor.document.undo()
    assert page.chosen.ground.outline("land-1").bounds[2] == pytest.approx(1300, abs=10)
    press(view, Key.Key_Delete)
    qtbot.waitUntil(lambda: page.pane.atlas.anchors.keys() == {"land-2", "great-ocean"})


def test_split_stays_in_hand_and_a_channel_becomes_a_sea(windows, begin, qtbot):
    begin("blank")
    editor, page = page_of(windows, qtbot)
    view, remark = page.pane.view, editor.faults.remark
    for x in (500, 2200):
        drag(view, (x, 500), (x + 1200, 500), (x + 1200, 1700), (x, 1700), (x, 520))
    click(page.buttons["Split"])
    drag(view, (3000, 400), (3000, 1000), (3000, 1800))
    drag(view, (2100, 1000), (2600, 1000), (3100, 1000))  # across the part that is not chosen
    assert len(rows(editor, "lands")) == 4 and page.chosen.ground.outline("land-2").area < 600_000
    assert "room for 2 players" in page.starters.note.text()
    page.pane.look_at(["land-1"])
    assert view.zoom < 1.01

    page.chosen.choose("great-ocean")
    drag(view, (1500, 700), (2000, 700), (2400, 700))
    assert "For a channel" in remark.text()
    drag(view, (2400, 1500), (2000, 1500), (1500, 1500))
    assert not remark.text()
    press(view, Key.Key_Return)
    assert rows(editor, "waters", name="Sea 2", kind="sea") and "Type its name" in remark.text()
    retype(page.panels["waters"].form.fields["name"].widget, "The Sound")
    assert not remark.text()

    editor.document.set_cell("empires", 0, "strength", 9)
    qtbot.waitUntil(lambda: "now yours" in remark.text() and "are yours" in page.starters.note.text())


def test_a_picture_is_still_there_to_trace_after_renaming_and_reopening(windows, begin, qtbot, tmp_path):
    picture = QImage(300, 600, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.darkGreen)
    picture.save(str(tmp_path / "sketch.png"))
    begin("picture", tmp_path / "sketch.png")
    editor, page = page_of(windows, qtbot)
    assert page.chosen.ground.sheet.bounds == (0, 0, 2000, 4000)
    editor.close()
    path = library.rename(library.variants("history")[-1], "Other isles")
    view = (page := turn_to(windows.open_file(path), "Map")).pane.view
    page.tracing.opacity.setValue(100)
    assert view.grab().toImage().pixelColor(view.mapFromScene(500, 3000)).green() == pytest.approx(128, abs=4)
    click(page.tracing.remover)
    assert tracing.kept_for(path).isNull()


@pytest.mark.parametrize("contents", [b"", b"<svg xmlns='http://www.w3.org/2000/svg'/>"])
def test_a_file_that_is_no_picture_is_refused_by_name(qapp, tmp_path, contents):
    (tmp_path / "map.png").write_bytes(contents)
    with pytest.raises(RuleSetError, match=r"map\.png cannot be read as"):
        tracing.read_picture(tmp_path / "map.png")


def test_a_file_of_shapes_opens_with_its_notes_and_a_bad_one_is_refused(windows, begin, qtbot, tmp_path):
    def square(x):
        ring = [[x, 40], [x + 5, 40], [x + 5, 45], [x, 45], [x, 40]]
        return {"type": "Feature", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [ring]}}

    (path := tmp_path / "world.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": []}))
    shelf = begin("shapes", path)
    qtbot.waitUntil(lambda: "Close" in dialog_of(qtbot, shelf).buttons)
    assert "world.geojson has no shapes" in answer(qtbot, shelf, "Close")[0]

    path.write_text(json.dumps({"type": "FeatureCollection", "features": [square(x) for x in (0, 5, 10)]}))
    begin("shapes", path)
    editor, page = page_of(windows, qtbot)
    assert any("having no name" in line for line in answer(qtbot, editor, "Close"))
    assert (
        len(rows(editor, "lands")) == 3
        and "follow the map" in page.starters.note.text()
        and not editor.document.errors
    )
