import pytest

from hotw_qt.games.pax.definition import DEFINITION
from tests.games.pax.engine.situations import standard_rules, variant


def test_the_standard_rules_have_no_fault():
    assert DEFINITION.check_rules(standard_rules()) == []


@pytest.mark.parametrize(
    ("table", "row", "change", "message"),
    [
        ("constants", 0, None, "die_sides is missing"),
        ("constants", 1, {"value": 0}, "must be from 1 to 20"),
        ("event_rolls", 7, None, "roll 2, 2 is missing from the event rolls"),
        ("unrest_rolls", 0, {"area_id": "france"}, "home country"),
        ("colonial_office", 0, None, "missing from the Colonial Office of Great Britain"),
        ("combat_results", 0, None, "roll 1 is missing from combat table 1 at 1:10"),
        ("powers", 0, {"vp_divisor": None}, "pounds per point"),
        ("powers", 5, {"min_players": 4}, "With 4 players there would be 5 seats"),
        ("powers", 3, {"min_players": 5}, "the same for every power"),
        ("marker_types", 1, {"rank": 1}, "ranks must rise"),
        ("marker_conflicts", 0, None, "no row for a new interest"),
        ("unit_types", 0, {"strength": 2}, "No counter has the strength"),
        ("events", 1, {"amount": None}, "needs its amount"),
        ("tension_changes", 0, None, "declaration is missing"),
        ("award_tests", 0, None, "no row among the award tests"),
        ("turns", 1, {"turn": 1}, "more than one turn 1"),
        ("setup_units", 0, {"coast": "black"}, "one of the coasts"),
        ("setup_units", 0, {"count": 99}, "but has only 15"),
    ],
)
def test_what_would_stop_play_is_an_error(table, row, change, message):
    rule_set = variant()
    if change:
        rule_set.tables[table][row].update(change)
    else:
        del rule_set.tables[table][row]
    assert any(
        message in fault.message and fault.severity == "error" for fault in DEFINITION.check_rules(rule_set)
    )


@pytest.mark.parametrize(
    ("placed", "foreign", "change", "message"),
    [
        ("interest", "possession", {"if_established": "allowed"}, "give way at once"),
        ("interest", "influence", {"if_pending": "casus-belli"}, "differs from the opposite row"),
        ("influence", "influence", {"if_established": "interest-removed"}, "needs a lesser marker"),
        ("dominion", "interest", {"if_established": "allowed", "if_pending": "allowed"}, "never used"),
    ],
)
def test_a_conflict_that_cannot_mean_what_it_says_is_warned_of(placed, foreign, change, message):
    rule_set = variant()
    rows = {(row["placed"], row["foreign_marker"]): row for row in rule_set.tables["marker_conflicts"]}
    rows.setdefault((placed, foreign), {"placed": placed, "foreign_marker": foreign}).update(change)
    rule_set.tables["marker_conflicts"] = list(rows.values())
    (fault,) = DEFINITION.check_rules(rule_set)
    assert message in fault.message and fault.severity == "warning"
