import pytest

import make_variants
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.pax.editor.plugin import PaxOperations
from hotw_qt.storage import rule_sets


@pytest.mark.parametrize("stem", make_variants.PAX_RECIPES)
def test_each_is_offered_and_is_what_its_recipe_makes(stem):
    path = make_variants.PAX_FOLDER / f"{stem}.hotwrules"
    variant, operations = rule_sets.open_rules(path), PaxOperations(GAMES.checker.schema("pax"))
    assert path in rule_sets.variant_files("pax")
    assert variant == make_variants.PAX_RECIPES[stem](operations), "run make_variants.py"
    assert GAMES.checker.faults(variant) == []
