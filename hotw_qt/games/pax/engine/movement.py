"""P7.1: the rounds of phase 4, and a player's go."""

from collections.abc import Iterable, Iterator

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import actions, links
from hotw_qt.games.pax.engine.garrisons import garrison_refusal
from hotw_qt.games.pax.engine.markers import controllers, holdings
from hotw_qt.games.pax.engine.moves import DONE, BuildCanal, Buy, Done, Move, MoveMerchant, MoveUnits, Place
from hotw_qt.games.pax.engine.options import EARLY_OFFERS
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import Decision, decision, each_player, procedure
from hotw_qt.games.pax.engine.units import forces, ready_all

Action = Buy | Place | MoveUnits | MoveMerchant | BuildCanal

_SAMPLED_PLACEMENTS = 3


def begin(state: State, context: Context) -> None:
    has_offers = EARLY_OFFERS.id in state.options  # P10.1
    offers = each_player(state, "offer", state.rules.constants.offers_per_round) if has_offers else []
    state.schedule(*offers, Step("movement-round", number=1), Step("enforce-events"))


@procedure("movement-round")
def _round(state: State, step: Step, context: Context) -> None:
    if step.number <= state.rules.constants.movement_rounds and (step.number == 1 or state.anyone_acted):
        state.anyone_acted = False
        state.schedule(*each_player(state, "go", step.number), step._replace(number=step.number + 1))


def action_refusal(state: State, move: Action) -> str | None:
    match move:
        case Buy():
            return actions.buy_refusal(state, move)
        case Place():
            return actions.place_refusal(state, move)
        case MoveUnits():
            return actions.move_refusal(state, move)
        case MoveMerchant():
            return actions.merchant_refusal(state, move)
        case BuildCanal():
            return actions.canal_refusal(state, move)


def act(state: State, move: Action, context: Context) -> None:
    match move:
        case Buy():
            actions.buy(state, move, context)
        case Place():
            actions.place(state, move, context)
        case MoveUnits():
            actions.move_units(state, move, context)
        case MoveMerchant():
            actions.move_merchant(state, move, context)
        case BuildCanal():
            actions.build_canal(state, move, context)


def ready_units(state: State, power: str) -> list[tuple[str, str]]:
    """Each type of unit that has not moved, with its place."""
    found = (
        (unit.type, place) for place, here in forces(state, power).items() for unit in here if not unit.moved
    )
    return list(dict.fromkeys(found))


def stopping_places(state: State, power: str, origin: str) -> list[str]:
    """Where units from this place could end a move in peace, garrisons aside."""
    rules = state.rules
    if origin in rules.areas:
        in_range = links.army_range(state, power, origin)
        empire = rules.areas_of_type.get(state.rising.empire, ()) if state.rising else ()
        places = [area for area in (power, *holdings(state, power), *empire) if area in in_range]
    else:
        places = links.fleet_range(state, origin)
    return [
        place for place in dict.fromkeys(places) if place != origin and links.may_stop(state, power, place)
    ]


def escorts(state: State, power: str, area: str) -> list[tuple[str, str]]:
    """Each army, with its place, that could go with a new control marker."""
    return [
        (army, origin)
        for army, origin in ready_units(state, power)
        if origin in state.rules.areas
        and not actions.journey_refusal(state, MoveUnits(power, (army,), origin, area))
    ]


def journeys(state: State, power: str, *, armies_only: bool = False) -> Iterator[MoveUnits]:
    """Every legal move of a single unit."""
    for kind, origin in ready_units(state, power):
        is_army = origin in state.rules.areas
        if is_army or not armies_only:
            for place in stopping_places(state, power, origin):
                if not (is_army and garrison_refusal(state, power, (kind,), origin, place)):
                    yield MoveUnits(power, (kind,), origin, place)


def sample_journey(state: State, power: str, dice: SeededChance) -> Iterator[MoveUnits]:
    if ready := ready_units(state, power):
        kind, origin = dice.draw(ready)
        if places := stopping_places(state, power, origin):
            yield MoveUnits(power, (kind,), origin, dice.draw(places))


def _purchases(state: State, power: str) -> list[Buy]:
    rules = state.rules
    coasts = [port.partition("/")[2] for port in rules.berths[power]]
    fleets = [Buy(power, fleet, coast) for fleet in rules.fleet_types for coast in coasts]
    return [Buy(power, army) for army in rules.army_types] + fleets


def _merchant_moves(state: State, power: str) -> list[MoveMerchant]:
    origins = dict.fromkeys(fleet.zone for fleet in state.merchants.get(power, ()) if not fleet.moved)
    return [MoveMerchant(power, zone, origin) for origin in origins for zone in state.rules.oceans]


def _placements(state: State, power: str, kind: str, area: str) -> Iterator[Place]:
    if not actions.marker_refusal(state, power, kind, area):
        if actions.needs_army(state, power, kind, area):
            yield from (Place(power, kind, area, *escort) for escort in escorts(state, power, area))
        else:
            yield Place(power, kind, area)


def _every_action(state: State, power: str) -> Iterator[Action]:
    rules = state.rules
    yield from _purchases(state, power)
    yield from journeys(state, power)
    yield from _merchant_moves(state, power)
    yield from (BuildCanal(power, site) for site in rules.canal_sites)
    for area in rules.colonies:
        for kind in rules.marker_types:
            yield from _placements(state, power, kind, area)


@decision("go")
class Go(Decision):
    def prompt(self, state: State, step: Step) -> str:
        return (
            f"Round {step.number} of {state.rules.constants.movement_rounds}: place or upgrade markers, "
            "buy and move units, then end your go."
        )

    def is_a_choice(self, state: State, step: Step) -> bool:
        possible = (move for power in state.powers_of(step.player) for move in _every_action(state, power))
        return any(not action_refusal(state, move) for move in possible)

    def skip(self, state: State, step: Step, context: Context) -> None:
        for power in state.powers_of(step.player):
            ready_all(state, power)

    def check(self, state: State, step: Step, move: Move) -> str | None:
        if not isinstance(move, Action):
            return None if isinstance(move, Done) else self.out_of_place(state, step)
        if state.seat_of.get(move.power) != step.player:
            return f"{state.rules.name(move.power)} is not yours to run."
        return action_refusal(state, move)

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        rules = state.rules
        yield DONE
        power = dice.draw(state.powers_of(step.player))
        yield dice.draw(_purchases(state, power))
        if voyages := _merchant_moves(state, power):
            yield dice.draw(voyages)
        yield from (BuildCanal(power, site) for site in rules.canal_sites if state.marker(power, site))
        yield from sample_journey(state, power, dice)
        areas = [space for space in links.linked(state, power) if space in rules.areas]
        # Half go where somebody has a stake already, so that upgrades and quarrels turn up.
        staked = [area for area in areas if area in state.markers and not controllers(state, area)] or areas
        for choices in (areas, staked) * _SAMPLED_PLACEMENTS:
            kind, area = dice.draw(list(rules.marker_types)), dice.draw(choices)
            armies = state.units_at(power, power)
            if armies and actions.needs_army(state, power, kind, area):
                yield Place(power, kind, area, dice.draw(armies).type, power)
            else:
                yield Place(power, kind, area)

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        if isinstance(move, Action):
            act(state, move, context)
            state.anyone_acted = True
            state.schedule(step)
        else:
            self.skip(state, step, context)
