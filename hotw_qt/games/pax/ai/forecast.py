"""What markers will bring in, what each player is likely to score, and who is therefore likely to win."""

from functools import lru_cache

from hotw_qt.core.portable_math import add_up, exp
from hotw_qt.games.pax.ai.foresight import Control, board_of, control_on
from hotw_qt.games.pax.engine.administration import gross_income, marker_income, marker_maintenance
from hotw_qt.games.pax.engine.awards import TESTS, awards_met
from hotw_qt.games.pax.engine.events import UNREST
from hotw_qt.games.pax.engine.links import has_link, linked
from hotw_qt.games.pax.engine.markers import holdings, spare_markers
from hotw_qt.games.pax.engine.records import Marker
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State, until_markers_change
from hotw_qt.games.pax.engine.terms import INTEREST, OPEN_TO_CONTROL, PROTECTORATE
from hotw_qt.games.pax.engine.treaties import defensive_partners
from hotw_qt.games.pax.engine.units import total_strength
from hotw_qt.games.pax.engine.victory import treaty_points

_LOST_TO_UNREST = {False: 0.5, True: 0.15}  # of a marker's worth, by whether it has a garrison
_COUNTER_INCOME, _COUNTER_COST = 5.5, 7.0  # pounds, of the lesser markers still to be placed
_LAG = 3.5  # turns, before a power with no income to speak of has placed them
_SHARE_OF_THE_LAND = 0.9  # of its worth, once armies and failures are paid for
_SHARE_WHEN_ALL_EARN = 1.5  # the same, where partners earn in full and so crowd in
_UNARMED = 0.4  # of a claim to crowded land, for a power with no navy to keep it
_MEANS = 0.6  # how much income adds to a claim to it
_UNLINKED = 0.5  # of a claim to it, for a power that has yet to reach it
_TREATIES_KEPT = 0.7
_SPREAD, _SPREAD_A_TURN = 8.0, 1.8  # points: how far wrong a forecast may be


@lru_cache(maxsize=8)
def unrest_chances(rules: Rules) -> dict[str, float]:
    """For each area, in one turn."""
    events = [rules.events[event] for event in rules.event_rolls.values()]
    tables = [event.unrest_table for event in events if event.effect == UNREST]
    each_roll = (
        sum(rules.faces) / len(rules.faces) / max(1, len(events)) / len(rules.faces) / len(rules.faces)
    )
    chances = dict.fromkeys(rules.areas, 0.0)
    for (table, _, _), area in rules.unrest_rolls.items():
        chances[area] += tables.count(table) * each_roll
    return chances


def upkeep(rules: Rules, kind: str) -> int:
    """Of a marker, and of the cheapest garrison if it needs one that is not free."""
    is_garrisoned = kind in rules.control and kind not in rules.self_governing
    garrison = rules.unit_types[rules.army_types[-1]].maintenance if is_garrisoned else 0
    return marker_maintenance(rules, kind) + garrison


def expected_income(state: State, power: str, kind: str, area: str) -> int:
    """Once the control that is pending in the area has been established."""
    if state.has_revised_codominions and kind in state.rules.control:
        rivals = [each for each in state.markers.get(area, ()) if each.pending and each.power != power]
        if rivals:
            state = state.copy()
            for rival in rivals:
                state.set_marker(area, Marker(rival.power, rival.pending))
    return marker_income(state, power, kind, area)


@lru_cache(maxsize=1 << 15)
def income_pounds(rules: Rules, kind: str, area: str, income: int, turns: float) -> float:
    """What a marker with this income brings in by the end of the game, less what unrest may take."""
    pounds = (income - upkeep(rules, kind)) * turns + income * rules.constants.final_income_multiplier
    return pounds / (1 + unrest_chances(rules)[area] * turns * _LOST_TO_UNREST[kind in rules.control])


def marker_pounds(state: State, power: str, kind: str, area: str, turns: float) -> float:
    """What a linked marker brings in by the end of the game."""
    return income_pounds(state.rules, kind, area, marker_income(state, power, kind, area), turns)


@until_markers_change
def empire_pounds(state: State, power: str, turns: float) -> float:
    return add_up(
        marker_pounds(state, power, marker.kind, area, turns)
        if has_link(state, power, area)
        else -upkeep(state.rules, marker.kind) * turns
        for area, marker in holdings(state, power).items()
    )


@lru_cache(maxsize=64)
def _fixed_income(rules: Rules, power: str) -> float:
    """The Colonial Office, less the garrisons that the power is bound to keep."""
    office = sum(rules.office[power, die] for die in rules.faces) / len(rules.faces)
    return office - sum(garrison.exempt_pounds for garrison in rules.garrisons if garrison.power == power)


