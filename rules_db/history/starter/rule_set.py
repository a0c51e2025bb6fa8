"""Whole rule sets for new maps. `standard` is the standard set, whose numbers and cards are the model."""

from dataclasses import dataclass, replace

from rules_db.geometry.chart import Chart
from rules_db.geometry.notes import Notes
from rules_db.history.starter.areas import area_values, opening_epochs, with_areas, with_resources
from rules_db.history.starter.board import board_tables, crossings
from rules_db.history.starter.deck import starter_deck
from rules_db.history.starter.empires import epochs_for, starter_empires
from rules_db.history.starter.survey import Survey
from rules_db.rows import RuleSet, RuleSetError, Tables

# These describe the empires and cards that the starters replace.
_OUTDATED = ("empire_limits", "extents", "abilities", "parts", "part_parameters", "card_looks", "deals")


@dataclass(frozen=True)
class NewMap:
    rule_set: RuleSet
    notes: tuple[str, ...]


def rules_for_map(chart: Chart, standard: RuleSet, name: str) -> NewMap:
    """A playable variant, in which every land can be reached."""
    tables: Tables = {table: [] for table in standard.tables}
    tables |= board_tables(chart) | {"constants": [dict(row) for row in standard.tables["constants"]]}
    notes, survey = Notes(), Survey(tables)
    for border in crossings(tables):
        tables["borders"].append(border)
        pair = f"{survey.names[border['neighbour']]} to {survey.names[border['land']]}"
        notes.about("Joined by a border, as nothing else led there", pair)
    tables = with_areas(tables, divides_one=False)
    rules = peopled(RuleSet(standard.game, name, tables), standard.tables)
    for row in rules.tables["lands"]:
        if row["area"] != survey.area_of[row["id"]]:
            notes.about("Grouped into areas by where they lie", row["name"])
    return NewMap(rules, (*chart.notes, *notes.lines()))


def with_starters(rules: RuleSet, standard: RuleSet) -> RuleSet:
    """The same map with new epochs, area values, empires and cards. Its areas and resources are kept, and
    completed. Raises RuleSetError if it has no land that an army can enter."""
    if not Survey(rules.tables).lands:
        raise RuleSetError("The map has no land that an empire could start in. Draw one first.")
    tables = with_areas(rules.tables, divides_one=True)
    return peopled(replace(rules, tables=tables), standard.tables)


def peopled(rules: RuleSet, base: Tables) -> RuleSet:
    tables: Tables = with_resources(rules.tables) | {name: [] for name in _OUTDATED}
    survey = Survey(tables)
    epochs = epochs_for(survey, base)
    opening = opening_epochs(survey, epochs)
    tables["epochs"] = [dict(row) for row in base["epochs"][:epochs]]
    tables["area_values"] = area_values(survey, opening, epochs)
    tables |= starter_empires(survey, base, opening, epochs)
    return replace(rules, tables=tables | starter_deck(survey, tables, base))
