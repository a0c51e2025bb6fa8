from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel

from hotw_qt.games.pax.colours import Liveries
from hotw_qt.games.pax.ui.board import icons
from hotw_qt.games.pax.ui.board.contents import Contents, Force, PieceKind, Status
from hotw_qt.games.pax.ui.board.counters import ArmyCounter, Figures, FleetCounter, StatusCounter
from hotw_qt.games.pax.ui.board.legend import Legend
from hotw_qt.games.pax.ui.board.liveries import livery
from hotw_qt.games.pax.ui.board.scene import PaxBoard
from hotw_qt.storage.rule_sets import standard
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.map.pictures import board_image, board_svg
from hotw_qt.ui.map.view import AtlasView
from tests.games.pax.engine.situations import standard_game
from tests.games.pax.ui.board.positions import late_game, opening

WORLD, CLOSE = 0.24, 0.9  # screen pixels to a unit of the map


@pytest.fixture(scope="module")
def rules():
    return standard("pax")


@pytest.fixture
def board(qapp, rules):
    return PaxBoard(rules)


def counters(board, place, scale=WORLD):
    board.layout_at(scale)
    return (
        [counter for row in board.markers[place].rows for counter, _ in row] if place in board.markers else []
    )


def places_along(board):
    points = (board.link.pointAtPercent(step / 200) for step in range(201))
    return [board.terrain.place_at(QPointF(point.x() % 4000, point.y())).id for point in points]


def greys(icon):
    image = icon.pixmap(24, 24).toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(image.constBits())


def differing_pixels(first, second):
    return sum(abs(a - b) > 40 for a, b in zip(greys(first), greys(second), strict=True))


@pytest.mark.parametrize("position", [opening, late_game])
def test_every_stack_can_be_clicked_with_the_whole_world_in_a_small_window(qtbot, board, rules, position):
    board.show(position(rules))
    view, clicked = AtlasView(board), []
    qtbot.addWidget(view)
    view.resize(1000, 600)
    view.show()
    qtbot.waitExposed(view)
    view.sharpen()
    view.place_clicked.connect(clicked.append)
    places = list(board.contents)
    for place in places:
        qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.position_of(place))
    assert clicked == places


def test_every_place_has_a_name_and_answers_a_click_near_its_anchor_when_highlighted(board):
    assert board.anchors.keys() == board.names.keys()
    board.set_highlight(Highlight.LEGAL, [place for place in board.anchors if "/" in place])
    answers = {
        place: board.place_at(anchor + QPointF(3, 3), CLOSE / 2) for place, anchor in board.anchors.items()
    }
    assert answers == {place: place for place in board.anchors}


def test_fleets_lie_off_their_own_coast_where_an_area_has_several(board, rules):
    board.show(opening(rules))
    for berth, sea in {"russia/black": "black-sea", "russia/pacific": "north-china-sea"}.items():
        assert board.terrain.place_at(board.anchors[berth] + QPointF(8, 0)).id == sea
    assert counters(board, "russia/black") == [
        FleetCounter(Force("russia", 10), livery(Liveries(rules.tables), "russia"))
    ]
    assert board.names["russia/black"] == "Russia, Black coast"


def test_fleets_on_an_only_coast_stand_with_the_armies(board, rules):
    board.show(opening(rules))
    assert board.place_of("france/main") == "france"
    assert [counter.force.strength for counter in counters(board, "france")] == [5, 20]


def test_zooming_in_shows_the_smallest_garrisons_and_the_areas_figures(board, rules):
    board.show(opening(rules))
    british = livery(Liveries(rules.tables), "great-britain")
    marker = StatusCounter(Status("great-britain", "possession"), british)
    garrison = ArmyCounter(Force("great-britain", 1), british, initialled=False)
    assert counters(board, "hong-kong") == [marker]
    assert counters(board, "hong-kong", CLOSE) == [marker, garrison, Figures(6, 1)]
    assert counters(board, "hong-kong") == [marker]


def test_an_army_in_another_powers_area_carries_its_initials(board):
    armies = (Force("italy", 3), Force("france", 1))
    board.show({"tunis": Contents((Status("italy", "possession"),), armies)})
    assert [counter.initialled for counter in counters(board, "tunis")[1:]] == [False, True]


def test_only_established_control_colours_an_area(board):
    board.show(
        {
            "tunis": Contents((Status("france", "protectorate", pending="possession"),)),
            "egypt": Contents((Status("france", "influence", pending="protectorate"),)),
        }
    )
    home = board.terrain.palette.fill(board.terrain.places["france"])
    assert {area: tint.name() for area, tint in board.tints.items()} == {"tunis": home.name()}