@until_markers_change
def _net_income(state: State, power: str) -> float:
    costs = sum(upkeep(state.rules, marker.established) for marker in holdings(state, power).values())
    return _fixed_income(state.rules, power) + gross_income(state, power) - costs


def points_a_turn(state: State, player: str) -> float:
    """Once its spare counters are at work."""
    pounds = add_up(
        _net_income(state, power) + _COUNTER_INCOME * spare_markers(state, power, INTEREST)
        for power in state.powers_of(player)
    )
    return pounds / float(state.rules.powers[player].divisor)


def _means(state: State) -> dict[str, float]:
    """Each player's claim to vacant land: by its income, and by its navy where every area is contested."""
    navies = {player: total_strength(state, player, fleets=True) for player in state.players}
    strongest, cost = max(1, *navies.values()), state.rules.marker_types[PROTECTORATE].cost
    return {
        player: (cost + _MEANS * max(0.0, _net_income(state, player)))
        * (1.0 if state.has_revised_codominions else _UNARMED + navy / strongest)
        for player, navy in navies.items()
        if spare_markers(state, player, PROTECTORATE) > 0
    }


def _shares_of_the_land(state: State, turns: float) -> dict[str, float]:
    """The pounds that each player should gain from vacant land, which goes to those with means and links."""
    rules, shares = state.rules, dict.fromkeys(state.players, 0.0)
    cost = rules.marker_types[PROTECTORATE].cost
    worth = _SHARE_OF_THE_LAND if state.has_revised_codominions else _SHARE_WHEN_ALL_EARN
    buyers = [(player, means, linked(state, player)) for player, means in _means(state).items()]
    for area_type in OPEN_TO_CONTROL:
        for area in rules.areas_of_type.get(area_type, ()):
            if any(marker.kind in rules.control for marker in state.markers.get(area, ())):
                continue
            if (gain := marker_pounds(state, "", PROTECTORATE, area, max(0.0, turns - 1)) - cost) > 0:
                claims = {
                    each: means * (1.0 if area in links else _UNLINKED) for each, means, links in buyers
                }
                total = add_up(claims.values())
                for player, claim in claims.items():
                    shares[player] += worth * gain * claim / total
    return shares


def _trade_to_come(state: State, player: str, turns: float) -> float:
    """The pounds still to be gained by lesser markers, which a poor power is slower to buy."""
    powers = state.powers_of(player)
    counters = sum(spare_markers(state, power, INTEREST) for power in powers)
    outlay = counters * _COUNTER_COST
    income = max(_COUNTER_COST, add_up(_net_income(state, power) for power in powers))
    earning = max(0.0, turns - _LAG * outlay / (outlay + income))
    lifetime = earning + state.rules.constants.final_income_multiplier
    return counters * max(0.0, _COUNTER_INCOME * lifetime - _COUNTER_COST)


def staying_power(turns: float) -> float:
    """The chance that an award which is met now is still met at the end."""
    return 1 / (1 + turns / 12)


@lru_cache(maxsize=256)
def _awards_for_land(rules: Rules, players: tuple[str, ...], control: Control) -> dict[str, int]:
    board = board_of(rules, players, control)
    return {
        each: sum(award.vp for award in awards_met(board, each, "end") if award.areas) for each in players
    }


def prospects(state: State, turns: float) -> dict[str, float]:
    """Each player's likely final score."""
    rules, land, scores = state.rules, _shares_of_the_land(state, turns), {}
    awards = dict(_awards_for_land(rules, state.players, control_on(state)))
    for award in rules.awards.values():
        for player in state.players if award.timing == "end" and not award.areas else ():
            if state.party(award.power) in ("", player) and TESTS[award.test](state, player, award):
                awards[player] += award.vp
    for player in state.players:
        pounds = state.treasury[player] + _trade_to_come(state, player, turns) + land[player]
        for power in state.powers_of(player):
            pounds += empire_pounds(state, power, turns) + _fixed_income(rules, power) * turns
        points = state.score(player) + pounds / float(rules.powers[player].divisor)
        partners = defensive_partners(state, player)
        turnly = sum(treaty_points(state, player, partner) for partner in partners)
        turnly += sum(award.vp for award in awards_met(state, player, "each-turn"))
        points += turnly * (1 + _TREATIES_KEPT * turns) + awards[player] * staying_power(turns)
        scores[player] = points
    return scores


def chances_to_win(scores: dict[str, float], turns: float) -> dict[str, float]:
    """Among these players alone."""
    best, spread = max(scores.values()), _SPREAD + _SPREAD_A_TURN * turns
    weights = {player: exp(round((points - best) / spread, 1)) for player, points in scores.items()}
    total = add_up(weights.values())
    return {player: weight / total for player, weight in weights.items()}
