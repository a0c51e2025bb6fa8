"""Terms of peace worth weighing, starting from what each side occupies."""

from dataclasses import replace

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.core.journal import Note
from hotw_qt.games.pax.ai.bargaining.retreats import richest
from hotw_qt.games.pax.engine import clauses, war
from hotw_qt.games.pax.engine.links import has_link
from hotw_qt.games.pax.engine.markers import controlled, controllers
from hotw_qt.games.pax.engine.moves import Cede, Clause, Pay, Sign, Withdraw
from hotw_qt.games.pax.engine.negotiation import offer_refusal
from hotw_qt.games.pax.engine.notes import MarkerLost
from hotw_qt.games.pax.engine.records import PEACE_TERMS
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import PEACE

_MOST_DEMANDED = 3  # the richest areas


def _without_terms(state: State) -> tuple[State, list[MarkerLost]]:
    then, told = state.calm_copy(), list[Note]()
    war.resolve(then, None, Context(SeededChance(0), told))
    return then, [note for note in told if isinstance(note, MarkerLost) and note.reason == "conquered"]


def conquered(state: State) -> list[MarkerLost]:
    """What a peace without terms would take from either side."""
    return _without_terms(state)[1]


def conquests(state: State) -> tuple[Clause, ...]:
    """The same as clauses, to which others can be added. Nothing, if the rules do not allow them all."""
    then, losses = _without_terms(state)
    terms: list[Clause] = []
    for loss in losses:
        enemies = state.wars[0].enemies_of(state.party(loss.power))
        cessions = (
            Cede(loss.area, loss.power, ruler)
            for ruler in controllers(then, loss.area)
            if state.party(ruler) in enemies and loss.marker in state.rules.control
        )
        legal = (each for each in cessions if not clauses.clauses_refusal(state, (*terms, each), PEACE_TERMS))
        terms.append(next(legal, Withdraw(loss.power, loss.area)))
    return () if offer_refusal(state, tuple(terms), PEACE_TERMS) else tuple(terms)


def _to_a_linked_power(state: State, clause: Clause) -> Clause:
    """A colony earns nothing for a power with no link to it, so it goes to that player's other power."""
    if not isinstance(clause, Cede) or has_link(state, clause.receiver, clause.area):
        return clause
    sisters = state.powers_of(state.party(clause.receiver)) if clause.receiver in state.seat_of else ()
    return next(
        (replace(clause, receiver=each) for each in sisters if has_link(state, each, clause.area)), clause
    )


def peace_drafts(state: State, player: str) -> list[tuple[Clause, ...]]:
    """No terms; what is occupied; that with one more demand; and that with one conquest or all given back."""
    held, is_occupied = conquests(state), bool(conquered(state))
    enemies = war.players_in(state, state.wars[0].enemies_of(player))
    demands: list[Clause] = [Pay(each, player, state.treasury[each]) for each in enemies]
    for enemy in enemies:
        free = controlled(state, enemy) - set(map(clauses.area_of, held))
        demands += [Cede(area, enemy, player) for area in richest(state, set(free), _MOST_DEMANDED)]
    drafts = [(*held, each) for each in demands if held or not is_occupied]
    drafts += [tuple(each for each in held if each != spared) for spared in held]
    if is_occupied:  # only a peace with some clause in it gives everything back
        drafts += [(Sign(player, enemy, PEACE, 1),) for enemy in enemies[:1]]
    linked = [tuple(_to_a_linked_power(state, each) for each in terms) for terms in (held, *drafts)]
    return list(dict.fromkeys([(), *drafts, *(terms for terms in linked if terms != held)]))
