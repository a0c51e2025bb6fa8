from collections import Counter
from itertools import permutations, product

import pytest

from hotw_qt.games.pax.engine.game import PaxGame
from hotw_qt.games.pax.engine.markers import placement_refusal
from hotw_qt.games.pax.engine.records import Marker
from hotw_qt.games.pax.engine.terms import BASIC_MARKERS, Phase
from tests.games.pax.engine.foretelling import check_variant
from tests.games.pax.engine.generated_variants import (
    OUTCOMES,
    errors,
    play_generated,
    play_twice,
    quarrelsome,
)
from tests.games.pax.engine.random_play import play_random_game
from tests.games.pax.engine.situations import BRITAIN, FRANCE, Situation, standard_rules, variant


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


def test_the_forecast_and_the_warning_of_a_marker_come_true_in_any_variant():
    tally = sum((check_variant(seed, positions=25) for seed in range(3)), Counter())
    assert min(tally[fact] for fact in ("tension", "anger", "rising")) > 0


@pytest.mark.parametrize("outcome", OUTCOMES)
def test_every_cell_of_the_conflict_table_is_obeyed(outcome):
    rule_set = variant()
    for row in rule_set.tables["marker_conflicts"]:
        row.update(if_established=outcome, if_pending=outcome)
    game = PaxGame(rule_set)
    for (placed, foreign), age in product(permutations(BASIC_MARKERS, 2), ("established", "pending")):
        situation = Situation(game=game).mark("belgium", "", "kongo").station(FRANCE, "kongo", "a1")
        situation.state.set_marker("kongo", Marker(FRANCE, **{age: foreign}))
        is_refused = bool(placement_refusal(situation.state, BRITAIN, placed, "kongo"))
        assert is_refused == (outcome == "forbidden")
        if not is_refused:
            situation.mark(BRITAIN, "", "kongo", "a1", pending=placed).run(Phase.ADJUSTMENT)
            is_lesser = BASIC_MARKERS.index(placed) < BASIC_MARKERS.index(foreign)
            pair = (BRITAIN, FRANCE) if is_lesser else (FRANCE, BRITAIN)
            claims = {"casus-belli": {pair}, "mutual-casus-belli": {pair, pair[::-1]}}
            assert situation.claims() == claims.get(outcome, set())
            assert set(situation.markers("kongo")) == set(pair[outcome == "interest-removed" :])
