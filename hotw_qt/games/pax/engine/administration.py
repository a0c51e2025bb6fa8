"""P5: income and maintenance."""

from fractions import Fraction

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.events import count_upkeep, roll
from hotw_qt.games.pax.engine.indexes import pounds_to_points, score
from hotw_qt.games.pax.engine.links import linked
from hotw_qt.games.pax.engine.markers import controlled, controllers, holdings, kind_held
from hotw_qt.games.pax.engine.records import Ledger
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State, until_markers_change
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.engine.units import forces


def economic_value(state: State, area: str) -> int:
    usual = state.rules.areas[area].value
    return state.rules.revised_values.get(area, usual) if state.has_revised_codominions else usual


def marker_income(state: State, power: str, kind: str, area: str) -> int:
    """P2.5, P5.2: what the power's marker of that kind earns, or would, beside the others' control."""
    if not kind:
        return 0
    value = economic_value(state, area)
    if state.has_revised_codominions and kind in state.rules.control:
        value = max(0, value - sum(partner != power for partner in controllers(state, area)))
    return value * state.rules.marker_types[kind].multiplier


def marker_maintenance(rules: Rules, kind: str) -> int:
    return rules.marker_types[kind].maintenance if kind else 0


@until_markers_change
def gross_income(state: State, power: str) -> int:
    """P3.2: an unlinked marker earns nothing."""
    links = linked(state, power)
    return sum(
        marker_income(state, power, marker.established, area)
        for area, marker in holdings(state, power).items()
        if area in links
    )


def player_income(state: State, player: str) -> int:
    return sum(gross_income(state, power) for power in state.powers_of(player))


def is_free_station(state: State, power: str, place: str) -> bool:
    area = space_of(place)
    return area == power or kind_held(state, power, area) in state.rules.self_governing


def accounts(state: State, power: str, office: int) -> Ledger:
    rules = state.rules
    upkeep = {False: 0, True: 0}
    for place, units in forces(state, power).items():
        if not is_free_station(state, power, place):
            upkeep[place not in rules.areas] += sum(rules.unit_types[unit.type].maintenance for unit in units)
    markers = sum(marker_maintenance(rules, marker.established) for marker in holdings(state, power).values())
    return Ledger(office, gross_income(state, power), markers, upkeep[False], upkeep[True])


def _office_income(state: State, power: str, die: int) -> int:
    pounds = Fraction(state.rules.office[power, die])
    for event in map(state.rules.events.__getitem__, state.events):
        if event.power == power:
            pounds *= event.office_multiplier
    return int(pounds)


def begin(state: State, context: Context) -> None:
    for player in state.order:
        balance = 0
        for power in state.powers_of(player):
            die = roll(state, context) if controlled(state, power) else state.rules.constants.die_sides
            ledger = state.ledgers[power] = accounts(state, power, _office_income(state, power, die))
            count_upkeep(state, power, ledger)
            context.tell(notes.IncomeCollected(power, die, ledger.net, *ledger))
            balance += ledger.net
        state.treasury[player] = max(0, balance)
        if balance < 0:
            score(state, player, "deficit", pounds_to_points(state, player, balance), context)