def test_a_codominion_is_striped_in_each_partners_colour(board):
    board.show({"brasil": Contents((Status("great-britain", "possession"), Status("france", "possession")))})
    board.show_kinds(())
    image, spot = board_image(board, 2000), (board.anchors["brasil"] / 2).toPoint()
    row = [image.pixelColor(spot.x() + step, spot.y() + 40) for step in range(20)]
    assert {pixel.red() > pixel.blue() for pixel in row} == {True, False}


def test_a_map_mode_replaces_the_empires_colours_until_it_ends(board, rules):
    board.show(opening(rules))
    board.show_mode({"egypt": "#00ff00"})
    board.show(late_game(rules))
    assert list(board.tints) == ["egypt"]
    board.show_mode(None)
    assert "canada" in board.tints


def test_the_empires_colours_darken_at_night(board, rules):
    board.show(opening(rules))
    by_day = board.tints["canada"].lightness()
    board.set_dark(True)
    assert board.tints["canada"].lightness() < by_day


def test_showing_a_position_redraws_only_the_ground_that_changed(board, rules):
    board.show(opening(rules))
    redrawn, rearranged = [], []
    board.ground_changed.connect(redrawn.append)
    board.pieces_changed.connect(lambda: rearranged.append(True))
    board.show(opening(rules))
    assert (redrawn, rearranged) == ([], [])
    board.show(opening(rules) | {"tunis": Contents((Status("france", "possession"),))})
    assert redrawn == [board.terrain.lines.paths["tunis"].boundingRect()]


def test_hidden_kinds_leave_the_map(board, rules):
    board.show(opening(rules))
    board.show_kinds({PieceKind.STAKES})
    assert sorted(board.markers) == ["kongo", "marocco"]


def test_a_link_by_the_cape_goes_round_africa(board):
    spaces = ["bengal", "indian-ocean", "cape-of-good-hope", "south-atlantic", "north-atlantic", "france"]
    board.show_link("france", spaces)
    along = places_along(board)
    assert [place for place in dict.fromkeys(along) if place in spaces] == spaces
    assert sum(place in spaces for place in along) > 0.95 * len(along)
    board.show_link()
    assert board.link.isEmpty()


def test_a_link_across_the_pacific_leaves_one_edge_and_comes_in_at_the_other(board):
    board.show_link("united-states", ["philippines", "north-pacific", "united-states"])
    assert board.link.currentPosition() == board.anchors["united-states"] + QPointF(4000, 0)
    assert places_along(board).count("north-pacific") > 120


def test_suez_and_the_canal_are_the_only_connectors(board):
    crossed = {
        board.terrain.place_at((QPointF(*each.start) + QPointF(*each.end)) / 2).id: each.needs_canal
        for each in board.connectors
    }
    assert (crossed, len(board.connectors)) == ({"egypt": False, "panama": True}, 2)


def test_a_variant_with_a_new_border_power_and_marker_and_a_lost_shape_is_drawn(qapp, rules):
    tables = rules.tables | {
        "area_borders": [*rules.tables["area_borders"], {"area_a": "aden", "area_b": "quwait"}],
        "shapes": [row for row in rules.tables["shapes"] if row["id"] != "baltic-sea"],
    }
    board = PaxBoard(replace(rules, tables=tables))
    board.show(opening(rules) | {"aden": Contents((Status("sweden", "mandate"),))})
    board.show_link("sweden", ["aden", "baltic-sea"])
    assert len(board.connectors) == 3
    assert [counter.force.strength for counter in counters(board, "russia")] == [40, 1]
    assert board_svg(board, 600).startswith(b"<?xml")


def test_powers_can_be_told_apart_without_colour(qapp, rules):
    powers = [row["id"] for row in rules.tables["powers"]]
    assert len({Liveries(rules.tables).initials(power) for power in powers}) == len(powers)
    drawn = {power: icons.power_icon(standard_game().rules, power) for power in powers}
    for first, second in combinations(powers, 2):
        assert differing_pixels(drawn[first], drawn[second]) >= 12, (first, second)


def test_kinds_of_marker_can_be_told_apart_without_colour(qapp, rules):
    kinds = [row["id"] for row in rules.tables["marker_types"]]
    drawn = [
        icons.status_icon(standard_game().rules, "japan", kind, pending=pending)
        for kind in kinds
        for pending in (False, True)
    ]
    assert min(differing_pixels(*pair) for pair in combinations(drawn, 2)) >= 12


def test_the_legend_names_every_power_and_marker(qtbot, rules):
    legend = Legend(rules)
    qtbot.addWidget(legend)
    texts = {label.text() for label in legend.findChildren(QLabel)}
    assert texts >= {row["name"] for row in rules.tables["powers"]} | {"Interest", "Dominion", "Unrest"}
