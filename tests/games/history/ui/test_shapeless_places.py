import pytest

from hotw_qt.core.match import Match
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.storage import rule_sets
from tests.games.history.ui.screens import click_place, last_move, seat_at, staged_match
from tests.rules_db.edits import with_rows

MINOANS = """
players = ["red", "blue"]
epoch = 1
empires = { red = "minoans", blue = "aryans" }
"""


@pytest.mark.parametrize("rest", ["drawn", "shapeless too"])
def test_a_land_and_a_water_with_no_shape_are_shown_and_can_be_clicked(window, qtbot, rest):
    standard, staged = rule_sets.standard("history"), staged_match(MINOANS)
    shapes = [
        row | {"kind": "closed-land"} if row["id"] == "crete" else row
        for row in standard.tables["shapes"]
        if row["id"] != "eastern-mediterranean" and rest == "drawn"
    ]
    variant = GAMES.checker.playable(with_rows(standard, "shapes", shapes))
    match = Match.begin(DEFINITION, variant, staged.setup, seed=1).branch(staged.state, staged.setup)
    screen = seat_at(window, qtbot, match)
    for place, move in (("crete", "start"), ("eastern-mediterranean", "fleet eastern-mediterranean")):
        screen.map.centre_on(place, smooth=False)
        click_place(qtbot, screen, place)
        assert last_move(screen) == move
        assert place in screen.atlas.layout_at(screen.map.transform().m11()).marker_boxes
