"""P6: what the minor powers do by themselves, and who supports them."""

from collections.abc import Iterable

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.disputes import end_and_settle
from hotw_qt.games.pax.engine.events import roll
from hotw_qt.games.pax.engine.markers import (
    controlled,
    kind_held,
    place_pending,
    placement_refusal,
    spare_markers,
)
from hotw_qt.games.pax.engine.moves import DONE, Done, Move, Support
from hotw_qt.games.pax.engine.records import Step, Unit
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import Decision, decision, procedure
from hotw_qt.games.pax.engine.terms import (
    BASIC_MARKERS,
    INFLUENCE,
    INTEREST,
    POSSESSION,
    PROTECTORATE,
    listing,
)
from hotw_qt.games.pax.engine.units import shift, smallest_first, spare_units, strength_at


def begin(state: State, context: Context) -> None:
    for minor in state.minors:
        die = roll(state, context)
        has_marker = any(spare_markers(state, minor, kind) > 0 for kind in BASIC_MARKERS)
        if has_marker and die <= state.rules.powers[minor].activity:
            context.tell(notes.MinorStirred(minor, die))
            _recruit(state, minor, context)
            _expand(state, minor, context)
        for area in state.unrest:
            if area in controlled(state, minor):
                _send_armies(state, minor, area, context)


def _recruit(state: State, minor: str, context: Context) -> None:
    """P6.2"""
    rules = state.rules
    for army in rules.army_types:
        if (
            rules.strength[army] <= rules.constants.minor_army_strength
            and spare_units(state, minor, army) > 0
        ):
            state.add_unit(minor, Unit(minor, army))
            context.tell(notes.Recruited(minor, army))
            return


def _next_marker(state: State, minor: str, area: str) -> str:
    """P6.1: the first legal step in an area, if any."""
    steps = [INFLUENCE, INTEREST]
    if kind_held(state, minor, area) == PROTECTORATE:
        steps = [POSSESSION]
    elif state.units_at(minor, minor):
        steps.insert(0, PROTECTORATE)
    return next((kind for kind in steps if not placement_refusal(state, minor, kind, area)), "")


def _expand(state: State, minor: str, context: Context) -> None:
    targets = state.rules.minor_targets[minor]
    if not any(_next_marker(state, minor, area) for area in targets.values()):
        return
    kind = ""
    while not kind:
        area = targets.get(roll(state, context) + roll(state, context), "")
        kind = area and _next_marker(state, minor, area)
    place_pending(state, minor, kind, area, 0, context)
    if kind == PROTECTORATE:
        _send_armies(state, minor, area, context)


def _send_armies(state: State, minor: str, area: str, context: Context) -> None:
    """P6.3"""
    wanted = max(1, state.rules.constants.minor_force_multiplier * state.rules.areas[area].strength)
    at_home = smallest_first(state, state.units_at(minor, minor))
    sent = []
    while at_home and strength_at(state, area, (minor,)) < wanted:
        sent.append(at_home[-1].type)
        shift(state, at_home.pop(), minor, area, moved=True)
    if sent:
        context.tell(notes.Moved(minor, tuple(sent), minor, area))


def support_refusal(state: State, player: str, minor: str) -> str | None:
    """P6.4"""
    name = state.rules.name
    if minor not in state.rules.powers or minor in state.seat_of:
        return "Only a minor power can be supported."
    if minor in state.supporters:
        return f"{name(minor)} already has the support of {name(state.supporters[minor])}."
    opponents = [
        claim.against if claim.holder == minor else claim.holder
        for claim in state.casus_belli
        if minor in (claim.holder, claim.against)
    ]
    if not opponents:
        return f"{name(minor)} neither holds nor faces a casus belli."
    for opponent in opponents:
        if state.commander(opponent) == player:
            return f"A casus belli lies between {name(minor)} and {name(opponent)}."
    return None


def supportable(state: State, player: str) -> list[str]:
    return [minor for minor in state.minors if not support_refusal(state, player, minor)]


@decision("support")
class Supporting(Decision):
    def prompt(self, state: State, step: Step) -> str:
        minors = listing(map(state.rules.name, supportable(state, step.player)), "or")
        return f"You may support {minors} for this turn, and take up its quarrels."

    def is_a_choice(self, state: State, step: Step) -> bool:
        return bool(state.casus_belli and supportable(state, step.player))

    def check(self, state: State, step: Step, move: Move) -> str | None:
        if isinstance(move, Support):
            return support_refusal(state, step.player, move.minor)
        return None if isinstance(move, Done) else self.out_of_place(state, step)

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        return [DONE, *map(Support, supportable(state, step.player))]

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        if isinstance(move, Support):
            state.supporters[move.minor] = step.player
            context.tell(notes.MinorSupported(step.player, move.minor))
            state.schedule(step)


@procedure("drop-unsupported")
def _drop_step(state: State, step: Step, context: Context) -> None:
    drop_unsupported(state, context)


def drop_unsupported(state: State, context: Context) -> None:
    end_and_settle(state, lambda claim: not state.commander(claim.holder), context)
