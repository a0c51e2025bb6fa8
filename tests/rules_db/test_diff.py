from dataclasses import replace

from rules_db.diff import differences
from rules_db.references import deleted
from tests.rules_db.edits import added, changed, index_of, with_rows


def test_changes_are_told_in_the_words_of_the_game(standard, schema):
    variant = changed(standard, "empires", "sumeria", name="Sumer", strength=6, capital=False)
    variant = changed(variant, "event_parameters", "crusade", "prize", value="nile-delta")
    variant = changed(variant, "constants", "armies_per_land", value=4)
    variant = changed(variant, "area_values", "china", 2, value=5)
    variant = added(variant, "straits", land="crete", neighbour="libya", water="eastern-mediterranean")
    variant = changed(variant, "shapes", "crete", outline="POLYGON ((0 0, 9 0, 9 9, 0 0))")
    assert differences(standard, variant, schema) == [
        "The empire Sumeria: renamed “Sumer”; strength is now 6 (was 4); capital is now no (was yes).",
        "The “prize” setting of the card Crusade is now Nile Delta (was Palestine).",
        "The rule “armies per land” is now 4 (was 3).",
        "The value of China in Epoch 2 is now 5 (was 2).",
        "Added the strait between Crete and Libya: water Eastern Mediterranean.",
        "The shape of Crete: outline redrawn.",
    ]


def test_a_removal_does_not_list_all_that_goes_with_it(standard, schema):
    variant = deleted(standard, schema, "empires", index_of(standard, "empires", "vikings"))
    assert differences(standard, variant, schema) == ["Removed the empire Vikings."]


def test_sorting_rows_and_turning_pairs_round_is_no_difference(standard, schema):
    borders = [{"land": row["neighbour"], "neighbour": row["land"]} for row in standard.tables["borders"]]
    assert (
        differences(standard, replace(with_rows(standard, "borders", borders[::-1]), name="Mine"), schema)
        == []
    )


def test_the_order_of_start_lands_is_a_difference(standard, schema):
    variant = with_rows(standard, "start_lands", standard.tables["start_lands"][::-1])
    assert differences(standard, variant, schema) == [
        "Start lands of Incas & Aztecs are now in the order Mexican Valley then Northern Andes."
    ]


def test_no_word_or_full_stop_is_doubled(standard, schema):
    variant = changed(standard, "events", "leader", first_epoch=2)
    variant = added(variant, "card_looks", event="leader", picture=None, flavour="Follow me.")
    assert differences(standard, variant, schema) == [
        "The card Leader: first epoch is now 2 (was 1).",
        "Added the look of the card Leader: flavour Follow me.",
    ]
