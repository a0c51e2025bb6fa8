"""A state as the slots of a position, and back again. Reading checks every value."""

from collections.abc import Callable, Container
from functools import lru_cache
from typing import Any

from hotw_qt.core.journal import Position, Slot
from hotw_qt.games.pax.engine import records
from hotw_qt.games.pax.engine.administration import player_income
from hotw_qt.games.pax.engine.notation import parse_clause
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import DECISIONS, PROCEDURES
from hotw_qt.games.pax.engine.terms import CHINESE_EMPIRE, OTTOMAN, TREATY_KINDS, Phase
from hotw_qt.games.pax.engine.units import total_strength

Reader = Callable[[Any], Any]

# Fields of the state that have one slot, and dictionaries that have a slot for each key.
_WHOLE = (
    *("turn", "phase", "order", "moves_made", "anyone_acted", "tension", "resentment", "great_war", "events"),
    *("unrest", "pacified", "casus_belli", "casus_belli_count", "treaties", "risings_due", "rising", "wars"),
    *("declared", "duties"),
)
_PIECES = ("markers", "units", "merchants")
_KEYED = ("canals", "treasury", "ledgers", "tension_causes", "resentment_causes", "effects", "supporters")
_LARGEST_NUMBER = 10**30
_slot = lru_cache(maxsize=4096)(Slot)


def _plain(value: Any) -> Any:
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
        author, purpose, clauses, *answers = _plain(proposal)
        position[Slot("proposal")] = [author, purpose, list(map(str, clauses)), *answers]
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


def _typed(kind: type) -> Reader:
    def read(value: Any) -> Any:
        if type(value) is not kind or (isinstance(value, int) and abs(value) > _LARGEST_NUMBER):
            raise TypeError(f"expected {kind.__name__}, found {value!r:.40}")
        return value

    return read


_number, _text, _flag, _list, _mapping = map(_typed, (int, str, bool, list, dict))


def _count(value: Any) -> Any:
    if _number(value) < 0:
        raise ValueError(f"a count of {value}")
    return value


def _among(*known: Container[Any]) -> Reader:
    def read(value: Any) -> Any:
        if type(value) not in (str, int) or not any(value in choices for choices in known):
            raise ValueError(f"unknown value {value!r:.40}")
        return value

    return read


def _many(reader: Reader) -> Reader:
    return lambda values: tuple(map(reader, _list(values)))


def _record(make: Callable[..., Any], *readers: Reader) -> Reader:
    return lambda values: make(*(read(value) for read, value in zip(readers, _list(values), strict=True)))


def _pair(first: Reader, second: Reader) -> Reader:
    return _record(lambda *both: both, first, second)


def _readers(rules: Rules, players: tuple[str, ...]) -> dict[str, tuple[Reader, Reader]]:
    """For each kind of slot, the readers of its name and of its value."""
    nothing = ("",)
    single, player, power = _among(nothing), _among(players), _among(rules.powers)
    area, event, marker = _among(rules.areas), _among(rules.events), _among(rules.rank)
    places = (rules.areas, rules.zones, rules.zones_off)
    empire, side, count = _among((CHINESE_EMPIRE, OTTOMAN)), _among((0, 1)), _count
    any_player, any_power = _among(players, nothing), _among(rules.powers, nothing)
    subject = _among(rules.areas, nothing)
    purpose = _among((records.OFFER, records.RESOLUTION, records.LEAVING, records.PEACE_TERMS))
    clauses = _many(lambda text: parse_clause(_text(text)))
    claim = _record(records.CasusBelli, count, power, power, _among(records.CAUSES), subject, _many(power))
    treaty = _record(records.Treaty, player, player, _among(TREATY_KINDS), subject, count, count)
    closure = _record(records.Closure, _text, player, side)
    step = _record(
        records.Step, _among(DECISIONS, PROCEDURES), any_player, any_power, _among(*places, nothing), count
    )
    return {
        "turn": (single, _among(range(1, len(rules.turns) + 1))),
        "phase": (single, Phase),
        "order": (single, _many(player)),
        "moves_made": (single, count),
        "anyone_acted": (single, _flag),
        "tension": (single, count),
        "resentment": (single, count),
        "great_war": (single, any_player),
        "events": (single, _many(event)),
        "unrest": (single, _many(area)),
        "pacified": (single, _many(area)),
        "casus_belli": (single, _many(claim)),
        "casus_belli_count": (single, count),
        "treaties": (single, _many(treaty)),
        "risings_due": (single, _many(empire)),
        "rising": (single, _record(records.Rising, empire, count, _many(power))),
        "wars": (
            single,
            _many(_record(records.War, player, _pair(_many(power), _many(power)), count, _many(closure))),
        ),
        "declared": (single, _many(_pair(player, power))),
        "duties": (single, _many(_record(records.Duty, player, power, power, _text))),
        "proposal": (single, _record(records.Proposal, player, purpose, clauses, *[_many(player)] * 3)),
        "markers": (area, _many(_record(records.Marker, power, marker, marker))),
        "units": (_among(*places), _many(_record(records.Unit, power, _among(rules.unit_types), _flag))),
        "merchants": (power, _many(_record(records.Merchant, _among(rules.oceans, nothing), _flag))),
        "canals": (area, power),
        "treasury": (player, count),
        "ledgers": (power, _record(records.Ledger, *[_number] * len(records.Ledger._fields))),
        "tension_causes": (_text, _number),
        "resentment_causes": (_text, _number),
        "effects": (event, count),
        "supporters": (power, player),
        "agenda": (int, step),
        "refused": (int, _pair(player, _text)),
        "points": (player, _mapping),
    }


def read_position(rules: Rules, players: tuple[str, ...], position: Position) -> State:
    state, readers = State(rules, players), _readers(rules, players)
    listed: dict[str, dict[int, Any]] = {"agenda": {}, "refused": {}}
    for slot, plain in position.items():
        if slot.kind in ("score", "income", "armies", "fleets"):
            continue
        read_name, read_value = readers[slot.kind]
        name, value = read_name(slot.name), read_value(plain)
        if slot.kind in listed:
            listed[slot.kind][name] = value
        elif slot.kind == "points":
            state.points.update({(name, _text(source)): _number(points) for source, points in value.items()})
        elif slot.kind in _KEYED or slot.kind in _PIECES:
            getattr(state, slot.kind)[name] = value
        else:
            setattr(state, slot.kind, value)
    state.agenda = [listed["agenda"][index] for index in range(len(listed["agenda"]))]
    state.refused = tuple(listed["refused"][index] for index in range(len(listed["refused"])))
    _check_whole(state)
    return state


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
