"""What a promise to keep out of an area costs its giver, and spares the other party."""

from hotw_qt.games.pax.ai.bargaining.trust import price_of_a_breach
from hotw_qt.games.pax.ai.outlook import Outlook
from hotw_qt.games.pax.ai.risings import OTTOMAN_SURVIVAL
from hotw_qt.games.pax.engine import markers
from hotw_qt.games.pax.engine.adjustment import stirs_the_ottomans
from hotw_qt.games.pax.engine.administration import marker_income, marker_maintenance
from hotw_qt.games.pax.engine.links import has_link
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import INFLUENCE, POSSESSION, PROTECTORATE, Phase
from hotw_qt.games.pax.engine.treaties import broken_by_placing

_CHANCE_FROM_AFAR, _CHANCE_FROM_WITHIN = 0.2, 0.3  # a turn, that a power takes a prize that is open to it
_CHANCE_OF_AN_OPENING = 0.03  # a turn, that unrest opens one that is not
_IRREPLACEABLE = 0.25  # of a prize forgone, since its money can be spent elsewhere
_PROMISED_ALREADY = 0.1  # of the threat, when somebody else holds the same promise
_CONTESTED = 1.5  # a prize is shared among so many claimants, and one more for each rival that is there
_FAIR_PRIZE = 8.0  # points: a smaller one is less likely to be taken


def _points(outlook: Outlook, power: str, kind: str, area: str) -> float:
    state, rules = outlook.state, outlook.rules
    income = marker_income(state, power, kind, area)
    pounds = (income - marker_maintenance(rules, kind)) * outlook.turns
    return outlook.points(state.party(power), pounds + income * rules.constants.final_income_multiplier)


def _profit(outlook: Outlook, power: str, kind: str, area: str) -> float:
    state = outlook.state
    held = markers.kind_held(state, power, area)
    price = outlook.points(state.party(power), markers.price(state, power, kind, area))
    survival = OTTOMAN_SURVIVAL if stirs_the_ottomans(state, power, kind, area) else 1.0
    return survival * (_points(outlook, power, kind, area) - _points(outlook, power, held, area)) - price


def _design(outlook: Outlook, party: str, kind: str, area: str, goes: int) -> tuple[float, float]:
    """The chance that the party places such a marker within so many turns, and what it would gain."""
    state, best = outlook.state, (0.0, 0.0)
    rulers = set(map(state.party, markers.controllers(state, area)))
    for power in state.powers_of(party) if rulers <= {party} else ():
        if has_link(state, power, area) and (profit := _profit(outlook, power, kind, area)) > 0:
            rate = _CHANCE_FROM_WITHIN if state.marker(power, area) else _CHANCE_FROM_AFAR
            rate = _CHANCE_OF_AN_OPENING if markers.placement_refusal(state, power, kind, area) else rate
            best = max(best, (min(1.0, rate * goes * min(1.0, profit / _FAIR_PRIZE)), profit))
    return best


def promised_to(state: State, giver: str, area: str) -> set[str]:
    return {treaty.second for treaty in broken_by_placing(state, giver, PROTECTORATE, area)}


def goes_until(state: State, last_turn: int) -> int:
    """The turns in which markers can still be placed."""
    return min(last_turn, len(state.rules.turns)) - state.turn + (state.phase <= Phase.MOVEMENT)


def forgone(outlook: Outlook, giver: str, area: str, goes: int) -> float:
    """A prize that would be worth a breach costs the breach."""
    designs = (_design(outlook, giver, kind, area, goes) for kind in (INFLUENCE, PROTECTORATE, POSSESSION))
    breach = price_of_a_breach(outlook)
    state = outlook.state
    rivals = {state.party(marker.power) for marker in state.markers.get(area, ())} - {giver}
    losses = (chance * (breach if profit > breach else _IRREPLACEABLE * profit) for chance, profit in designs)
    return max(losses) / (_CONTESTED + len(rivals))


def spared(outlook: Outlook, giver: str, holder: str, area: str, goes: int) -> float:
    """The holder's marker stays and the prize is left to it, unless temptation is too great."""
    state, rules = outlook.state, outlook.rules
    threat, temptation = _design(outlook, giver, PROTECTORATE, area, goes)
    if not threat:
        return 0.0
    if promised_to(state, giver, area) - {holder}:
        threat *= _PROMISED_ALREADY
    chance, profit = _design(outlook, holder, PROTECTORATE, area, goes)
    stake = 0.0 if promised_to(state, holder, area) else chance * profit
    for power in state.powers_of(holder):
        if (held := markers.kind_held(state, power, area)) and held not in rules.control:
            left = markers.left_beside(rules, held, PROTECTORATE)
            stake += max(0.0, _points(outlook, power, held, area) - _points(outlook, power, left, area))
    # Whoever else has a foot in the area may take it all the same.
    others = {state.party(marker.power) for marker in state.markers.get(area, ())} - {giver, holder}
    restraint = min(1.0, price_of_a_breach(outlook) / temptation)
    return restraint * restraint * threat * stake / (1 + len(others) / 2)
