"""`python -m tests.games.history.editor.generated_variants FIRST LAST` plays the variants of those seeds."""

import sys

from hotw_qt.core.parameters import parameters_of
from hotw_qt.core.seats import Computer
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS
from hotw_qt.host.simulation import Series, Simulator
from rules_db.exchange.cells import as_text
from rules_db.wording import Names
from tests.editor.generated_edits import RandomEditor
from tests.games.history.engine.random_play import play_random_game


class RandomHistoryEditor(RandomEditor):
    """Gives extra weight to the constants and the cards, where most of the rules are."""

    def __init__(self, seed):
        super().__init__(DEFINITION.id, seed)
        self.edits += [self.set_constant] * 5 + [self.rewrite_card] * 6

    def set_constant(self, rule_set, _table):
        row = self.rng.choice(rule_set.tables["constants"])
        value = self.value(rule_set, self._declared(rule_set, "constants", row))
        return self.operations.set_constant(rule_set, row["name"], value)

    def rewrite_card(self, rule_set, _table):
        if not rule_set.tables["events"]:
            return rule_set
        index, effect = self._row(rule_set, "events"), self.rng.choice(list(EFFECTS))
        rule_set = self.operations.set_cell(rule_set, "events", index, "effect", effect)
        rule_set = self.operations.set_cell(rule_set, "events", index, "first_epoch", 1)
        card = rule_set.tables["events"][index]["id"]
        for parameter in parameters_of(EFFECTS[effect]):
            column = self._declared(rule_set, "event_parameters", {"event": card, "name": parameter.name})
            text = as_text(self.value(rule_set, column))
            rule_set = self.operations.set_parameter(rule_set, card, parameter.name, text)
        return rule_set

    def _declared(self, rule_set, table, row):
        return Names(self.schema, rule_set.tables).column(self.schema.tables[table], row, "value")


def generated(seed, attempts):
    return GAMES.checker.playable(RandomHistoryEditor(seed).variant(attempts))


def play_with_computers(rule_set, seed, skills):
    counts = DEFINITION.load(rule_set).player_counts()
    players = tuple(Computer(skills[seat % len(skills)]) for seat in range(counts[seed % len(counts)]))
    options = frozenset(option.id for bit, option in enumerate(DEFINITION.options) if seed >> bit & 1)
    return Simulator(Series(DEFINITION, rule_set, players, options, seed)).recorded(0)


def play_generated(seed, attempts, skills):
    rule_set = generated(seed, attempts)
    return play_random_game(rule_set, seed, 25), play_with_computers(rule_set, seed, skills)


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]), int(sys.argv[2]) + 1)
    for number in seeds:
        play_generated(number, 80, ("fair", "normal"))
    print(f"{len(seeds)} generated variants were each played to the end twice.")
