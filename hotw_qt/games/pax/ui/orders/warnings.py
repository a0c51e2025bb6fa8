"""The trouble that a marker would start."""

from hotw_qt.games.pax.engine import treaties
from hotw_qt.games.pax.engine.adjustment import stirs_the_ottomans
from hotw_qt.games.pax.engine.bookkeeping import Quote
from hotw_qt.games.pax.engine.risings import standing_resentment
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.wording import names, sentence_case
from hotw_qt.games.pax.ui.phrases import tension_in_words


def placement_warning(state: State, power: str, kind: str, area: str, terms: Quote) -> str:
    rules, troubles = state.rules, []
    if terms.angers:
        troubles.append(f"gives {names(rules, terms.angers)} a casus belli")
    if treaties.broken_by_placing(state, power, kind, area):
        troubles.append(f"breaks your promise: {tension_in_words(state, rules.tension['breach'])}")
    if stirs_the_ottomans(state, power, kind, area):
        troubles.append("starts a war with the Ottoman Empire")
    if terms.resentment and _resentment_to_come(state) + terms.resentment >= (
        rules.constants.rebellion_resentment
    ):
        troubles.append("China will rebel this turn")
    return sentence_case("; ".join(troubles))


def _resentment_to_come(state: State) -> int:
    return state.resentment + sum(amount for _, _, amount in standing_resentment(state))
