"""The rest of a turn, played by the rules on a copy, supposing that nobody starts anything new.

Everybody passes, honours their duties, accepts what is proposed, and wins where the natives can be beaten.
"""

from dataclasses import dataclass

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.core.journal import Note
from hotw_qt.games.pax.engine.colonial_combat import native_battle
from hotw_qt.games.pax.engine.declarations import binding_duties
from hotw_qt.games.pax.engine.markers import controlled
from hotw_qt.games.pax.engine.moves import DONE, NO, YES, Declare, Move
from hotw_qt.games.pax.engine.notes import MarkerLost
from hotw_qt.games.pax.engine.records import Proposal, Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import DECISIONS, PROCEDURES, Question
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.engine.units import ready_all
from hotw_qt.games.pax.engine.war import resolve

_SCORING = Step("phase", number=Phase.VICTORY_POINTS.value)
_BETWEEN_ROUNDS = ("close-war-round", "war-round")
_PASSED_BY_SKIPPING = ("go", "expedition", "manoeuvre", "losses")  # finding their choices is slow


class _LoadedDice(SeededChance):
    face = 0  # none: the die falls as it may

    def roll(self, sides: int = 6) -> int:
        return self.face or super().roll(sides)


@dataclass(frozen=True)
class Playout:
    state: State  # before the turn is scored, or as the Great War erupts
    notes: list[Note]

    def ungarrisoned(self, before: State) -> list[MarkerLost]:
        """Control that was gained after that position, and then lost for want of a garrison."""
        return [
            note
            for note in self.notes
            if isinstance(note, MarkerLost)
            and note.reason == "no-garrison"
            and note.area not in controlled(before, note.power)
        ]


def play_out(state: State, *, votes: Move = YES) -> Playout:
    trial, dice = state.copy(), _LoadedDice(0)
    told: list[Note] = []
    context = Context(dice, told)
    while (step := trial.decision) and step != _SCORING and step.kind != "turn" and trial.great_war is None:
        choice = DECISIONS.get(step.kind)
        is_asked = choice and step.kind not in _PASSED_BY_SKIPPING and choice.is_a_choice(trial, step)
        trial.agenda.pop()
        dice.face = _best_face(trial, step) if step.kind == "native-battle" else 0
        if choice is None:
            PROCEDURES[step.kind](trial, step, context)
        elif is_asked:
            choice.apply(trial, step, _quiet_move(trial, step, votes), context)
        else:
            choice.skip(trial, step, context)
    return Playout(trial, told)


def trial_of(state: State) -> State:
    """A copy on which to skip ahead from the middle of a go."""
    trial = state.calm_copy()
    trial.great_war = None
    for power in filter(state.commander, state.rules.powers):
        if power in state.seat_of or state.wars:
            ready_all(trial, power)  # or tidying up would take them for a minor's expedition
    return trial


def end_war(state: State, peace: Proposal | None = None) -> Playout:
    """The first war, if nobody moves or attacks again and it ends with this round."""
    ended = Playout(trial_of(state), [])
    trial, context = ended.state, Context(SeededChance(0), ended.notes)
    while trial.wars[0].round and trial.agenda and trial.agenda[-1].kind not in _BETWEEN_ROUNDS:
        step = trial.agenda.pop()
        if step.kind == "losses":
            DECISIONS[step.kind].skip(trial, step, context)
        elif step.kind == "supply":
            PROCEDURES[step.kind](trial, step, context)
    trial.agenda, trial.proposal = [_SCORING], None
    resolve(trial, peace, context)
    return ended


def end_wars(state: State) -> Playout:
    """All of them, without terms. Those that the Great War cut short stay unsettled."""
    ended = Playout(state, [])
    while ended.state.wars and state.decision:
        following = end_war(ended.state)
        ended = Playout(following.state, ended.notes + following.notes)
    return ended


def _best_face(state: State, step: Step) -> int:
    outcomes = native_battle(state, step.power, step.place).outcomes()
    return 1 + outcomes.index(max(outcomes, key=lambda each: (each.wins, -each.attacker_loss)))


def _quiet_move(state: State, step: Step, votes: Move) -> Move:
    if step.kind == "declare" and (duties := binding_duties(state, step.player)):
        return Declare(duties[0].target)
    if not isinstance(DECISIONS[step.kind], Question):
        return DONE
    return votes if step.kind == "vote" else YES if state.proposal else NO
