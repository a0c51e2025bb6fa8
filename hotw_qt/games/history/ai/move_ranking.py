"""Puts any legal moves on one scale, so that the advisor can rank them and a review can price a mistake."""

from collections.abc import Iterable
from functools import cached_property

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai import imagining
from hotw_qt.games.history.ai.drafting import Drafter
from hotw_qt.games.history.ai.strategist import mover_outlook
from hotw_qt.games.history.ai.style import GOOD
from hotw_qt.games.history.ai.tactics import Tactics
from hotw_qt.games.history.engine import decisions
from hotw_qt.games.history.engine.moves import BUILDS, END_MOVE, PLAY, START_MOVE, Move
from hotw_qt.games.history.engine.state import BEFORE, BUILD, DRAFT, State

_SEED = 0  # the same position always gets the same advice
_OPENINGS = 4
_WIDTH = 3


class MoveRanking:
    """One decision, as the `good` player sees it. Only differences between worths mean anything."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.outlook = mover_outlook(state, GOOD)
        self.tactics = Tactics(self.outlook, state)
        self.moves = decisions.candidates(state)
        self._worths: dict[Move, float] = {}

    @cached_property
    def drafter(self) -> Drafter:
        return Drafter(self.tactics.appraisal, SeededChance(_SEED))

    @cached_property
    def _listed(self) -> dict[Move, float]:
        return self.drafter.worths() if self.state.phase == DRAFT else self.tactics.pick_worths(self.moves)

    @cached_property
    def _usual(self) -> Move:
        """The best move that is not a card."""
        return START_MOVE if self.state.phase == BEFORE else self.tactics.build(self.moves)

    @cached_property
    def best(self) -> Move:
        if len(self.moves) == 1:
            return self.moves[0]
        if self.state.phase in (BEFORE, BUILD):
            return self.tactics.choose(self.moves)
        return max(self._listed, key=self._listed.__getitem__)

    def worth(self, move: Move) -> float:
        if move not in self._worths:
            self._worths[move] = self._weigh(move)
        return self._worths[move]

    def _weigh(self, move: Move) -> float:
        tactics = self.tactics
        if self.state.phase not in (BEFORE, BUILD):
            return self._listed[move]
        if move.verb == PLAY:
            return self.worth(self._usual) + tactics.card_gain(move) - tactics.reserve(move)
        if move.verb in BUILDS:
            results = imagining.outcomes(self.state, move)
            return add_up(chance * tactics.worth_after(after, _WIDTH) for chance, after in results)
        return 0.0

    def contenders(self) -> Iterable[Move]:
        """The moves that are worth weighing against the best."""
        if self.state.phase != BUILD:
            return self.moves
        planner, _ = self.tactics.planner, self.tactics.plan
        defences = [move for move in self.moves if move in planner.defences.worths]
        defences.sort(key=lambda move: -planner.defences.worths[move])
        openings = planner.openings[:_OPENINGS]
        builds = [self._usual, *openings, *defences[: max(1, _OPENINGS - 1 - len(openings))]]
        cards = [move for move in self.moves if move.verb == PLAY]
        found = [move for move in dict.fromkeys([*builds, *cards, END_MOVE]) if move in self.moves]
        return found if len(found) >= _OPENINGS else self.moves

    def ranked(self) -> list[Move]:
        others = [move for move in self.contenders() if move != self.best]
        return [self.best, *sorted(others, key=lambda move: -self.worth(move))]

    def better_than(self, move: Move) -> Move:
        """What to have done instead. A card that a build leaves unplayed can still be played after it."""
        return self._usual if move.verb in BUILDS else self.best
