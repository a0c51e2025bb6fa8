"""Positions built for a test, played through the engine's own checks with scripted dice."""

import copy
from functools import cache

from hotw_qt.core.game import Context, View
from hotw_qt.core.seats import Seat, Setup
from hotw_qt.games.pax.engine import disputes, sequence
from hotw_qt.games.pax.engine.game import PaxGame
from hotw_qt.games.pax.engine.records import Marker, Merchant, Step, Treaty, Unit
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.storage.rule_sets import standard

BRITAIN, FRANCE, GERMANY, AUSTRIA, AMERICA = (
    "great-britain",
    "france",
    "germany",
    "austria-hungary",
    "united-states",
)
JAPAN, RUSSIA, ITALY = "japan", "russia", "italy"


@cache
def standard_rules():
    """Shared: use `variant` to change anything."""
    return standard("pax")


def variant(**constants):
    rule_set = standard_rules()
    tables = {
        name: rows if name == "shapes" else copy.deepcopy(rows) for name, rows in rule_set.tables.items()
    }
    for row in tables["constants"]:
        row["value"] = constants.get(row["name"], row["value"])
    return type(rule_set)(rule_set.game, "Variant", tables)


@cache
def standard_game():
    return PaxGame(standard_rules())


class ScriptedDice:
    def __init__(self):
        self.rolls = []

    def roll(self, sides=6):
        assert self.rolls, "a die was rolled that the test did not expect"
        return self.rolls.pop(0)

    def shuffled(self, items):
        return list(items)


class Situation:
    """The 1880 position, with the players acting in seat order. Play stops after the chosen phases."""

    def __init__(self, players=7, turn=1, game=None, options=()):
        self.game = game or standard_game()
        self.state = sequence.set_up(self.game.rules, tuple(self.game.seat_ids(players)), frozenset(options))
        self.state.turn = turn
        self.dice, self.notes = ScriptedDice(), []
        self.context = Context(self.dice, self.notes)

    def mark(self, power, kind, area, *armies, pending=""):
        self.state.set_marker(area, Marker(power, kind, pending))
        return self.station(power, area, *armies)

    def station(self, power, place, *units):
        for unit in units:
            self.state.add_unit(place, Unit(power, unit))
        return self

    def clear(self, power, place):
        for unit in self.state.units_at(place, power):
            self.state.remove_unit(place, unit)
        return self

    def sail(self, power, *zones):
        self.state.set_merchants(power, map(Merchant, zones))
        return self

    def fund(self, player, pounds):
        self.state.treasury[player] = pounds
        return self

    def quarrel(self, holder, against):
        disputes.grant(self.state, holder, against, "event", self.context)
        return self

    def bind(self, first, second, kind="defensive", subject="", since=1, last_turn=10):
        pair = (first, second) if kind in ("keep-out", "vote") else sorted((first, second))
        self.state.treaties += (Treaty(*pair, kind, subject, since, last_turn),)
        return self

    def run(self, first, last=None, dice=()):
        """Plays these phases, as far as the first decision."""
        state = self.state
        state.phase = first
        state.agenda = [Step("test-phase", number=phase) for phase in range(last or first, first - 1, -1)]
        self.dice.rolls += dice
        sequence.run(state, self.context)
        return self

    def go(self, player):
        """Runs phase 4 as far as this player's first go."""
        return self.run(Phase.MOVEMENT).until("go", player)

    def play(self, *moves, dice=()):
        self.dice.rolls += dice
        for text in moves:
            assert self.refusal(text) is None, (text, self.refusal(text))
            self.game.apply(self.state, self.game.parse(text), self.context)
        return self

    def refusal(self, text):
        return self.game.check(self.state, self.game.parse(text))

    def until(self, kind, player=None, dice=()):
        """Everybody passes, or says no, until that decision or (for None) the end."""
        self.dice.rolls += dice
        while step := self.state.decision:
            if step.kind == kind and player in (None, step.player):
                return self
            self.play("no" if self.refusal("done") else "done")
        assert kind is None, f"{player} was never asked for {kind}"
        return self

    def finish(self, dice=()):
        self.until(None, dice=dice)
        assert not self.dice.rolls, "some dice were not rolled"
        return self

    @property
    def asked(self):
        return self.state.decision and self.state.decision[:2]

    def view(self):
        setup = Setup(tuple(Seat(player, player) for player in self.state.players), self.state.options)
        return View(self.game, setup, self.game.to_act(self.state), self.state.copy())

    def markers(self, area):
        return {marker.power: marker.kind for marker in self.state.markers.get(area, ())}

    def units(self, power, place):
        return sorted(unit.type for unit in self.state.units_at(place, power))

    def claims(self):
        return {(claim.holder, claim.against) for claim in self.state.casus_belli}

    def told(self, kind):
        return [note for note in self.notes if isinstance(note, kind)]


@sequence.procedure("test-phase")
def _one_phase(state, step, context):
    state.phase = Phase(step.number)
    sequence.PHASES[state.phase](state, context)
