"""Puts any legal moves on one scale, so that the advisor can rank them and a review can price a mistake."""

from functools import cached_property

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai import imagining
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.drafting import Drafter
from hotw_qt.games.history.ai.ledger import tenths
from hotw_qt.games.history.ai.open_drafting import drafter_for
from hotw_qt.games.history.ai.planner import Plan, Planner, Step
from hotw_qt.games.history.ai.strategist import mover_outlook
from hotw_qt.games.history.ai.style import GOOD
from hotw_qt.games.history.ai.tactics import Tactics
from hotw_qt.games.history.engine import decisions, resolving
from hotw_qt.games.history.engine.moves import BUILDS, END_MOVE, FLEET, PLAY, START_MOVE, Move
from hotw_qt.games.history.engine.state import BEFORE, BUILD, DRAFT, TARGET, State

_SEED = 0  # the same position always gets the same advice
_OPENINGS = 4
_WIDTH = 2  # plans that are kept beside the one that follows the wide search


class MoveRanking:
    """One decision. The best move is the one of most worth, and the `good` player's habits settle ties."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.outlook = mover_outlook(state, GOOD)
        self.tactics = Tactics(self.outlook, state)
        self.moves = decisions.candidates(state)
        self._plain_worths: dict[Move, float] = {END_MOVE: 0.0}
        self._sequels: dict[Move, Plan] = {}
        self._aimings: dict[Move, MoveRanking] = {}

    @cached_property
    def best(self) -> Move:
        return self.moves[0] if len(self.moves) == 1 else self.ranked[0]

    @cached_property
    def ranked(self) -> list[Move]:
        """The contenders, by their worth as it is shown."""
        if self.state.phase in (BEFORE, BUILD):
            tactics, surpluses = self.tactics, self._surpluses
            due = [card for card in surpluses if surpluses[card] > 0 and tactics.is_timely(card, self._plain)]
            contenders = list(dict.fromkeys([*due, *self._plain_moves, *surpluses]))
        else:
            contenders = sorted(self._listed, key=lambda move: -self._listed[move])
            if self.state.phase == DRAFT:
                contenders = self.drafter.contenders(contenders)
        return sorted(contenders, key=lambda move: -tenths(self.worth(move)))

    def worth(self, move: Move) -> float:
        """Within a turn, what the move and the rest of the turn should gain."""
        if self.state.phase not in (BEFORE, BUILD):
            return self._listed[move]
        plain = self._plain_worth(self._plain if move.verb == PLAY else move)
        return plain + add_up(self._surpluses[card] for card in self.cards_spent(move))

    def mistake(self, move: Move) -> tuple[Move, float]:
        """What to have done instead, and what that cost. A card can still be played after a build."""
        if move.verb in BUILDS:
            return self._plain, self._plain_worth(self._plain) - self._plain_worth(move)
        return self.best, self.worth(self.best) - self.worth(move)

    # Drafts and picks.

    @cached_property
    def drafter(self) -> Drafter:
        return drafter_for(self.tactics.appraisal, SeededChance(_SEED))

    @cached_property
    def _listed(self) -> dict[Move, float]:
        if self.state.phase == DRAFT:
            worths, base = self.drafter.worths(), -self.drafter.average_worth()
        else:
            worths = self.tactics.pick_worths(self.moves)
            base = self.tactics.without_card.sketch if self.state.phase == TARGET else 0.0
        return {move: base + worth for move, worth in worths.items()}

    def aiming(self, move: Move) -> "MoveRanking | None":
        """The pick that comes next, if the move only prepares for it."""
        state = self.state
        is_raid = state.phase == TARGET and resolving.current_step(state).aiming() == "raid"
        is_preparing = move.verb == PLAY or (is_raid and not state.turn.picks)
        if is_preparing and move not in self._aimings:
            after = imagining.succeeded(state, move)
            if after.phase == TARGET:
                self._aimings[move] = MoveRanking(after)
        return self._aimings.get(move)

    # Plain moves: the start, the builds and the end, with no more cards.

    @cached_property
    def _plain_moves(self) -> list[Move]:
        if self.state.phase == BEFORE:
            return [START_MOVE]
        usual, planner = self.tactics.build(self.moves), self.tactics.planner
        defences = [move for move in self.moves if move in planner.defences.worths]
        defences.sort(key=lambda move: -planner.defences.worths[move])
        openings = planner.openings[:_OPENINGS]
        wanted = [usual, *openings, *defences[: max(1, _OPENINGS - 1 - len(openings))], END_MOVE]
        found = [move for move in dict.fromkeys(wanted) if move in self.moves]
        others = [move for move in self.moves if move.verb != PLAY and move not in found]
        return found if len(found) >= _OPENINGS else found + others

    @cached_property
    def _plain(self) -> Move:
        return max(self._plain_moves, key=lambda move: tenths(self._plain_worth(move)))

    def _plain_worth(self, move: Move) -> float:
        if move not in self._plain_worths:
            self._plain_worths[move] = self.tactics.sketch if move == START_MOVE else self._weigh(move)
        return self._plain_worths[move]

    def _weigh(self, build: Move) -> float:
        """Every build gets the same search after each of its results, led by the one wide search's plan."""
        tactics, worth = self.tactics, 0.0
        defences, guide = tactics.planner.defences.worths, [step.move for step in tactics.plan.steps]
        for chance, result in imagining.outcomes(self.state, build):  # victory is the last
            state = imagining.ready_to_build(result)
            # A land's defence is left out of the appraisal, as it is when a plan builds it last.
            is_same = (build in defences and build.verb != FLEET) or _pieces(state) == _pieces(self.state)
            after = tactics.appraisal if is_same else Appraisal(self.outlook, state)
            plan = self._sequels[build] = Planner(after, state).best(_WIDTH, guide)
            gain = defences[build] if build in defences else tactics.appraisal.gain(after)
            worth += chance * (gain + plan.worth)
        return worth

    def sequel(self, build: Move) -> list[Move]:
        """The builds that would follow its success."""
        self._plain_worth(build)
        return [step.move for step in self._sequels[build].steps]

    def march(self, build: Move) -> tuple[Step, ...]:
        """The build and its sequel with their odds, or nothing if it takes no new place."""
        steps = Planner(self.tactics.appraisal, self.state).best(0, [build, *self.sequel(build)]).steps
        return steps if steps and steps[0].move == build else ()

    # Cards.

    @cached_property
    def _surpluses(self) -> dict[Move, float]:
        """What each card would gain now beyond its worth if kept, greatest first."""
        reserves = {move: self.tactics.reserve(move) for move in self.moves if move.verb == PLAY}
        found = {card: self.tactics.card_gain(card, kept) - kept for card, kept in reserves.items()}
        return dict(sorted(found.items(), key=lambda pair: -pair[1]))

    def cards_spent(self, move: Move) -> list[Move]:
        """The move if it is a card, and the cards that are worth playing and lose nothing by following it."""
        wanted = [card for card, surplus in self._surpluses.items() if surplus > 0 and card != move]
        if move.verb == PLAY:
            spent = [move, *wanted]
        else:
            spent = [card for card in wanted if move.verb in BUILDS and self.tactics.can_wait(card, move)]
        return spent[: self.state.rules.constants.cards_per_turn - len(self.state.turn.played)]


def _pieces(state: State) -> object:
    """All that a build can change on the board. A lost battle mostly changes none of it."""
    return state.armies, state.empire_at, state.fleets, state.forts, state.fortresses
