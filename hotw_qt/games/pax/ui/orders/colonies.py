"""Orders for an area: markers, with an army found or bought for them, reinforcements and canals."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from hotw_qt.games.pax.ai.armies import Muster, Reserves, faces_battle
from hotw_qt.games.pax.ai.outlook import Outlook, Temperament
from hotw_qt.games.pax.engine import actions, events, links, markers
from hotw_qt.games.pax.engine.bookkeeping import Quote, forecast, quote
from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.movement import escorts
from hotw_qt.games.pax.engine.moves import BuildCanal, Buy, Move, MoveUnits, Place
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import BASIC_MARKERS
from hotw_qt.games.pax.engine.units import strength_at
from hotw_qt.games.pax.engine.wording import sentence_case, units_in_words
from hotw_qt.games.pax.ui.orders.order import CANAL, REINFORCE, Order, after, first_refusal
from hotw_qt.games.pax.ui.orders.warnings import placement_warning
from hotw_qt.games.pax.ui.phrases import deed_points, dotted, number, odds_in_words, pounds

_LEAST_STAKE = 120  # pounds; whoever asks for a marker wants it, even where it hardly pays
_NO_FORCE = Muster((), (), 0, 0, 0.0)


class ColonialOffice:
    """What one power can order in one position. Each list is of ways to do one thing, the best first."""

    def __init__(self, state: State, power: str) -> None:
        self.state, self.rules, self.power = state, state.rules, power
        self._outlook = Outlook(state, state.party(power), Temperament())

    @cached_property
    def _reserves(self) -> Reserves:
        return Reserves(self._outlook, self.power)

    def upgrades(self, area: str) -> list[str]:
        """The kinds of marker that outrank the power's own there."""
        rules, held = self.rules, markers.kind_held(self.state, self.power, area)
        return [
            kind
            for kind in rules.marker_types
            if rules.rank[kind] > rules.rank[held]
            and (kind in BASIC_MARKERS or (kind, self.power, area) in rules.grants)
        ]

    def orders(self, area: str) -> list[list[Order]]:
        rules, kinds = self.rules, self.upgrades(area)
        found = [list(self.reinforcements(area)), *(list(self.placements(kind, area)) for kind in kinds)]
        if area in rules.canal_sites and area not in self.state.canals:
            found.append([self._canal(area)])
        return list(filter(None, found))

    def placements(self, kind: str, area: str) -> Iterator[Order]:
        """At least one, which may be refused."""
        terms, found = quote(self.state, self.power, kind, area), set()
        for order in self._ways_to_place(kind, area, terms):
            if not order.refusal and order.moves not in found:
                found.add(order.moves)
                yield order
        if not found:
            yield self._placement(kind, area, terms, _NO_FORCE)

    def _ways_to_place(self, kind: str, area: str, terms: Quote) -> Iterator[Order]:
        state, rules = self.state, self.rules
        if terms.refusal:
            return
        if terms.natives is not None:
            for force in self._forces(kind, area, state.treasury[state.party(self.power)] - terms.cost):
                yield self._placement(kind, area, terms, force)
        else:
            yield self._placement(kind, area, terms, _NO_FORCE)
        for army, origin in escorts(state, self.power, area) if terms.needs_army else ():
            force = _NO_FORCE._replace(ready=((army, origin),), strength=rules.strength[army])
            yield replace(self._placement(kind, area, terms, force), is_by_hand=True)

    def reinforcements(self, area: str) -> Iterator[Order]:
        state, power = self.state, self.power
        if not links.may_stop(state, power, area):
            return
        if faces_battle(state, power, area):
            kind = markers.kind_held(state, power, area)
            forces = self._forces(kind, area, state.treasury[state.party(power)])
        else:
            single = (each for each in self._reserves.musters if len(each.ready + each.to_buy) == 1)
            forces = sorted(single, key=lambda force: force.strength)
        for force in forces:
            moves = self._marches(force, area)
            if moves and not first_refusal(state, moves):
                odds = self._odds(area, force) if faces_battle(state, power, area) else ""
                upkeep = f"upkeep {pounds(self._upkeep(force))} a turn"
                sent = self._force_in_words(force)
                terms = (sent, odds or sentence_case(upkeep))
                yield Order(
                    REINFORCE, power, "Send armies here", moves, force.outlay, terms, variation=dotted(terms)
                )

    def _forces(self, kind: str, area: str, budget: int) -> list[Muster]:
        """The sensible force first, then each that is the cheapest for its chance of winning."""
        present, natives = strength_at(self.state, area, (self.power,)), self.rules.areas[area].strength
        useful, best_chance = [], -1.0
        for force in sorted([_NO_FORCE, *self._reserves.musters], key=lambda force: force.expense):
            strength = present + force.strength
            chance = float(Battle(self.rules, strength, natives).chance_to_win()) if strength else -1.0
            if force.outlay <= budget and chance > best_chance:
                useful.append(force)
                best_chance = chance
        stake = max(_LEAST_STAKE, self._outlook.marker_pounds(kind, area))

        def worth(force: Muster) -> float:
            return (
                stake * float(Battle(self.rules, present + force.strength, natives).chance_to_win())
                - force.expense
            )

        return sorted(useful, key=worth, reverse=True)

    def _placement(self, kind: str, area: str, terms: Quote, force: Muster) -> Order:
        state, rules, power = self.state, self.rules, self.power
        moves = self._with_marker(kind, area, self._marches(force, area), terms.needs_army)
        refusal = terms.refusal or first_refusal(state, moves)
        if refusal and not terms.refusal and force is _NO_FORCE:
            refusal = f"A new {kind} needs an army, and you have none to spare, nor the means to buy one."
        # The whole force is paid for once; after that, the cheapest army will do as garrison.
        garrison = rules.unit_types[rules.army_types[-1]].maintenance * terms.needs_army
        upkeep = self._upkeep(force) + garrison * (terms.turns_left - 1) if terms.turns_left else 0
        points = terms.net_points - (force.outlay + upkeep) / float(rules.powers[state.party(power)].divisor)
        gain = terms.gain
        if kind in rules.self_governing and not refusal:
            gain, points = self._self_government(area, moves, terms)
        returns = dotted(
            (
                f"{pounds(gain, signed=True)} a turn",
                f"{number(points, signed=True)} VP by {rules.turns[-1].year}",
                f"resentment +{terms.resentment}" if terms.resentment else "",
            )
        )
        battle = () if terms.natives is None else (self._force_in_words(force), self._odds(area, force))
        cost = terms.cost + force.outlay
        return Order(
            kind,
            power,
            kind.capitalize(),
            moves,
            cost,
            (returns, *battle),
            placement_warning(state, power, kind, area, terms),
            refusal,
            points,
            dotted(battle),
        )

    def _self_government(self, area: str, moves: tuple[Move, ...], terms: Quote) -> tuple[int, float]:
        """The gain a turn and the points, given that units there go free and any demand for it is met."""
        state, power = self.state, self.power
        gain = forecast(after(state, moves), power).ledger.net - forecast(state, power).ledger.net
        divisor = float(self.rules.powers[state.party(power)].divisor)
        points = terms.net_points + (gain - terms.gain) * terms.turns_left / divisor
        if any(event.area == area for event in events.in_force(state, power, events.PRESSURE)):
            points -= deed_points(state, "ignored-pressure")
        return gain, points

    def _with_marker(
        self, kind: str, area: str, marches: tuple[Move, ...], needs_army: bool
    ) -> tuple[Move, ...]:
        """Purchases, then the marker with the first army, then the other armies."""
        purchases = [move for move in marches if isinstance(move, Buy)]
        journeys = [move for move in marches if isinstance(move, MoveUnits)]
        if not (needs_army and journeys):
            return (Place(self.power, kind, area), *marches)
        first, *others = journeys
        rest = [MoveUnits(self.power, first.units[1:], first.origin, area)] if first.units[1:] else []
        return (*purchases, Place(self.power, kind, area, first.units[0], first.origin), *rest, *others)

    def _marches(self, force: Muster, area: str) -> tuple[Move, ...]:
        by_origin: dict[str, list[str]] = {}
        for army, origin in (*force.ready, *((army, self.power) for army in force.to_buy)):
            by_origin.setdefault(origin, []).append(army)
        return (
            *(Buy(self.power, army) for army in force.to_buy),
            *(MoveUnits(self.power, tuple(armies), origin, area) for origin, armies in by_origin.items()),
        )

    def _upkeep(self, force: Muster) -> int:
        armies = (*(army for army, _ in force.ready), *force.to_buy)
        return sum(self.rules.unit_types[army].maintenance for army in armies)

    def _odds(self, area: str, force: Muster) -> str:
        strength = strength_at(self.state, area, (self.power,)) + force.strength
        return f"Battle: {odds_in_words(Battle(self.rules, strength, self.rules.areas[area].strength))}"

    def _force_in_words(self, force: Muster) -> str:
        rules = self.rules
        parts = [f"buys {units_in_words(rules, force.to_buy)}"] if force.to_buy else []
        for origin in dict.fromkeys(origin for _, origin in force.ready):
            armies = units_in_words(rules, (army for army, where in force.ready if where == origin))
            parts.append(f"sends {armies} from {'home' if origin == self.power else rules.name(origin)}")
        return sentence_case(", ".join(parts)) or "With the armies that are there"

    def _canal(self, area: str) -> Order:
        move = BuildCanal(self.power, area)
        prize = deed_points(self.state, "first-canal")
        terms = dotted(("Joins two oceans, for everybody", "" if self.state.canals else f"+{prize} VP now"))
        refusal = actions.canal_refusal(self.state, move)
        return Order(
            CANAL, self.power, "Dig a canal", (move,), self.rules.constants.canal_cost, (terms,), "", refusal
        )
