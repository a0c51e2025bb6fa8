import pytest

from tests.games.pax.engine.generated_variants import errors, play_generated, play_twice, quarrelsome
from tests.games.pax.engine.random_play import play_random_game
from tests.games.pax.engine.situations import BRITAIN, standard_rules


@pytest.mark.parametrize("seed", [0, 3])
def test_a_random_game_holds_every_invariant(seed):
    assert play_random_game(standard_rules(), seed).is_over


def test_random_wars_and_congresses_survive_saving_at_every_move():
    matches = [play_random_game(quarrelsome(), seed, thorough_every=1) for seed in (0, 4)]
    happened = {note.kind for match in matches for entry in match.journal for note in entry.notes}
    assert {"war-ended", "congress", "vote", "rising"} <= happened


@pytest.mark.parametrize("seed", range(2))
def test_whatever_the_checker_passes_can_be_played(seed):
    assert [state.decision for state in play_generated(seed)] == [None, None]


def _set(table, **values):
    def edit(tables):
        for row in tables[table]:
            row.update({column: value for column, value in values.items() if row[column] is not None})

    return edit


def _empty(*names):
    return lambda tables: tables.update({name: [] for name in names})


def _no_fleets(tables):
    for name, column in (("unit_types", "id"), ("setup_units", "unit_type_id")):
        tables[name] = [row for row in tables[name] if not row[column].startswith("f")]


def _least_constants(tables):
    least = {"negotiation_rounds": 0, "rising_rounds": 0, "offers_per_round": 0, "die_sides": 6}
    for row in tables["constants"]:
        if not row["name"].startswith("great_war"):
            row["value"] = least.get(row["name"], 1)


def _untold_riches(tables):
    for row in tables["events"]:
        row.update(power_id=BRITAIN, office_multiplier=99.0)
    _set("colonial_office", pounds=999)(tables)
    _set("powers", vp_divisor=0.1)(tables)


EXTREMES = {
    "untold riches": _untold_riches,
    "free markers": _set("marker_types", cost=0, maintenance=0),
    "free units": _set("unit_types", cost=0, maintenance=0),
    "no natives": _set("areas", combat_strength=0),
    "no income": _set("areas", economic_value=0),
    "an empty board": _empty("setup_markers", "setup_units", "setup_merchant_fleets"),
    "no coasts": lambda tables: (_no_fleets(tables), _empty("area_coasts")(tables)),
    "no awards": _empty("victory_points", "award_tests", "award_places", "treaty_points", "roles"),
    "the least constants": _least_constants,
}


@pytest.mark.parametrize("extreme", EXTREMES)
def test_an_extreme_variant_passes_the_checker_and_can_be_played(extreme):
    rule_set = quarrelsome(turns=1)
    rule_set.tables["shapes"] = []
    EXTREMES[extreme](rule_set.tables)
    assert errors(rule_set) == []
    assert [state.decision for state in play_twice(rule_set, 0)] == [None, None]
