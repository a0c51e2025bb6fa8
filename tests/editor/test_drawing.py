"""The edits of a map's shapes, without the window."""

import random
import re
from itertools import product

import pytest
import shapely

from hotw_qt.editor.changes import strokes
from hotw_qt.editor.changes.drawing import Redrawing
from hotw_qt.editor.changes.following import has_own_anchor, overrides
from hotw_qt.editor.changes.ground import Ground
from hotw_qt.editor.changes.rows import put, where
from hotw_qt.editor.changes.split_merge import PlaceEdits
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.editor.first_values import first_values
from hotw_qt.games.history.editor.operations import MAP_TABLES, STRAITS, TERRAIN, HistoryOperations
from hotw_qt.games.history.editor.part_rows import Spelled
from hotw_qt.games.history.editor.starters import starters
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.ui.board.geography import area_tints
from hotw_qt.storage import rule_sets
from rules_db.rows import RuleSetError


class Board:
    def __init__(self, rules=None):
        self.operations = HistoryOperations(GAMES.checker.schema("history"))
        self.edits = PlaceEdits(self.operations, MAP_TABLES)
        self.rules = rules or starters().blank("Test", 4000, 2400)

    @property
    def ground(self):
        return Ground(self.rules, MAP_TABLES)

    @property
    def redrawing(self):
        return Redrawing(self.operations, MAP_TABLES, self.rules)

    def apply(self, rules):
        self.rules = self.operations.after_edit(self.rules, rules)

    def draw(self, left, top, right, bottom):
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        self.apply(self.redrawing.draw_land(corners, 20, {}))
        return self.rules.tables["lands"][-1]["id"]

    def seats(self):
        return GAMES.checker.find_game("history").load(self.rules).player_counts()

    def linked(self, link, place):
        return set(self.operations.linked(self.rules, link, place))

    def overrides(self):
        ground = self.ground
        return {
            (*sorted((place, each.other)), each.is_joined)
            for place in ground.in_play
            for each in overrides(self.operations, MAP_TABLES, ground, place)
        }

    def assert_whole(self):
        assert [
            fault.message for fault in GAMES.checker.faults(self.rules) if fault.severity == "error"
        ] == []
        ground = self.ground
        assert sum(each.area for each in ground.outlines.values()) == pytest.approx(
            ground.sheet.area, rel=1e-4
        )


@pytest.fixture
def board():
    return Board()


def test_a_land_stops_at_its_neighbour_and_closes_a_narrow_gap(board):
    first = board.draw(500, 500, 1000, 1000)
    over, short = board.draw(900, 500, 1400, 1000), board.draw(500, 1012, 980, 1400)
    assert board.ground.outline(over).bounds == pytest.approx((1000, 500, 1400, 1000), abs=0.5)
    assert board.linked(MAP_TABLES.borders, first) == {over, short}
    assert board.linked(MAP_TABLES.coasts, short) == {"great-ocean"} and board.overrides() == set()
    board.assert_whole()
    with pytest.raises(RuleSetError, match="no water there"):
        board.draw(600, 600, 900, 900)


def test_water_that_is_shut_in_becomes_a_sea_and_a_deleted_land_sinks(board):
    board.draw(500, 500, 1500, 800), board.draw(500, 1400, 1500, 1700), board.draw(500, 700, 800, 1500)
    east = board.draw(1200, 700, 1500, 1500)
    sea = board.rules.tables["waters"][-1]["id"]
    assert board.ground.outline(sea).contains(shapely.Point(1000, 1100))
    assert len(board.linked(MAP_TABLES.shores, sea)) == 4 and not board.linked(MAP_TABLES.water_borders, sea)
    board.apply(board.redrawing.delete_land(east))
    assert board.linked(MAP_TABLES.water_borders, sea) == {"great-ocean"}
    board.assert_whole()
    board.apply(board.edits.merge(board.rules, "great-ocean", sea))
    assert [row["id"] for row in board.rules.tables["waters"]] == ["great-ocean"]


