"""The `normal` player: it weighs ideas for the decision in hand, and plays the best that is legal."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from hotw_qt.core.game import View
from hotw_qt.core.seats import Computer
from hotw_qt.games.pax.ai import (
    armies,
    arming,
    diplomacy,
    endgame,
    expansion,
    expeditions,
    shipping,
    tactics,
    voting,
    warfare,
)
from hotw_qt.games.pax.ai.audiences import is_timely, person_to_court
from hotw_qt.games.pax.ai.outlook import Idea, Outlook, Temperament
from hotw_qt.games.pax.ai.pretexts import pretexts, war_chest
from hotw_qt.games.pax.engine import events
from hotw_qt.games.pax.engine.game import refusal
from hotw_qt.games.pax.engine.moves import DONE, Move
from hotw_qt.games.pax.engine.state import State


def _first_things(outlook: Outlook) -> Iterator[Idea]:
    """What comes before any investment, whatever its return."""
    yield from endgame.final_stroke(outlook)
    if events.shortfall(outlook.state, outlook.player):
        yield from arming.preparations(outlook)
    for power in outlook.state.powers_of(outlook.player):
        yield from shipping.voyages(outlook, power)
        yield from arming.required_units(outlook, power)


def _go(outlook: Outlook) -> Iterator[Idea]:
    for power in outlook.state.powers_of(outlook.player):
        reserves = armies.Reserves(outlook, power)
        yield from armies.reinforcements(outlook, reserves)
        yield from expansion.placements(outlook, reserves)
        yield from expansion.self_government(outlook, power)
        yield from shipping.canals(outlook, power)
        yield from armies.economies(outlook, power)
    yield from pretexts(outlook)
    yield from arming.preparations(outlook)
    yield from arming.defences(outlook)
    yield from endgame.prestige(outlook)


# A neutral gains only enemies by closing a passage, so there are no ideas for that decision.
_THINKERS: dict[str, Callable[[Outlook], Iterable[Idea]]] = {
    "go": _go,
    "losses": tactics.losses,
    "support": diplomacy.support,
    "offer": diplomacy.offers,
    "answer": diplomacy.answer,
    "call-congress": voting.call,
    "resolution": voting.resolutions,
    "vote": voting.vote,
    "comply": voting.comply,
    "expedition": expeditions.expeditions,
    "protect": expeditions.protect,
    "declare": warfare.declarations_of_war,
    "leave": warfare.peace_offers,
    "manoeuvre": tactics.manoeuvres,
    "attack": tactics.attack,
    "peace": warfare.peace_offers,
}


def _passing(outlook: Outlook) -> Idea:
    pounds = outlook.state.treasury[outlook.player]
    if outlook.state.agenda[-1].kind == "go" and pounds:
        if war_chest(outlook):
            return Idea(DONE, 0.0, f"keeps £{pounds} until you have seen where the favourite goes")
        return Idea(
            DONE,
            0.0,
            f"the £{pounds} in hand buys {int(pounds / outlook.divisor)} points at the end of the turn",
        )
    if outlook.state.agenda[-1].kind == "resolution":
        return Idea(DONE, 0.0, "leaves the case to the others; it adds tension if nobody ends it")
    return Idea(DONE, 0.0, "starts nothing new")


def _in_order(outlook: Outlook) -> Iterator[Idea]:
    kind = outlook.state.agenda[-1].kind
    if kind == "go":
        yield from sorted(_first_things(outlook), key=lambda idea: -idea.rank)
    think = _THINKERS.get(kind)
    for idea in sorted([_passing(outlook), *(think(outlook) if think else ())], key=lambda idea: -idea.rank):
        yield expansion.without_detour(outlook, idea)


def ranked_ideas(state: State, temperament: Temperament) -> Iterator[Idea]:
    """Legal moves for whoever is to act, best first, each once. There is at least one."""
    seen: set[Move] = set()
    for idea in _in_order(Outlook(state, state.agenda[-1].player, temperament)):
        if idea.move not in seen and not refusal(state, idea.move):
            seen.add(idea.move)
            yield idea


class NormalPlayer:
    def __init__(self, computer: Computer) -> None:
        self._temperament = Temperament.of(computer)

    def choose(self, look: Callable[[], View[State, Move]], moves: Sequence[Move]) -> Move:
        view = look()
        ideas = ranked_ideas(view.state, self._temperament)
        move = next(idea.move for idea in ideas if is_timely(view, idea.move))
        if move == DONE and (person := person_to_court(view)):
            outlook = Outlook(view.state, view.state.agenda[-1].player, self._temperament)
            return next((idea.move for idea in diplomacy.courtship(outlook, person)), move)
        return move
