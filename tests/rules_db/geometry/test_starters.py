from dataclasses import replace

import pytest

from hotw_qt.cli.main import main
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from rules_db.history.starter.rule_set import rules_for_map, with_starters
from rules_db.rows import RuleSetError
from tests.games.history.editor.generated_variants import play_with_computers
from tests.rules_db.geometry.maps import INKSCAPE, charted, feature, ring, square


def rules_of(*features):
    return rules_for_map(charted(*features), rule_sets.standard("history"), "Mine")


def grid(count, step=2):
    return [
        square(step * (n % 6), step * (n // 6), name=f"Шумер {'абвгде'[n % 6] * (n // 6 + 1)}")
        for n in range(count)
    ]


@pytest.mark.parametrize("features", [grid(1), grid(2), grid(5, step=4), grid(32)], ids=len)
def test_a_map_of_any_size_has_no_fault_and_is_played_to_the_end(features):
    rules = rules_of(*features).rule_set
    assert GAMES.checker.faults(rules) == []
    assert play_with_computers(rules, 1, ("fair", "random")).is_over


def test_an_island_in_a_pond_is_joined_to_the_shore():
    made = rules_of(
        feature(ring(0, 0, 9, 9), ring(4, 4, 4.3, 4.3), name="Host"), square(4.1, 4.1, 0.1, name="Eyot")
    )
    assert made.rule_set.tables["borders"] == [{"land": "host", "neighbour": "eyot"}]
    assert "Joined by a border, as nothing else led there: Eyot to Host." in made.notes


def test_an_island_close_to_the_coast_gets_a_strait():
    straits = rules_of(square(0, 0, name="Main"), square(2.02, 0, name="Isle")).rule_set.tables["straits"]
    assert [(row["land"], row["neighbour"]) for row in straits] == [("main", "isle")]


def test_starters_replace_the_empires_and_cards_of_any_map_and_keep_its_board():
    standard = rule_sets.standard("history")
    rules = with_starters(standard, standard)
    assert GAMES.checker.faults(rules) == []
    assert all(
        rules.tables[name] == standard.tables[name] for name in ("areas", "borders", "terrain", "shapes")
    )
    assert "Romans" not in {row["name"] for row in rules.tables["empires"]}
    with pytest.raises(RuleSetError, match="no land"):
        with_starters(replace(standard, tables=standard.tables | {"lands": []}), standard)


def test_a_map_that_has_outgrown_its_one_area_is_divided():
    rules = rules_of(*(square(2 * n, 0, area="All") for n in range(12))).rule_set
    assert len(rules.tables["areas"]) == 1
    assert len(with_starters(rules, rule_sets.standard("history")).tables["areas"]) == 3


def test_the_command_writes_a_variant_and_never_overwrites_a_map(tmp_path, capsys):
    assert main(["rules", "map", str(INKSCAPE), str(tmp_path / "isles.hotwrules")]) == 0
    assert "8 lands, 2 areas" in capsys.readouterr().out
    assert GAMES.checker.faults(rule_sets.open_rules(tmp_path / "isles.hotwrules")) == []
    assert main(["rules", "map", str(INKSCAPE), str(tmp_path / "isles.svg")]) == 2
    assert main(["rules", "map", str(tmp_path / "none.svg"), str(tmp_path / "none.hotwrules")]) == 2
    assert not list(tmp_path.glob("none*")) and not (tmp_path / "isles.svg").exists()
