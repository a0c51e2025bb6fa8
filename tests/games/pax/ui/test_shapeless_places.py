import pytest

from hotw_qt.core.match import Match
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.pax.definition import DEFINITION
from tests.games.pax.engine.situations import standard_rules
from tests.games.pax.ui.screens import click_place, setup_of, sit_down
from tests.rules_db.edits import with_rows

SHAPELESS = ("russia", "bengal", "north-atlantic")


@pytest.mark.parametrize("rest", ["drawn", "shapeless too"])
def test_areas_and_zones_with_no_shape_are_shown_and_can_be_clicked(window, qtbot, rest):
    shapes = [
        row for row in standard_rules().tables["shapes"] if row["id"] not in SHAPELESS and rest == "drawn"
    ]
    variant = with_rows(standard_rules(), "shapes", shapes)
    assert any("Bengal has no shape" in fault.message for fault in GAMES.checker.faults(variant))
    screen = sit_down(window, qtbot, Match.begin(DEFINITION, variant, setup_of(["great-britain"]), seed=1))
    clicked = []
    screen.map.place_clicked.connect(clicked.append)
    for place in SHAPELESS:
        screen.map.centre_on(place, smooth=False)
        click_place(qtbot, screen, place)
    assert clicked == list(SHAPELESS)
    assert screen.map.atlas.place_of("russia/baltic") == "russia"
    assert set(SHAPELESS) <= screen.map.atlas.markers.keys()
