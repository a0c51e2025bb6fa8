from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel

from hotw_qt.games.history.ui.board.contents import Force, LandContents, MarkerKind, WaterContents
from hotw_qt.games.history.ui.board.counters import Flotilla, LandCounter
from hotw_qt.games.history.ui.board.geography import describe_map
from hotw_qt.games.history.ui.board.icons import unit_icon
from hotw_qt.games.history.ui.board.legend import Legend
from hotw_qt.games.history.ui.board.pieces import BoardPieces
from hotw_qt.storage.rule_sets import standard
from hotw_qt.ui.map.description import Kind
from hotw_qt.ui.map.markers import marker_icon
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.map.stepping import step
from hotw_qt.ui.map.terrain import scenery
from tests.games.history.ui.board.crowded_board import crowded_board


@pytest.fixture(scope="module")
def rule_set():
    return standard("history")


@pytest.fixture
def atlas(qapp, rule_set):
    return AtlasScene(describe_map(rule_set))


def crowded_layout(atlas, width, seed=1):
    BoardPieces(atlas).show(*crowded_board(atlas.terrain.description, seed))
    return atlas.layout_at(width / 4000)


def look(marker):
    return bytes(marker_icon(marker).pixmap(24).toImage().constBits())


def test_the_map_has_every_place_of_the_rules(atlas):
    places = atlas.terrain.places.values()
    counts = [
        sum(place.kind is kind for place in places) for kind in (Kind.LAND, Kind.BARREN, Kind.SEA, Kind.OCEAN)
    ]
    assert counts == [92, 8, 9, 3]
    assert sum(place.resource for place in places) == 16


def test_all_difficult_terrain_is_drawn_in_the_land_that_it_protects(atlas):
    terrain = atlas.terrain
    assert {barrier.kind for barrier in terrain.description.barriers} == {"mountain", "forest", "wall"}
    for barrier in terrain.description.barriers:
        under = {
            terrain.place_at(spot).id
            for spot, _ in scenery.glyphs_along(barrier, terrain.lines, terrain.unit)
        }
        assert under == {barrier.place}, barrier


@pytest.mark.parametrize("width", [700, 960, 1400, 1920, 4000, 10000])
@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_covers_anything_else_on_a_full_board(atlas, width, seed):
    layout = crowded_layout(atlas, width, seed)
    boxes = [*layout.marker_boxes.items(), *layout.label_boxes.items()]
    assert [(a, b) for (a, first), (b, second) in combinations(boxes, 2) if first.intersects(second)] == []


def test_in_a_small_window_counters_are_legible_and_each_is_its_own_target(atlas):
    layout = crowded_layout(atlas, 960)
    assert layout.counter >= 20
    for place, spot in layout.spots.items():
        if place in layout.marker_boxes:
            assert atlas.place_at(spot, layout.scale) == place
            assert (spot - atlas.anchors[place]).manhattanLength() * layout.scale < 0.6 * layout.counter


def test_more_names_appear_with_the_zoom_until_all_do(atlas):
    counts = [len(crowded_layout(atlas, width).label_boxes) for width in (960, 1920, 5000)]
    assert counts[0] < counts[1] <= counts[2] == len(atlas.anchors)


def test_the_arrow_keys_lead_from_anywhere_to_every_place(atlas):
    keys = [QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)]
    leads_to = {place: {step(atlas.anchors, place, key) for key in keys} for place in atlas.anchors}
    for start in atlas.anchors:
        reached, frontier = set(), {start}
        while frontier:
            reached |= frontier
            frontier = set().union(*(leads_to[place] for place in frontier)) - reached
        assert reached == atlas.anchors.keys()


def test_every_kind_of_piece_looks_different(qapp):
    army = Force("red", 1)
    forces = [replace(army, epoch=epoch) for epoch in range(1, 8)]
    forces += [
        replace(army, **change) for change in ({"count": 2}, {"count": 3}, {"minor": True}, {"active": True})
    ]
    lands = [LandContents(force) for force in forces]
    lands += [LandContents(army, defence) for defence in ("fort", "fortress")]
    lands += [LandContents(army, settlement=settlement) for settlement in ("city", "capital")]
    lands += [LandContents(monument=True, monument_colour=colour) for colour in (None, "red", "white")]
    fleets = [Flotilla((force,)) for force in [*forces, replace(army, pirate=True)]]
    looks = [look(marker) for marker in [*map(LandCounter, lands), *fleets]]
    assert len(set(looks)) == len(looks)


def test_an_eighth_epoch_begins_the_styles_again(qapp):
    assert look(Flotilla((Force("red", 8),))) == look(Flotilla((Force("red", 1),)))


def test_each_kind_of_marker_can_be_hidden(atlas):
    pieces, force = BoardPieces(atlas), Force("blue", 3)
    full = LandContents(force, "fort", "capital", True, "blue")
    pieces.show({"crete": full, "libya": LandContents(force)}, {"red-sea": WaterContents((force,))})
    pieces.show_kinds({MarkerKind.CAPITALS, MarkerKind.FORTRESSES})
    assert atlas.markers == {"crete": LandCounter(LandContents(settlement="capital"))}
    pieces.show_kinds(())
    assert atlas.layout_at(0.3).marker_boxes == {}
    pieces.show_kinds(MarkerKind)
    assert atlas.markers.keys() == {"crete", "libya", "red-sea"}


def test_showing_the_same_position_again_redraws_nothing(atlas, qtbot):
    pieces, position = BoardPieces(atlas), crowded_board(atlas.terrain.description)
    pieces.show(*position)
    with qtbot.assertNotEmitted(atlas.pieces_changed):
        pieces.show(*position)


def test_a_variants_area_with_no_colour_gets_one(rule_set):
    plain = replace(rule_set, tables=rule_set.tables | {"area_colours": []})
    assert all(place.tint for place in describe_map(plain).places if place.kind is Kind.LAND)


def test_the_legend_names_the_pieces_and_the_areas(qtbot, rule_set):
    legend = Legend(rule_set)
    qtbot.addWidget(legend)
    assert {"Fortress", "Epoch VII", "Nippon"} <= {label.text() for label in legend.findChildren(QLabel)}
    assert not unit_icon("fleet", "green", 4).isNull()
