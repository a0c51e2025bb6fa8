"""What the Ottoman Empire and China may do to a new marker."""

from hotw_qt.games.pax.ai.outlook import Outlook
from hotw_qt.games.pax.engine import markers
from hotw_qt.games.pax.engine.adjustment import stirs_the_ottomans
from hotw_qt.games.pax.engine.terms import (
    CHINESE_EMPIRE,
)

OTTOMAN_SURVIVAL = 0.3  # of new control that brings the host down on it
_REBELLION_LOSS = 0.5  # of a marker in China, as resentment nears its limit
_REBELLION_SURVIVAL = 0.2  # of one placed when the rebellion is already due


def after_risings(outlook: Outlook, power: str, kind: str, area: str, pounds: float) -> float:
    """What is likely to be left of a new marker's worth, after the rising that it may bring on."""
    state, rules = outlook.state, outlook.rules
    if pounds <= 0:
        return pounds
    if stirs_the_ottomans(state, power, kind, area):
        return pounds * OTTOMAN_SURVIVAL
    if rules.areas[area].type != CHINESE_EMPIRE:
        return pounds
    limit = rules.constants.rebellion_resentment
    resentment = outlook.resentment_due + markers.placement_resentment(state, power, kind, area)
    if resentment < limit:
        return pounds * (1 - _REBELLION_LOSS * min(1.0, outlook.turns) * resentment / limit)
    is_last_straw = outlook.resentment_due < limit
    endangered = max(0.0, outlook.stake_in(rules.areas_of_type[CHINESE_EMPIRE])) if is_last_straw else 0.0
    return pounds * _REBELLION_SURVIVAL - endangered * _REBELLION_LOSS