@pytest.mark.parametrize(
    "line",
    [[(700, 100), (750, 700), (700, 2000)], [(300, 300), (1200, 300), (1200, 1200), (300, 1200), (300, 300)]],
)
def test_open_water_is_split_over_an_island_or_by_a_ring(board, line):
    isle = board.draw(500, 500, 1000, 1000)
    board.apply(board.edits.split(board.rules, "great-ocean", *line))
    new = board.rules.tables["waters"][-1]["id"]
    assert board.linked(MAP_TABLES.water_borders, new) == {"great-ocean"}
    assert new in board.linked(MAP_TABLES.coasts, isle) and board.overrides() == set()
    board.assert_whole()


def test_both_sides_follow_a_border_and_overrides_outlast_it(board):
    west, east, isle = (
        board.draw(500, 500, 1000, 1000),
        board.draw(900, 500, 1400, 1000),
        board.draw(2000, 500, 2300, 800),
    )
    for other in (east, isle):
        board.apply(board.operations.toggle(board.rules, MAP_TABLES.borders, west, other))
    board.apply(board.edits.move_anchor(board.rules, west, (650, 650)))
    board.apply(board.redrawing.reshape(west, [(1000, 600), (1200, 750), (1000, 900)]))
    assert board.ground.outline(west).area == pytest.approx(280_000, rel=0.01)
    assert board.ground.outline(east).area == pytest.approx(170_000, rel=0.01)
    assert board.overrides() == {(west, east, False), (west, isle, True)}
    assert [has_own_anchor(where(board.rules, "shapes", id=land)[0]) for land in (west, east)] == [
        True,
        False,
    ]


def test_a_strait_gives_way_to_a_border_and_terrain_goes_with_its_border(board):
    west, east = board.draw(500, 500, 1000, 1000), board.draw(1100, 500, 1600, 1000)
    board.apply(board.operations.toggle(board.rules, STRAITS, west, east))
    board.apply(board.operations.toggle(board.rules, TERRAIN, west, east, kind="forest"))
    board.apply(board.redrawing.reshape(west, [(1000, 700), (1200, 750), (1000, 800)]))
    assert board.linked(MAP_TABLES.borders, west) == board.linked(TERRAIN, west) == {east}
    assert not board.linked(STRAITS, west)
    board.apply(board.redrawing.delete_land(east))
    assert not board.linked(TERRAIN, west)
    board.assert_whole()


def test_starters_follow_the_map_until_one_is_edited(board):
    lands = [board.draw(x, y, x + 420, y + 420) for x in range(400, 2000, 400) for y in range(400, 1600, 400)]
    board.apply(board.operations.set_cell(board.rules, "lands", 0, "name", "Atlantis"))
    assert any("Atlantis" in row["name"] for row in board.rules.tables["empires"])
    assert len(board.rules.tables["areas"]) > 1 and GAMES.checker.faults(board.rules) == []

    board.apply(
        board.operations.set_cell(board.rules, "lands", 0, "area", board.rules.tables["lands"][-1]["area"])
    )
    areas = [row["area"] for row in board.rules.tables["lands"]]
    board.apply(board.edits.split(board.rules, lands[0], (300, 600), (900, 610)))
    assert [row["area"] for row in board.rules.tables["lands"]][:-1] == areas
    assert starters().starters_follow(board.rules)

    board.apply(put(board.rules, "empires", {"id": board.rules.tables["empires"][0]["id"]}, strength=33))
    board.apply(board.operations.add(board.rules, "events", {"name": "Mine"}))
    board.apply(
        board.operations.set_parts(
            board.rules, -1, [Spelled("points", first_values(board.rules, PARTS["points"]))]
        )
    )
    mine = {table: board.rules.tables[table] for table in ("empires", "events")}
    board.apply(board.redrawing.delete_land(board.rules.tables["start_lands"][0]["land"]))
    assert {table: board.rules.tables[table] for table in mine} == mine
    board.apply(starters().with_new_starters(board.rules))
    assert not where(board.rules, "empires", strength=33) and where(board.rules, "events", name="Mine")
    board.assert_whole()


def names(board, table):
    return [row["name"] for row in board.rules.tables[table]]


def rename(board, table, index, name):
    board.apply(board.operations.set_cell(board.rules, table, index, "name", name))


@pytest.fixture
def nine(board):
    for x, y in product(range(400, 1600, 400), repeat=2):
        board.draw(x, y, x + 420, y + 420)
    return board


