"""History of the World behind the face that every game shows to a match."""

from collections.abc import Sequence

from hotw_qt.core.chance import Chance
from hotw_qt.core.game import Context, View
from hotw_qt.core.journal import JournalSchema, Position
from hotw_qt.core.seats import SEAT_COLOURS, Setup
from hotw_qt.core.teams import Team, alternating
from hotw_qt.games.history.engine import dealing, decisions, picks, position, scoring, secrets, sequence
from hotw_qt.games.history.engine.moves import Move, parse_move
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.slots import journal_schema
from hotw_qt.games.history.engine.state import OVER, TARGET, Options, State
from rules_db.rows import RuleSet

SEAT_IDS = tuple(SEAT_COLOURS)

HistoryView = View[State, Move]


class History:
    to_act = staticmethod(decisions.to_act)
    check = staticmethod(decisions.check)
    candidates = staticmethod(decisions.candidates)
    apply = staticmethod(decisions.apply)

    def __init__(self, rule_set: RuleSet) -> None:
        self.rules = Rules(rule_set)

    def seat_ids(self, count: int) -> Sequence[str]:
        return SEAT_IDS[:count]

    def player_counts(self) -> range:
        return self.rules.player_counts()

    def teams(self, count: int) -> Sequence[Team]:
        return alternating(count, self.rules.settings.side_size)

    def begin(self, setup: Setup, context: Context) -> State:
        state = State(self.rules, tuple(seat.id for seat in setup.seats), Options.from_ids(setup.options))
        if not self.rules.settings.deals_each_epoch:
            dealing.deal_for_the_game(state, context)
        sequence.open_epoch(state, context)
        return state

    def is_in_turn(self, state: State, seat: int) -> bool:
        return seat in (state.turn.player, decisions.to_act(state))

    def parse(self, text: str) -> Move:
        return parse_move(text)

    def copy(self, state: State) -> State:
        return state.copy()

    def redacted(self, state: State, seat: int | None) -> State:
        return secrets.redacted(state, seat)

    def imagine(self, seen: State, chance: Chance) -> State:
        return secrets.imagine(seen, chance)

    def position(self, state: State) -> Position:
        return position.position(state)

    def journal_schema(self, setup: Setup) -> JournalSchema:
        return journal_schema(self.rules, tuple(seat.id for seat in setup.seats))

    def restore(self, slots: Position, setup: Setup, /) -> State:
        players = tuple(seat.id for seat in setup.seats)
        state = position.restore(slots, self.rules, players, Options.from_ids(setup.options))
        is_discarding = state.phase == TARGET and picks.target_table(state) == "cards"
        if is_discarding and not state.hands[state.turn.player]:
            raise ValueError("there is no card to discard")
        if state.phase != OVER and not is_discarding and not decisions.candidates(self._playable(state)):
            raise ValueError("nobody can move in its position")
        return state

    def scores(self, state: State) -> list[int]:
        return [scoring.shown_score(state, player) for player in range(len(state.players))]

    def winners(self, state: State) -> list[int]:
        return sequence.winners(state)

    @staticmethod
    def _playable(state: State) -> State:
        """The state without the hands, which may be hidden and never decide whether there is a move."""
        bare = state.copy()
        bare.hands = [()] * len(state.players)
        return bare
