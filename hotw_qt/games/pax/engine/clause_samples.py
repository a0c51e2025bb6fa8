"""Clauses that fit a position: the stuff of sampled offers, and suggestions for whoever drafts one."""

from collections.abc import Sequence
from itertools import permutations

from hotw_qt.core.chance import SeededChance
from hotw_qt.games.pax.engine.disputes import claims_held, disputed_areas
from hotw_qt.games.pax.engine.markers import controlled, controllers, holdings
from hotw_qt.games.pax.engine.moves import Cancel, Cede, Clause, Codominion, Drop, Pay, Sign, Withdraw
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import INFLUENCE, INTEREST, OFFENSIVE, PROMISES, TREATY_KINDS


def settlements(state: State, area: str, *, with_cessions: bool = False) -> list[Clause]:
    """Ways to deal with the markers of one disputed area. Not all need be legal."""
    rivals = [marker for marker in state.markers.get(area, ()) if marker.kind != INTEREST]
    in_control = tuple(controllers(state, area))
    found: list[Clause] = [Withdraw(marker.power, area, keep) for marker in rivals for keep in (False, True)]
    if len(in_control) > 1:
        found.append(Codominion(area, in_control))
    found += [Codominion(area, (*in_control, marker.power)) for marker in rivals if marker.kind == INFLUENCE]
    if with_cessions:
        found += [Cede(area, giver.power, receiver.power) for giver, receiver in permutations(rivals, 2)]
    return found


def sample_clauses(state: State, player: str, others: Sequence[str], dice: SeededChance) -> list[Clause]:
    """A handful, between the player and one of the other players."""
    rules = state.rules
    found: list[Clause] = []
    if claims := claims_held(state, player):
        claim = dice.draw(claims)
        found.append(Drop(claim.holder, claim.against, claim.area))
    if areas := disputed_areas(state):
        found += dice.shuffled(settlements(state, dice.draw(areas)))[:2]
    if not others:
        return found
    other, kind = dice.draw(others), dice.draw(TREATY_KINDS)
    subject = (
        dice.draw(state.players) if kind == OFFENSIVE else dice.draw(rules.colonies) * (kind in PROMISES)
    )
    if state.has_revised_codominions and (held := sorted(controlled(state, other))):
        found.append(Codominion(dice.draw(held), (other, player)))
    found.append(Sign(player, other, kind, 1 + dice.below(rules.constants.longest_treaty), subject))
    found.append(Pay(player, other, 1 + dice.below(state.treasury[player] + 1)))
    found += [Cancel(*treaty[:4]) for treaty in state.treaties if treaty.partner(player) == other][:1]
    if state.wars and (held := list(holdings(state, other))):
        found.append(Cede(dice.draw(held), other, player))
    return found
