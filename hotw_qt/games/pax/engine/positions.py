"""A state as the slots of a position, and back again."""

from collections import defaultdict
from functools import lru_cache

import msgspec

from hotw_qt.core.journal import EVERYONE, Position, Slot
from hotw_qt.games.pax.engine.administration import player_income
from hotw_qt.games.pax.engine.notation import parse_clause
from hotw_qt.games.pax.engine.records import Proposal
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.slots import Slots
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import DECISIONS
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.engine.units import total_strength

# Fields of the state that have one slot, and dictionaries that have a slot for each key.
_WHOLE = (
    *("turn", "phase", "order", "moves_made", "anyone_acted", "tension", "resentment", "great_war", "events"),
    *("unrest", "pacified", "casus_belli", "casus_belli_count", "treaties", "risings_due", "rising", "wars"),
    *("declared", "duties"),
)
_PIECES = ("markers", "units", "merchants")
_KEYED = (
    *("canals", "treasury", "ledgers", "tension_causes", "resentment_causes", "effects", "supporters"),
    *("provoked", "provoked_before", "breaches", "grievances", "rebuffs", "approaches"),
)
_slot = lru_cache(maxsize=4096)(Slot)


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(item) if isinstance(item, tuple) else item for item in value]
    return value


def write_position(state: State) -> Position:
    position: Position = {}
    for name in _WHOLE:
        if (value := getattr(state, name)) not in (None, ()):
            position[_slot(name)] = _plain(value)
    for name in _PIECES:
        position.update({_slot(name, key): [*map(list, here)] for key, here in getattr(state, name).items()})
    for name in _KEYED:
        position.update({_slot(name, key): _plain(value) for key, value in getattr(state, name).items()})
    position[Slot("phase")] = int(state.phase)
    for name, items in (("agenda", state.agenda), ("refused", state.refused)):
        for index, item in enumerate(items):
            position[_slot(name, str(index))] = list(item)
    if proposal := state.proposal:
        author, purpose, clauses, *answers = proposal
        position[Slot("proposal")] = [author, purpose, list(map(str, clauses)), *map(list, answers)]
    for (player, source), points in sorted(state.points.items()):
        position.setdefault(Slot("points", player), {})[source] = points
    for player in state.players:
        position.update(_for_charts(state, player))
    return position


def _for_charts(state: State, player: str) -> Position:
    """Totals that follow from the rest, so that a chart needs only the journal."""
    powers = state.powers_of(player)
    return {
        Slot("score", player): state.score(player),
        Slot("income", player): player_income(state, player),
        Slot("armies", player): sum(total_strength(state, power, fleets=False) for power in powers),
        Slot("fleets", player): sum(total_strength(state, power, fleets=True) for power in powers),
    }


def read_position(
    rules: Rules, players: tuple[str, ...], options: frozenset[str], position: Position
) -> State:
    slots = _gathered(position)
    parts = {name: getattr(slots, name) for name in (*_WHOLE, *_PIECES, *_KEYED)}
    state = State(rules, players, options, **parts)
    state.agenda = [slots.agenda[str(index)] for index in range(len(slots.agenda))]
    state.refused = tuple(slots.refused[str(index)] for index in range(len(slots.refused)))
    for player, sources in slots.points.items():
        state.points.update({(player, source): points for source, points in sources.items()})
    if slots.proposal:
        author, purpose, clauses, *answers = slots.proposal
        state.proposal = Proposal(author, purpose, tuple(map(parse_clause, clauses)), *answers)
    _check_whole(state)
    return state


def _gathered(position: Position) -> Slots:
    whole: dict[str, object] = {}
    keyed: defaultdict[str, dict[str, object]] = defaultdict(dict)
    for (kind, name, audience), value in position.items():
        if audience != EVERYONE:
            raise ValueError("it has a secret, in a game that has none")
        if name:
            keyed[kind][name] = value
        else:
            whole[kind] = value
    return msgspec.convert(whole | keyed, Slots)


def _check_whole(state: State) -> None:
    if not sorted(state.order) == sorted(state.treasury) == sorted(state.players):
        raise ValueError("the acting order or a treasury is missing")
    step = state.decision
    if step is None:
        if state.phase != Phase.FINAL_RECORD:
            raise ValueError("nothing is left to do, but the game is not over")
        return
    try:
        choice = DECISIONS[step.kind]
        is_sound = bool(step.player) and choice.is_a_choice(state, step) and bool(choice.prompt(state, step))
    except AssertionError:
        is_sound = False
    if not is_sound:
        raise ValueError("the decision does not fit the position")
