"""A card written as its parts, and a position in which to try it."""

from dataclasses import replace

from hotw_qt.core.game import Context
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.editor import part_rows
from hotw_qt.games.history.engine import decisions
from hotw_qt.games.history.engine.moves import parse_move
from hotw_qt.games.history.engine.rule_checks import check_rules
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.scenarios import piece_text
from hotw_qt.games.history.scenarios.scripted_chance import ScriptedChance
from hotw_qt.games.history.scenarios.staging import open_play, staged
from hotw_qt.storage import rule_sets

POSITION = {
    "players": ["red", "blue", "green"],
    "epoch": 2,
    "empires": {"red": "assyria", "blue": "scythians", "green": "persia"},
    "past": {"red": ["sumeria"], "blue": ["babylonia"], "green": ["egypt"]},
    "hands": {"red": ["idea", "leader"], "blue": ["famine", "plague"]},
    "scores": {"red": 5, "blue": 9},
    "lands": {
        "middle-tigris": "babylonia 1 capital",
        "zagros": "babylonia 2 fort",
        "lower-tigris": "sumeria 1 city monument",
        "eastern-anatolia": "sumeria 1",
        "nile-delta": "egypt 1",
    },
    "waters": {"red-sea": "egypt 1"},
}


def with_idea(*parts, timing="during", last_epoch=7, **settings):
    rule_set = rule_sets.standard("history")
    card = {
        "id": "idea",
        "name": "Idea",
        "group": 1,
        "copies": 1,
        "first_epoch": 2,
        "last_epoch": last_epoch,
    }
    events = [*rule_set.tables["events"], card | {"timing": timing, "effect": "parts"}]
    rows = [{"name": name, "value": value} for name, value in settings.items()]
    rule_set = replace(rule_set, tables=rule_set.tables | {"events": events, "settings": rows})
    for kind, *words in map(str.split, parts):
        rule_set = part_rows.add_part(rule_set, "idea", kind, dict(word.split("=") for word in words))
    return rule_set


def faults_of(*parts, **terms):
    return [(fault.severity, fault.message) for fault in check_rules(with_idea(*parts, **terms))]


def text_of(*parts):
    rules = Rules(with_idea(*parts))
    return rules.cards[-1].text(rules)


class Trial:
    """Assyria's turn, with the card in hand."""

    def __init__(self, *parts, **terms):
        rule_set = with_idea(*parts, **terms)
        assert not GAMES.checker.faults(rule_set)
        self.state, self.chance = staged(POSITION, Rules(rule_set)), ScriptedChance([], [])
        self.context = Context(self.chance, [])
        open_play(self.state, POSITION, self.context)

    def play(self, moves, dice=""):
        self.chance.dice.extend(int(die) for die in dice if die.isdigit())
        for move in map(parse_move, moves.split(",")):
            assert (reason := decisions.check(self.state, move)) is None, f"{move}: {reason}"
            decisions.apply(self.state, move, self.context)
        assert not self.chance.dice
        return self

    def refusal(self, move):
        return decisions.check(self.state, parse_move(move))

    def land(self, id_):
        return str(piece_text.land_text(self.state, self.state.rules.board.lands.index[id_]))

    def targets(self):
        return {move.target for move in decisions.candidates(self.state)}
