"""Queries for whoever shows the board: accounts, quotes, odds and destinations."""

import math
from dataclasses import dataclass
from fractions import Fraction

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import actions, adjustment, administration, campaign, markers, movement, risings
from hotw_qt.games.pax.engine.aftermath import aftermath
from hotw_qt.games.pax.engine.colonial_combat import native_battle
from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.declarations import war_of
from hotw_qt.games.pax.engine.disputes import end_and_settle
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.game import refusal
from hotw_qt.games.pax.engine.links import linked
from hotw_qt.games.pax.engine.moves import MoveMerchant, MoveUnits
from hotw_qt.games.pax.engine.playout import Playout, end_wars, trial_of
from hotw_qt.games.pax.engine.records import Ledger, Marker
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED
from hotw_qt.games.pax.engine.terms import Phase


@dataclass(frozen=True)
class AreaAccount:
    area: str
    marker: str
    becomes: str  # by next turn; empty if it will be lost
    is_pending: bool
    is_linked: bool
    income: int
    marker_upkeep: int
    unit_upkeep: int

    @property
    def net(self) -> int:
        return self.income - self.marker_upkeep - self.unit_upkeep


@dataclass(frozen=True)
class Forecast:
    """Next turn's accounts in the position that `foreseen` gives, if no event intervenes."""

    ledger: Ledger  # with the Colonial Office's average, rounded down
    least_office: int
    most_office: int
    areas: tuple[AreaAccount, ...]


@dataclass(frozen=True)
class Quote:
    """What placing or upgrading a marker would cost and bring, beside the rivals' pending markers."""

    refusal: str | None  # leaving aside its army, and whose move it is
    cost: int
    gain: int  # each turn, over the marker held now: income, less its upkeep and its garrison's
    worth: int  # in pounds by the last turn, with the final count of income, if it stands
    worth_held: int  # the same of the marker held now
    becomes: str  # the kind that is left of it when any quarrel is settled by default
    survival: Fraction  # the chance that the armies now in the area put down any unrest
    in_unrest: bool
    divisor: Fraction
    needs_army: bool
    natives: int | None  # the strength that must be beaten, if any
    resentment: int

    def points(self, chance: Fraction, outlay: float = 0) -> float:
        """Expected by the last turn, given the chance that the marker stands and what its armies cost."""
        if self.in_unrest:
            pounds = chance * self.worth - self.survival * self.worth_held
        else:
            pounds = chance * (self.worth - self.worth_held)
        return float((pounds - self.cost - outlay) / self.divisor)

    @property
    def net_points(self) -> float:
        """If its own battle is won."""
        return self.points(self.survival if self.natives is None else Fraction(1))


def shared_value(state: State, area: str) -> int:
    """P2.5: the value on which each control marker there earns."""
    for power in markers.controllers(state, area):
        kind = markers.kind_held(state, power, area)
        if multiplier := state.rules.marker_types[kind].multiplier:
            return administration.marker_income(state, power, kind, area) // multiplier
    return administration.economic_value(state, area)


def _chance_to_win(state: State, power: str, area: str) -> Fraction:
    return native_battle(state, power, area).chance_to_win() if state.units_at(area, power) else Fraction(0)


def chance_to_pacify(state: State, area: str) -> Fraction:
    """P8.4: each power with armies there tries in turn."""
    failures = (1 - _chance_to_win(state, power, area) for power in state.rules.powers)
    return 1 - math.prod(failures, start=Fraction(1))


def adjusted(state: State) -> Playout:
    """After phase 6, if the natives are beaten where they can be. Its quarrels are still open."""
    pending = [(area, each) for area, here in state.markers.items() for each in here if each.pending]
    if not (pending or state.unrest):
        return Playout(state.copy(), [])
    future = Playout(trial_of(state), [])
    if state.phase < Phase.COLONIAL_COMBAT:
        for area, marker in pending:
            if adjustment.is_new_control(state, marker) and not _chance_to_win(state, marker.power, area):
                markers.fail_pending(future.state, marker.power, area, UNRECORDED)
    future.state.pacified += tuple(area for area in state.unrest if chance_to_pacify(state, area))
    adjustment.begin(future.state, Context(SeededChance(0), future.notes))
    return future


def foreseen(state: State) -> State:
    """The board once the natives are beaten where they can be, and every quarrel is settled by default."""
    future = adjusted(state).state
    future.tension, future.great_war = 0, None  # so that the Great War cannot cut the reckoning short
    end_and_settle(future, lambda claim: True, UNRECORDED)
    return future


