import re

import pytest

from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.ui.encyclopedia_entries import entries
from hotw_qt.games.history.ui.features.encyclopedia.facts import game_facts
from hotw_qt.storage import rule_sets
from hotw_qt.ui.theme.emblems import emblem_names


@pytest.fixture(scope="module")
def standard():
    return rule_sets.standard("history")


def test_all_56_empires_have_a_full_entry(standard):
    written = entries(standard).values()
    lands = {row["id"] for row in standard.tables["lands"]}
    assert len(written) == len({entry.emblem for entry in written}) == 56
    for entry in written:
        assert 100 <= len(entry.history.split()) <= 200, entry.name
        assert 40 <= len(entry.leader_history.split()) <= 100, entry.name
        assert len(re.findall(r"[.?!](?: |$)", entry.summary)) == 2, entry.name
        assert re.fullmatch(r"From \d+|(c\. |AD |c\. AD )?\d+( BC)?–(AD )?\d+( BC)?", entry.dates), entry.name
        assert entry.leader
        assert entry.emblem in emblem_names()
        assert entry.extent and set(entry.extent) <= lands, entry.name


def test_an_extent_includes_the_start_land_unless_the_game_departs_from_history(standard):
    written = entries(standard)
    astray = {
        row["empire"]
        for row in standard.tables["start_lands"]
        if row["land"] not in written[row["empire"]].extent
    }
    assert astray == {"fujiwara"}  # who never ruled Hokkaido


@pytest.mark.parametrize(
    ("query", "empire"),
    [("TANG", "tang"), ("t'ang", "tang"), ("cortes", "incas-aztecs"), (" xiongnu  modu ", "hsiung-nu")],
)
def test_a_search_ignores_case_accents_and_punctuation(standard, query, empire):
    assert entries(standard)[empire].mentions(query)
    assert not entries(standard)["egypt"].mentions(query)


def test_the_game_facts_come_from_the_rules(standard):
    rules = Rules(standard)
    facts = {empire.id: dict(game_facts(rules, empire)) for empire in rules.empires}
    assert facts["vikings"]["Plays in"] == "Epoch V, turn 2 of 7"
    assert facts["vikings"]["Starts in"] == "Scandinavia, with no capital"
    assert "one army in North America" in facts["vikings"]["Limited to"]
    assert "Caribbean Sea" in facts["britain"]["Navigates"]
    assert facts["hittites"] == {
        "Plays in": "Epoch I, as a minor empire, by a card",
        "Strength": "3",
        "Starts in": "Eastern Anatolia, with a capital",
        "Navigates": "No waters",
    }
