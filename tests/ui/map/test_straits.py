import pytest
from shapely import box

from hotw_qt.ui.map.description import Kind, MapDescription, Place
from hotw_qt.ui.map.terrain.linework import linework
from hotw_qt.ui.map.terrain.straits import strait_line

CAPE = box(500, 100, 600, 200)
SHAPES = {
    "west": (Kind.LAND, box(0, 0, 500, 1000) | CAPE),
    "east": (Kind.LAND, box(800, 0, 1300, 1000)),
    "north": (Kind.SEA, box(500, 0, 800, 500) - CAPE),
    "south": (Kind.SEA, box(500, 500, 800, 1000)),
}


@pytest.mark.parametrize("water", ["north", "south"])
def test_a_strait_is_drawn_over_the_water_that_it_names(qapp, water):
    world = MapDescription(tuple(Place(id_, kind, shape.wkt) for id_, (kind, shape) in SHAPES.items()))
    lines = linework(world)
    assert lines.paths[water].contains(strait_line(world, lines, "west", "east", water).center())
