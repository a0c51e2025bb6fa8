"""Pax Britannica, as core.game.Game describes a game."""

from collections.abc import Sequence

from hotw_qt.core.chance import Chance, SeededChance
from hotw_qt.core.game import Context
from hotw_qt.core.journal import JournalSchema, Position
from hotw_qt.core.seats import Setup
from hotw_qt.core.teams import Team, alternating
from hotw_qt.games.pax.engine import sequence, victory
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.engine.notation import parse_move
from hotw_qt.games.pax.engine.options import OPTIONS
from hotw_qt.games.pax.engine.positions import read_position, write_position
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.slots import journal_schema
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import DECISIONS
from rules_db.rows import RuleSet


def refusal(state: State, move: Move) -> str | None:
    step = state.decision
    return "The game is over." if step is None else DECISIONS[step.kind].check(state, step, move)


def _options(setup: Setup) -> frozenset[str]:
    return setup.options.intersection(option.id for option in OPTIONS)


class PaxGame:
    def __init__(self, rule_set: RuleSet) -> None:
        self.rules = Rules(rule_set)

    def seat_ids(self, count: int) -> Sequence[str]:
        return self.rules.seats(count)

    def player_counts(self) -> range:
        needed = [
            self.rules.powers[player].min_players or 0 for player in self.rules.seats(len(self.rules.powers))
        ]
        return range(min(needed), len(needed) + 1)

    def teams(self, count: int) -> Sequence[Team]:
        return alternating(count, 1)

    def _players(self, setup: Setup) -> tuple[str, ...]:
        """The seats may name their powers in any order; otherwise they take them in the rules' order."""
        count = len(setup.seats)
        if count not in (counts := self.player_counts()):
            raise ValueError(f"These rules are for {counts[0]} to {counts[-1]} players, not {count}.")
        named, powers = tuple(seat.id for seat in setup.seats), self.rules.seats(count)
        return named if sorted(named) == sorted(powers) else powers

    def begin(self, setup: Setup, context: Context) -> State:
        state = sequence.set_up(self.rules, self._players(setup), _options(setup))
        sequence.run(state, context)
        return state

    def to_act(self, state: State) -> int | None:
        return state.players.index(state.agenda[-1].player) if state.agenda else None

    def is_in_turn(self, state: State, seat: int) -> bool:
        """Nothing is secret, so a person may keep the screen until another must act."""
        return True

    def check(self, state: State, move: Move) -> str | None:
        return refusal(state, move)

    def candidates(self, state: State) -> Sequence[Move]:
        step = state.decision
        if step is None:
            return ()
        choice = DECISIONS[step.kind]
        # The sample depends on the position alone, and owes nothing to the game's dice.
        dice = SeededChance(state.moves_made, state.tension + state.treasury[step.player])
        return [
            move
            for move in dict.fromkeys(choice.sample(state, step, dice))
            if not choice.check(state, step, move)
        ]

    def apply(self, state: State, move: Move, context: Context) -> None:
        step = state.agenda.pop()
        state.moves_made += 1
        DECISIONS[step.kind].apply(state, step, move, context)
        sequence.run(state, context)

    def parse(self, text: str) -> Move:
        return parse_move(text)

    def copy(self, state: State) -> State:
        return state.copy()

    def redacted(self, state: State, seat: int | None) -> State:
        """P1.5: nothing is secret."""
        return state.copy()

    def imagine(self, seen: State, chance: Chance) -> State:
        return seen.copy()

    def position(self, state: State) -> Position:
        return write_position(state)

    def journal_schema(self, setup: Setup) -> JournalSchema:
        return journal_schema(self.rules, self._players(setup))

    def restore(self, position: Position, setup: Setup) -> State:
        return read_position(self.rules, self._players(setup), _options(setup), position)

    def scores(self, state: State) -> list[int]:
        return list(map(state.score, state.players))

    def winners(self, state: State) -> list[int]:
        return list(map(state.players.index, victory.winners(state)))