def test_a_card_of_ones_own_is_carried_along_with_the_starters(nine):
    nine.apply(nine.operations.add(nine.rules, "events", {"name": "Mine"}))
    steps = [Spelled("points", first_values(nine.rules, PARTS["points"]))]
    nine.apply(nine.operations.set_parts(nine.rules, -1, steps))
    assert nine.seats() == range(2, 8) and "room for 2 players" in starters().advice(nine.rules)
    for y in (400, 800, 1200):
        nine.draw(1600, y, 2020, y + 420)
    assert starters().starters_follow(nine.rules) and "room for 3 players" in starters().advice(nine.rules)
    assert where(nine.rules, "events", name="Mine", last_epoch=4) and len(nine.rules.tables["parts"]) == 1
    nine.apply(nine.operations.set_constant(nine.rules, "max_players", 3))
    nine.draw(2000, 400, 2400, 800)
    assert nine.seats() == range(2, 4) and GAMES.checker.faults(nine.rules) == []
    for index in range(len(nine.rules.tables["areas"])):
        rename(nine, "areas", index, f"The Marsh {'ABCD'[index]}")
    assert any(name.startswith("Settlers of the Marsh") for name in names(nine, "events"))
    assert starters().starters_follow(nine.rules)


def test_starters_stop_rather_than_break_a_card_that_names_one(nine):
    (model, *_) = where(nine.rules, "events", effect="minor-empire")
    nine.apply(nine.operations.duplicate(nine.rules, "events", nine.rules.tables["events"].index(model)))
    for index in range(9):
        rename(nine, "lands", index, f"Shire {'ABCDEFGHI'[index]}")
    assert not any("Land" in name for name in names(nine, "empires"))
    nine.assert_whole()


def test_names_that_were_never_typed_follow_their_land_after_the_starters_stop(nine):
    before = nine.rules
    rename(nine, "empires", 0, "Old Land 6")
    assert "now yours" in nine.operations.remark_on(before, nine.rules)
    for typed in (None, "S", "Sunreach"):
        rename(nine, "lands", 5, typed)
    every = names(nine, "empires") + names(nine, "events")
    assert [name for name in every if "Land 6" in name] == ["Old Land 6"]
    assert any(name.endswith(" of Sunreach") for name in every)


def test_new_starters_keep_the_colours_and_differ_in_name_and_strength(nine):
    nine.apply(nine.operations.add(nine.rules, "areas", {"name": "Fen"}))
    nine.apply(nine.operations.set_cell(nine.rules, "lands", 0, "area", "fen"))
    tints = area_tints(nine.rules)
    nine.apply(starters().with_new_starters(nine.rules))
    assert area_tints(nine.rules) == tints and len(set(tints.values())) == 3
    assert all(re.fullmatch(r"\D+ Land \d", name) for name in names(nine, "empires"))
    assert len({row["strength"] for row in nine.rules.tables["empires"]}) > 4


def test_the_standard_map_stays_playable_and_keeps_its_departures_from_its_shapes():
    board, chance = Board(rule_sets.standard("history")), random.Random(1)
    before = board.overrides()
    assert ("atlantic-ocean", "sahara", False) in before
    x, y = board.ground.outline("sahara").bounds[0], chance.uniform(-5, 5)
    edge = board.ground.outline("sahara").boundary
    start, end = (
        edge.interpolate(edge.project(shapely.Point(x, 1100 + y)) + step).coords[0] for step in (0, 40)
    )
    board.apply(board.redrawing.reshape("sahara", strokes.rugged([start, (start[0] - 30, start[1]), end])))
    board.apply(board.redrawing.delete_land(chance.choice(board.rules.tables["start_lands"])["land"]))
    board.apply(board.redrawing.delete_land("gold-coast"))  # which a card names
    with pytest.raises(RuleSetError, match="Sahara is barren"):
        board.edits.merge(board.rules, "sahara", "nile-delta")
    middle = where(board.rules, "shapes", id="black-sea")[0]
    spot = middle["anchor_x"], middle["anchor_y"]
    board.apply(board.edits.split(board.rules, "black-sea", spot, (spot[0] + 1, spot[1] + 9)))
    assert board.overrides() == before
    board.assert_whole()
