"""Fleets bought for the end of the game: to bring it on, or to decide an award."""

from collections.abc import Iterator

from hotw_qt.games.pax.ai.ambitions import award_swing
from hotw_qt.games.pax.ai.arming import after_buying, fleet_tension, purchase, unit_order
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.ai.tension import is_near_the_limit, lead_if_blamed, turns_left
from hotw_qt.games.pax.engine import actions
from hotw_qt.games.pax.engine.steps import UNRECORDED

_END_FIRST = 20_000.0  # an urgency


def final_stroke(outlook: Outlook) -> Iterator[Idea]:
    """Fleets that bring the Great War, when the player would win in spite of the blame."""
    state, rules, player = outlook.state, outlook.rules, outlook.player
    fleets = [
        unit_order(outlook, player, fleet)
        for fleet in rules.fleet_types
        if fleet_tension(outlook, player, fleet)
    ]
    if not (fleets and is_near_the_limit(state) and turns_left(state)):
        return
    fleets.sort(
        key=lambda order: rules.unit_types[order.unit].cost / fleet_tension(outlook, player, order.unit)
    )
    trial, orders = state.copy(), []
    for order in fleets if lead_if_blamed(state, player) > 0 else ():
        while trial.great_war is None and not actions.buy_refusal(trial, order):
            actions.buy(trial, order, UNRECORDED)
            orders.append(order)
    if trial.great_war is not None and (lead := lead_if_blamed(trial, player)) > 0:
        reason = (
            f"{len(orders)} more would start the Great War, and you would win by {lead} despite the blame"
        )
        yield Idea(orders[0], lead, reason, player, _END_FIRST)


def prestige(outlook: Outlook) -> Iterator[Idea]:
    """A fleet that decides an award as the game ends, or whose tension brings a welcome end nearer."""
    state, rules, player = outlook.state, outlook.rules, outlook.player
    is_in_a_hurry = outlook.tension_price < 0
    for fleet in rules.fleet_types if is_in_a_hurry or outlook.chance_of_ending else ():
        order = unit_order(outlook, player, fleet)
        if armed := after_buying(state, [order]):
            gain = award_swing(outlook, armed)
            purpose = "and decides an award" if gain > 0 else "and hastens the end while you are well placed"
            yield from purchase(outlook, [order], armed, gain, purpose)
