"""The shipped map agrees with the borders and coasts in the tables."""

from itertools import combinations

import pytest
import shapely

from hotw_qt.storage.rule_sets import standard

# Land lies between these seas, so the board joins them with a dotted line.
CONNECTORS = {
    frozenset({"indian-ocean", "mediterranean"}): "the Suez Canal crosses Egypt",
    frozenset({"caribbean", "south-pacific"}): "the canal has yet to be dug",
}
VISIBLE_BORDER = 8  # units of the board; only straits are narrower


@pytest.fixture(scope="module")
def tables():
    return standard("pax").tables


@pytest.fixture(scope="module")
def places(tables):
    return {row["id"]: shapely.from_wkt(row["outline"]) for row in tables["shapes"] if row["radius"]}


@pytest.fixture(scope="module")
def touching(places):
    """The length of each border on the map. Places that meet only at a corner do not touch."""
    edges = {place: shape.boundary for place, shape in places.items()}
    shapely.prepare(list(edges.values()))
    return {
        frozenset({a, b}): length
        for a, b in combinations(edges, 2)
        if edges[a].intersects(edges[b]) and (length := (edges[a] & edges[b]).length)
    }


def pairs(rows, first, second):
    return {frozenset({row[first], row[second]}) for row in rows}


@pytest.fixture(scope="module")
def listed(tables):
    return (
        pairs(tables["area_borders"], "area_a", "area_b")
        | pairs(tables["area_coasts"], "area_id", "sea_zone_id")
        | pairs(tables["sea_borders"], "sea_a", "sea_b")
    )


def test_every_area_home_and_sea_zone_has_a_shape_of_its_kind(tables):
    kinds = {row["id"]: row["kind"] for row in tables["shapes"] if row["kind"] in ("land", "water")}
    lands = {row["id"]: "land" for row in tables["areas"]}
    assert kinds == lands | {row["id"]: "water" for row in tables["sea_zones"]}
    assert (len(lands), len(kinds)) == (104 + 12, 104 + 12 + 14)


def test_every_listed_pair_touches_or_is_a_connector(listed, touching):
    assert listed - touching.keys() == CONNECTORS.keys()


def test_no_unlisted_pair_touches_but_home_countries_which_nobody_may_enter(tables, listed, touching):
    homes = {row["id"] for row in tables["powers"]}
    assert [pair for pair in touching if pair not in listed and not pair <= homes] == []


def test_every_border_and_coast_is_long_enough_to_see(tables, listed, touching):
    straits = pairs(tables["sea_borders"], "sea_a", "sea_b")
    assert [pair for pair in listed - straits if touching[pair] < VISIBLE_BORDER] == []


def test_the_shapes_fill_the_board_without_overlapping(tables):
    shapes = [shapely.from_wkt(row["outline"]) for row in tables["shapes"] if row["kind"] != "river"]
    assert shapely.is_valid(shapes).all()
    assert tuple(shapely.total_bounds(shapes)) == (0, 0, 4000, 2200)
    assert shapely.area(shapes).sum() == pytest.approx(4000 * 2200, abs=1)


def test_each_anchor_has_its_free_radius_and_room_for_a_click(tables, places):
    for row in (row for row in tables["shapes"] if row["id"] in places):
        room = shapely.Point(row["anchor_x"], row["anchor_y"]).buffer(row["radius"] - 0.3)
        assert places[row["id"]].contains(room), row["id"]
        assert row["radius"] >= 8, row["id"]
