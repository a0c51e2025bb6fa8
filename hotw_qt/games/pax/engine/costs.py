"""What a move costs the player to act, found by playing it, and then the rest of the turn, on a copy."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.core.journal import Note
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.declarations import european_powers, targets
from hotw_qt.games.pax.engine.indexes import chief_provoker
from hotw_qt.games.pax.engine.movement import Action
from hotw_qt.games.pax.engine.moves import DONE, NO, YES, Declare, Lose, Move, Propose
from hotw_qt.games.pax.engine.playout import Playout, play_out
from hotw_qt.games.pax.engine.records import PEACE_TERMS
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import DECISIONS, Question

N = TypeVar("N", bound=Note)


@dataclass(frozen=True)
class Cost:
    """*Later* is by the end of the turn, as `playout` supposes it.

    An action of a go bears only what it adds to the turn. Any other move bears all that follows it, so that
    the answers to one question can be compared. It bears no warning that all the other answers would.
    """

    pounds: int = 0  # paid or forfeited; negative if received
    points: int = 0  # scored, the Great War aside
    tension: int = 0  # at once
    later: int = 0  # more tension
    unsettled: int = 0  # the part of that which comes only if the Congress leaves its cases open
    by_others: int = 0  # all of it, if it is the rest of the turn's and none falls on the player
    blame: int = 0  # the part of both that falls on the player
    causes: tuple[tuple[str, int], ...] = ()  # of both, the largest first
    places: tuple[tuple[str, str], ...] = field(default=(), compare=False)  # a cause, and an area of it
    great_war: str | None = None  # if the turn would end in it: the player blamed, or "" for nobody
    erupts_at_once: bool = False
    erupts_anyway: bool = False  # without this action or with any other answer, and with the same blame
    belligerents: tuple[str, ...] = ()  # the European powers, if it is their number in one war that brings it
    hinges_on: tuple[str, ...] = ()  # the other players whose duty to declare war brings it
    takes_the_blame: bool = False  # events could bring the Great War, and the player would now be blamed
    betrays: tuple[str, ...] = ()  # the partners whose treaties it breaks
    angers: tuple[str, ...] = ()  # the parties that gain a casus belli against the player
    entitles: tuple[str, ...] = ()  # the parties against which an action gives the player one
    draws_in: tuple[str, ...] = ()  # the other players who are then bound to declare war
    risings: tuple[str, ...] = ()  # the empires that go to war
    ungarrisoned: tuple[str, ...] = ()  # where a bargain brings the player control that it cannot keep

    @property
    def all_tension(self) -> int:
        return self.tension + self.later


class Costs:
    """Of legal moves in one position, which must not change meanwhile."""

    def __init__(self, state: State) -> None:
        self.state, self.player = state, state.agenda[-1].player
        self._known: dict[tuple[Move, ...], Cost] = {}
        self._calm = state.calm_copy()

    @cached_property
    def _left_alone(self) -> Playout:
        return play_out(self._calm)

    @cached_property
    def _war_left_alone(self) -> str | None:
        return self._in_earnest((), self._left_alone).state.great_war

    def of(self, *moves: Move) -> Cost:
        """One move, or several actions of a go. A proposal is supposed to be accepted."""
        whole = self._whole(moves)
        if all(isinstance(move, Action) for move in moves):
            return whole
        others = [self._whole((each,)) for each in self.alternatives(moves[0])]

        def own(names: Callable[[Cost], tuple[str, ...]]) -> tuple[str, ...]:
            return tuple(name for name in names(whole) if any(name not in names(each) for each in others))

        return replace(
            whole,
            erupts_anyway=whole.great_war is not None
            and {each.great_war for each in others} == {whole.great_war},
            takes_the_blame=whole.takes_the_blame and not all(each.takes_the_blame for each in others),
            betrays=own(lambda each: each.betrays),
            angers=own(lambda each: each.angers),
            draws_in=own(lambda each: each.draws_in),
        )

    def of_defiance(self, move: Move, defiers: tuple[str, ...]) -> int:
        """The tension that they would add by defying the resolution that this move tables or votes for."""
        now = _apply(self._calm, (move,)).state
        assert now.proposal
        obeyed = play_out(now).state.tension
        now.proposal = now.proposal._replace(defiers=defiers)
        return play_out(now).state.tension - obeyed

    def alternatives(self, answer: Move) -> list[Move]:
        """The other answers that need no drafting, by which this one is judged."""
        kind = self.state.agenda[-1].kind
        answers: list[Move] = [] if isinstance(answer, Lose) else [DONE]
        if isinstance(DECISIONS[kind], Question):
            answers = [YES, NO]
        elif kind == "declare":
            answers += map(Declare, targets(self.state, self.player))
        elif kind == PEACE_TERMS:
            answers.append(Propose())
        return [each for each in answers if each != answer]

    def _whole(self, moves: tuple[Move, ...]) -> Cost:
        if moves not in self._known:
            self._known[moves] = self._reckon(moves)
        return self._known[moves]

    def _reckon(self, moves: tuple[Move, ...]) -> Cost:
        player, is_action = self.player, all(isinstance(move, Action) for move in moves)
        now = _apply(self._calm, moves)
        end = _follow(now, moves)
        base = self._left_alone if is_action else Playout(self._calm, [])
        causes = Counter(end.state.tension_causes)
        causes.subtract(base.state.tension_causes)
        earnest = self._in_earnest(moves, end)
        great_war, belligerents = earnest.state.great_war, _belligerents(earnest.state)
        declarers = (each.player for each in earnest.notes if isinstance(each, notes.WarDeclared))
        joiners = {self.state.party(power) for power in belligerents} - {player}
        claims = _new(notes.CasusBelliGained, end, base)
        later = end.state.tension - now.state.tension - base.state.tension
        blame = end.state.provoked.get(player, 0) - base.state.provoked.get(player, 0)
        lost = () if is_action or moves == (DONE,) else end.ungarrisoned(self.state)
        return Cost(
            pounds=self.state.treasury[player] - (now if is_action else end).state.treasury[player],
            points=end.state.score(player) - base.state.score(player),
            tension=now.state.tension,
            later=later,
            unsettled=causes["unresolved"],
            by_others=0 if is_action or blame or now.state.tension else later,
            blame=blame,
            causes=tuple((cause, amount) for cause, amount in causes.most_common() if amount),
            places=tuple(sorted(_places(end) - _places(base))),
            great_war=great_war,
            erupts_at_once=self._erupts(now),
            erupts_anyway=is_action and great_war is not None and great_war == self._war_left_alone,
            belligerents=belligerents,
            hinges_on=_each(each for each in declarers if each in joiners),
            takes_the_blame=blame > 0
            and self._is_within_reach_of_events(end)
            and player in _culprits(end.state) - _culprits(base.state),
            betrays=_each(
                each.second if each.first == player else each.first
                for each in _new(notes.TreatyEnded, end, base)
                if each.reason == "broken" and player in (each.first, each.second)
            ),
            angers=_each(each.holder for each in claims if each.against == player),
            entitles=_each(each.against for each in claims if each.holder == player and is_action),
            draws_in=_each(
                each.player for each in _new(notes.WarDeclared, end, base) if each.player != player
            ),
            risings=tuple(sorted(_risings(end) - _risings(base))) if is_action else (),
            ungarrisoned=_each(each.area for each in lost if self.state.party(each.power) == player),
        )

    def _erupts(self, calm: Playout) -> bool:
        limit = self.state.rules.constants.great_war_tension
        return calm.state.great_war is not None or self.state.tension + calm.state.tension >= limit

    def _is_within_reach_of_events(self, calm: Playout) -> bool:
        rules = self.state.rules
        most = sum(max(0, event.tension) for event in rules.events.values())
        return self.state.tension + calm.state.tension + most >= rules.constants.great_war_tension

    def _in_earnest(self, moves: tuple[Move, ...], calm: Playout) -> Playout:
        """Played again at the true tension, if that could end it in the Great War."""
        return _follow(_apply(self.state, moves), moves) if self._erupts(calm) else calm


def cost(state: State, *moves: Move) -> Cost:
    return Costs(state).of(*moves)


def next_culprit(state: State) -> str:
    """P14.2: who takes the blame if the events that open the next turn bring the Great War."""
    then = state.copy()
    then.provoked, then.provoked_before = {}, state.provoked
    return chief_provoker(then)


def _belligerents(state: State) -> tuple[str, ...]:
    """P14.1: the European powers of a war that has enough of them to be the Great War."""
    for war in state.wars:
        if european_powers(state, war.parties) >= state.rules.constants.great_war_powers:
            powers = (power for power, player in state.seat_of.items() if player in war.parties)
            return tuple(power for power in powers if state.rules.powers[power].european)
    return ()


def _culprits(state: State) -> set[str]:
    return {chief_provoker(state), next_culprit(state)}


def _apply(state: State, moves: tuple[Move, ...]) -> Playout:
    after = Playout(state.copy(), [])
    context = Context(SeededChance(0), after.notes)
    for move in moves:
        step = after.state.agenda.pop()
        DECISIONS[step.kind].apply(after.state, step, move, context)
    return after


def _follow(now: Playout, moves: tuple[Move, ...]) -> Playout:
    """The others vote as the player did."""
    rest = play_out(now.state, votes=NO if moves == (NO,) else YES)
    return Playout(rest.state, now.notes + rest.notes)


def _new(kind: type[N], played: Playout, base: Playout) -> list[N]:
    return [note for note in played.notes if isinstance(note, kind) and note not in base.notes]


def _places(played: Playout) -> set[tuple[str, str]]:
    return {
        (note.cause, note.area) for note in played.notes if isinstance(note, notes.TensionRose) and note.area
    }


def _risings(played: Playout) -> set[str]:
    return {note.empire for note in played.notes if isinstance(note, notes.RisingBegan)}


def _each(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
