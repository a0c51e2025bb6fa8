from functools import cache
from pathlib import Path

import pytest

import make_variants
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.scenarios.reading import read_scenario
from hotw_qt.games.history.scenarios.running import failures
from hotw_qt.storage import rule_sets

FOLDER = Path(__file__).with_name("variant_scenarios")
VARIANTS = sorted(each.name for each in FOLDER.iterdir())


@cache
def rules_of(variant):
    return Rules(rule_sets.open_rules(make_variants.FOLDER / f"{variant}.hotwrules"))


def scenarios_of(variant):
    return {path.stem: read_scenario(path) for path in (FOLDER / variant).rglob("*.toml")}


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_scenario_passes(variant):
    found = {name: failures(scenario, rules_of(variant)) for name, scenario in scenarios_of(variant).items()}
    assert found and not {name: each for name, each in found.items() if each}


def test_each_rule_and_card_of_the_2001_edition_has_one():
    scenarios, cards = scenarios_of("edition-2001"), rules_of("edition-2001").cards
    assert {name.split("-")[0] for name in scenarios} >= {f"e{number}" for number in range(1, 12)}
    assert {card.id for card in cards} <= scenarios.keys()


def test_the_2001_edition_deals_three_greater_cards_and_seven_lesser():
    groups = rules_of("edition-2001").groups
    assert [(group.dealt, len(group.deck)) for group in groups] == [(3, 22), (7, 49)]