def _unit_upkeep(state: State, power: str, area: str) -> int:
    places = (area, *state.rules.berths.get(area, ()))
    units = (unit for place in places for unit in state.units_at(place, power))
    return sum(state.rules.unit_types[unit.type].maintenance for unit in units)


def forecast(state: State, power: str, *, after_wars: bool = False) -> Forecast:
    rules, future = state.rules, foreseen(end_wars(state).state if after_wars else state)
    faces = rules.faces if markers.controlled(future, power) else rules.faces[-1:]
    office = [rules.office.get((power, die), 0) for die in faces]
    links = linked(future, power)
    areas = tuple(
        AreaAccount(
            area,
            marker.kind,
            becomes,
            bool(marker.pending),
            area in links,
            administration.marker_income(future, power, becomes, area) if area in links else 0,
            administration.marker_maintenance(rules, becomes),
            0 if administration.is_free_station(future, power, area) else _unit_upkeep(future, power, area),
        )
        for area, marker in markers.holdings(state, power).items()
        for becomes in [markers.kind_held(future, power, area)]
    )
    return Forecast(
        administration.accounts(future, power, sum(office) // len(office)), min(office), max(office), areas
    )


def _settled(state: State, power: str, kind: str, area: str) -> tuple[str, int]:
    """The kind that is left of a marker beside the rivals', and its income."""
    own = state.marker(power, area) or Marker(power)
    if kind and any(marker.power != power for marker in state.markers.get(area, ())):
        left = aftermath(state, power, own.pending if kind == own.kind else kind, area).markers
        state = state.copy()
        state.markers[area] = left
        kind = markers.kind_held(state, power, area)
    return kind, administration.marker_income(state, power, kind, area)


def _running_cost(state: State, power: str, kind: str, area: str) -> int:
    """P3.4, P5.2: control needs at least the cheapest army, and units in a state or dominion go free."""
    rules, units = state.rules, _unit_upkeep(state, power, area)
    if kind in rules.control and not state.units_at(area, power):
        units += rules.unit_types[rules.army_types[-1]].maintenance
    return administration.marker_maintenance(rules, kind) + (0 if kind in rules.self_governing else units)


def quote(state: State, power: str, kind: str, area: str) -> Quote:
    """For a played power."""
    rules, turns_left = state.rules, len(state.rules.turns) - state.turn
    (held, old_income), (becomes, income) = (
        _settled(state, power, each, area) for each in (markers.kind_held(state, power, area), kind)
    )
    old_net = old_income - _running_cost(state, power, held, area)
    net, final = income - _running_cost(state, power, becomes, area), rules.constants.final_income_multiplier
    in_unrest = area in state.unrest
    must_fight = kind in rules.control and (in_unrest or area not in markers.controlled(state, power))
    return Quote(
        actions.marker_refusal(state, power, kind, area),
        markers.price(state, power, kind, area),
        net - old_net,
        net * turns_left + final * income,
        old_net * turns_left + final * old_income,
        becomes,
        chance_to_pacify(state, area) if in_unrest else Fraction(1),
        in_unrest,
        rules.powers[state.party(power)].divisor,
        actions.needs_army(state, power, kind, area),
        rules.areas[area].strength if must_fight else None,
        markers.placement_resentment(state, power, kind, area),
    )


def destinations(state: State, power: str, unit_types: tuple[str, ...], origin: str) -> list[str]:
    """Every place to which these units may now be moved, in peace, a rising or a war."""
    step = state.decision
    if step is None or origin not in state.units:
        return []
    if step.kind == "manoeuvre":
        places = list(Front(state, step.number).reach(origin))
    else:
        places = movement.stopping_places(state, power, origin)
    return sorted(
        place for place in places if not refusal(state, MoveUnits(power, unit_types, origin, place))
    )


def merchant_destinations(state: State, power: str, origin: str = "") -> list[str]:
    return [zone for zone in state.rules.oceans if not refusal(state, MoveMerchant(power, zone, origin))]


def battle_at(state: State, power: str, place: str) -> Battle | None:
    """The battle that the power's units in a place face as things stand: in a war, a rising or phase 5."""
    if not state.units_at(place, power):
        return None
    if (war := war_of(state, state.party(power))) is not None:
        at_the_front = state.copy()
        at_the_front.wars = (war,)
        battle = campaign.war_battle(at_the_front, place, int(state.party(power) in war.sides[1]))
        return battle if battle.attack and battle.defence else None
    if place not in state.rules.colonies:
        return None
    if state.rising and place in risings.empire_areas(state) and markers.controllers(state, place):
        return risings.host_battle(state, place) if state.rising.host else None
    is_held = place in markers.controlled(state, power)
    return native_battle(state, power, place) if place in state.unrest or not is_held else None
