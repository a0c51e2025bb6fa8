from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QColor

from hotw_qt.bench.frame_timing import measure_frames
from hotw_qt.ui.map.annotations import Arrow, Badge
from hotw_qt.ui.map.description import Kind, MapDescription, Place
from hotw_qt.ui.map.markers import spread
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.map.pictures import board_image, board_svg, small_map
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.map.terrain import linework, survey
from tests.ui.map.small_world import WORLD, Block


def picture(view):
    view.sharpen()
    return view.grab().toImage()


def test_after_a_zoom_it_sharpens_by_itself(view, qtbot):
    view.set_zoom(4)
    assert not view.is_sharp()
    qtbot.waitUntil(view.is_sharp)


def test_the_tile_cache_is_bounded(view):
    sizes = []
    for zoom in range(2, 10):
        view.set_zoom(zoom)
        view.sharpen()
        sizes.append(len(view.tiles))
    assert sizes[-1] == sizes[-2] <= 40


def test_each_highlight_looks_different_and_leaves_no_trace(view):
    pictures = [picture(view)]
    for style in Highlight:
        view.atlas.set_highlight(style, ["middle", "islet", "nowhere"])
        assert picture(view) not in pictures
        pictures.append(picture(view))
        view.atlas.clear_highlights()
        assert picture(view) == pictures[0]


def test_a_highlighted_water_does_not_outline_the_lands_on_its_coast(view):
    inland = QRect(view.mapFromScene(900, 1100), view.mapFromScene(1300, 1194))
    before = picture(view)
    view.atlas.set_highlight(Highlight.SELECTED, ["sea"])
    assert picture(view) != before
    assert picture(view).copy(inland) == before.copy(inland)


def test_a_tint_recolours_only_its_place(view):
    west, east = (view.position_of(place) + QPoint(0, 30) for place in ("west", "east"))
    before = picture(view)
    view.atlas.set_tints({"west": "#0000ff"})
    after = picture(view)
    assert after.pixelColor(west).blue() > after.pixelColor(west).red() + 80
    assert after.pixelColor(east) == before.pixelColor(east)


def test_badges_and_arrows_are_drawn_and_unknown_places_ignored(view):
    plain = picture(view)
    view.atlas.set_badges([Badge("nowhere", "1")])
    view.atlas.set_arrows([Arrow("west", "nowhere"), Arrow("west", "west")])
    assert picture(view) == plain
    view.atlas.set_badges([Badge("east", "74%")])
    badged = picture(view)
    view.atlas.set_arrows([Arrow("west", "east", dashed=True)])
    assert plain != badged != picture(view)


def test_a_pulse_passes(view, qtbot):
    plain = picture(view)
    view.pulse("east")
    assert picture(view) != plain
    qtbot.wait(700)
    qtbot.waitUntil(lambda: picture(view) == plain)


def test_markers_on_one_spot_are_spread_apart():
    boxes = spread({name: QRectF(100, 100, 20, 20) for name in "abc"}, QRectF(0, 0, 500, 500))
    assert not any(boxes[first].intersects(boxes[second]) for first, second in ("ab", "bc", "ac"))


def test_the_board_is_drawn_with_no_window(qapp):
    atlas = AtlasScene(WORLD)
    atlas.set_markers({"middle": Block()})
    image = board_image(atlas, 1011)
    assert image.pixelColor(430, 230) == QColor("#ff00ff")
    drawing = ElementTree.fromstring(board_svg(atlas, 1011))
    assert len(drawing.findall(".//{*}path")) > 100
    assert any(element.get("fill") == "#ff00ff" for element in drawing.iter())


def test_a_close_up_is_centred_on_its_tinted_places(qapp):
    image = small_map(WORLD, QSize(200, 100), {"east": "#ff0000"}, ratio=2, close_up=True)
    assert image.size() == QSize(400, 200)
    assert image.pixelColor(200, 100) == QColor("#ff0000")


@pytest.mark.parametrize(
    "outline",
    [
        "nonsense",
        "POLYGON EMPTY",
        "POINT (1 1)",
        "POLYGON ((0 0, 90 90, 90 0, 0 90, 0 0))",
        "POLYGON ((0 0, 1e12 0, 0 1e12, 0 0))",
        "POLYGON ((0 0, inf 0, 0 9, 0 0))",
    ],
)
@pytest.mark.parametrize("others", [(), WORLD.places], ids=["alone", "among others"])
def test_a_faulty_outline_in_a_variant_is_no_crash(qapp, outline, others):
    odd = Place("odd", Kind.LAND, outline, "Odd", (1e30, float("nan")))
    assert board_image(AtlasScene(replace(WORLD, places=(*others, odd))), 200).width() == 200


def test_lands_that_share_no_vertices_still_share_a_border(qapp):
    places = (
        Place("long", Kind.LAND, "POLYGON ((0 0, 4000 0, 4000 1000, 0 333.33, 0 0))"),
        Place("short", Kind.LAND, "POLYGON ((1000 500.1, 2000 666.7, 2000 2000, 1000 2000, 1000 500.1))"),
    )
    (border,) = linework.linework(MapDescription(places)).border("short", "long")
    assert border.boundingRect().width() == pytest.approx(1000, abs=3)


def test_a_survey_is_kept_and_made_again_if_damaged(qapp, home, monkeypatch):
    monkeypatch.setattr(survey, "survey", survey.survey.__wrapped__)
    linework._linework.cache_clear()
    bounds = linework.linework(WORLD).bounds
    (kept,) = home.rglob("*.survey")
    whole = kept.read_bytes()
    kept.write_bytes(whole[:900] + b"damage" + whole[906:])
    linework._linework.cache_clear()
    assert linework.linework(WORLD).bounds == bounds
    assert kept.read_bytes() == whole


def test_timing_the_frames_leaves_the_view_sharp(view):
    view.resize(400, 240)
    times = measure_frames(view)
    assert view.is_sharp()
    assert times.sharp >= view.ZOOM_PAUSE_MS
