import pytest
import shapely
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hotw_qt.editor.changes.outlines import outline_of
from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.changes.split_merge import PlaceEdits
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.editor.operations import MAP_TABLES
from rules_db.rows import RuleSetError
from tests.editor.ui_driver import (
    click,
    click_near,
    click_place,
    faults,
    pick,
    retype,
    row,
    rows,
    tick,
    turn_to,
)


@pytest.fixture
def page(editor):
    shown = turn_to(editor, "Map")
    shown.pane.view.set_zoom(3)
    return shown


def neighbours(editor, land):
    document = editor.document
    return set(document.operations.linked(document.rule_set, MAP_TABLES.borders, land))


def area_of(rule_set, land):
    return outline_of(where(rule_set, "shapes", id=land)[0]).area


def test_a_land_and_its_links_are_edited_by_clicking(editor, page):
    click_place(page.pane, "libya")
    form = page.panels["lands"].form
    retype(form.fields["name"].widget, "Cyrene")
    pick(form.fields["area"].box, "Middle East")
    tick(form.fields["resource"].box)
    assert list(row(editor, "lands", id="libya").values()) == ["libya", "Cyrene", "middle-east", False, True]

    click(page.buttons["Mountains"])
    click_place(page.pane, "nile-delta")
    assert row(editor, "terrain", land="libya", attacked_from="nile-delta")["kind"] == "mountain"
    assert rows(editor, "terrain", land="nile-delta", attacked_from="libya") == []
    click_place(page.pane, "levant")
    assert "no border or strait" in editor.faults.remark.text()

    click(page.buttons["Strait"])
    click_place(page.pane, "crete")
    assert row(editor, "straits", land="libya", neighbour="crete")["water"] == "eastern-mediterranean"

    click(page.buttons["Borders and coasts"])
    for place in ("nile-delta", "nubia", "red-sea"):
        click_place(page.pane, place)
    assert "nubia" in neighbours(editor, "libya") and "nile-delta" not in neighbours(editor, "libya")
    assert rows(editor, "coasts", land="libya", water="red-sea")
    assert rows(editor, "terrain", land="libya", attacked_from="nile-delta") == []
    click_place(page.pane, "nubia", Qt.MouseButton.RightButton)
    assert page.chosen.id == "nubia" and faults(editor) == []
    page.panels["lands"].overrides.resetters["Joined to Cyrene, which it does not touch"].click()
    assert "nubia" not in neighbours(editor, "libya")


def test_a_land_is_split_by_a_line_merged_again_and_its_anchor_moved(editor, page, qtbot):
    land, new = "arabian-peninsula", "south-arabian-peninsula"
    before = neighbours(editor, land)
    click_place(page.pane, land)
    click(page.buttons["Split"])
    click_near(page.pane, land, -40, -25)
    click_near(page.pane, land, 40, -25)
    QTest.keyClick(page.pane.view, Qt.Key.Key_Return)
    assert page.chosen.id == new
    qtbot.waitUntil(lambda: new in page.pane.atlas.anchors)
    assert neighbours(editor, new) == {land} and neighbours(editor, land) == before | {new}

    assert page.tool.title == "Split"
    click(page.buttons["Choose"])
    click_place(page.pane, land)
    click(page.buttons["Merge"])
    click_place(page.pane, new)
    assert neighbours(editor, land) == before and rows(editor, "lands", id=new) == []
    qtbot.waitUntil(lambda: new not in page.pane.atlas.anchors)

    x = row(editor, "shapes", id=land)["anchor_x"]
    click(page.buttons["Anchor"])
    click_near(page.pane, land, 20, 0)
    assert row(editor, "shapes", id=land)["anchor_x"] == pytest.approx(x + 20, abs=2)
    click_near(page.pane, "nubia", 0, 0)
    assert "must stand inside" in editor.faults.remark.text() and faults(editor) == []


@pytest.mark.parametrize(("game", "every"), [("history", 9), ("pax", 23)])
def test_splitting_and_merging_back_loses_no_ground_and_no_border(game, every):
    plugin = GAMES[game].editor()
    operations, tables = plugin.operations(GAMES.checker.schema(game)), plugin.map.tables
    place_edits, standard, split = PlaceEdits(operations, tables), operations.standard, 0
    for land in (each["id"] for each in standard.tables[tables.lands][::every]):
        centre = shapely.centroid(outline_of(where(standard, "shapes", id=land)[0]))
        try:
            halved = place_edits.split(standard, land, (centre.x, centre.y), (centre.x + 10, centre.y + 3))
        except RuleSetError:
            continue
        split, new = split + 1, halved.tables[tables.lands][-1]["id"]
        assert [fault for fault in GAMES.checker.faults(halved) if fault.severity == "error"] == []
        assert area_of(halved, land) + area_of(halved, new) == pytest.approx(
            area_of(standard, land), rel=0.03
        )
        whole = place_edits.merge(halved, land, new)
        assert area_of(whole, land) == pytest.approx(area_of(standard, land), rel=0.03)
        for link in (tables.borders, tables.coasts):
            assert (
                operations.linked(whole, link, land).keys() == operations.linked(standard, link, land).keys()
            )
    assert split >= 4
