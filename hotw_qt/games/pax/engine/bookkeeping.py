"""Queries for whoever shows the board: accounts, quotes, odds and destinations."""

from dataclasses import dataclass
from fractions import Fraction

from hotw_qt.games.pax.engine import actions, administration, campaign, markers, movement, risings
from hotw_qt.games.pax.engine.aftermath import aftermath
from hotw_qt.games.pax.engine.colonial_combat import native_battle
from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.declarations import war_of
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.game import refusal
from hotw_qt.games.pax.engine.links import linked
from hotw_qt.games.pax.engine.moves import MoveMerchant, MoveUnits
from hotw_qt.games.pax.engine.records import Ledger, Marker
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.engine.units import forces


@dataclass(frozen=True)
class AreaAccount:
    area: str
    marker: str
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
    """Next turn's accounts, if every pending marker is established and no event intervenes."""

    ledger: Ledger  # with the Colonial Office's average, rounded down
    least_office: int
    most_office: int
    areas: tuple[AreaAccount, ...]


@dataclass(frozen=True)
class Quote:
    """What placing or upgrading a marker would cost and bring."""

    refusal: str | None  # leaving aside its army, and whose move it is
    cost: int
    income: int  # each turn
    upkeep: int  # each turn
    gain: int  # in income less upkeep, over the marker held now
    turns_left: int  # administrations still to come
    net_points: float  # by the last turn, with the final count of income; armies aside
    needs_army: bool
    natives: int | None  # the strength that must be beaten, if any
    resentment: int
    angers: tuple[str, ...]  # the parties that would gain a casus belli


def forecast(state: State, power: str) -> Forecast:
    rules, future = state.rules, state.copy()
    held = markers.holdings(state, power)
    for area, marker in held.items():
        future.set_marker(area, Marker(power, marker.kind))
    faces = rules.faces if markers.controlled(future, power) else rules.faces[-1:]
    office = [rules.office.get((power, die), 0) for die in faces]
    upkeep = dict.fromkeys(held, 0)
    for place, units in forces(state, power).items():
        if space_of(place) in held and not administration.is_free_station(future, power, place):
            upkeep[space_of(place)] += sum(rules.unit_types[unit.type].maintenance for unit in units)
    links = linked(future, power)
    areas = tuple(
        AreaAccount(
            area,
            marker.kind,
            bool(marker.pending),
            area in links,
            administration.marker_income(future, power, marker.kind, area) if area in links else 0,
            administration.marker_maintenance(rules, marker.kind),
            upkeep[area],
        )
        for area, marker in held.items()
    )
    return Forecast(
        administration.accounts(future, power, sum(office) // len(office)), min(office), max(office), areas
    )


def quote(state: State, power: str, kind: str, area: str) -> Quote:
    """For a played power."""
    rules = state.rules
    held, cost = markers.kind_held(state, power, area), markers.price(state, power, kind, area)
    income, upkeep = (
        administration.marker_income(state, power, kind, area),
        administration.marker_maintenance(rules, kind),
    )
    more_income = income - administration.marker_income(state, power, held, area)
    gain = more_income - upkeep + administration.marker_maintenance(rules, held)
    turns_left = len(rules.turns) - state.turn
    pounds = gain * turns_left + rules.constants.final_income_multiplier * more_income - cost
    must_fight = kind in rules.control and (
        area in state.unrest or area not in markers.controlled(state, power)
    )
    return Quote(
        actions.marker_refusal(state, power, kind, area),
        cost,
        income,
        upkeep,
        gain,
        turns_left,
        float(Fraction(pounds) / rules.powers[state.party(power)].divisor),
        actions.needs_army(state, power, kind, area),
        rules.areas[area].strength if must_fight else None,
        markers.placement_resentment(state, power, kind, area),
        aftermath(state, power, kind, area).angers,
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
