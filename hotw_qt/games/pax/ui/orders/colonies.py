"""Orders for an area: markers, with an army found or bought for them, reinforcements and canals."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache, partial

from hotw_qt.core.wording import percent
from hotw_qt.games.pax.ai.armies import faces_battle
from hotw_qt.games.pax.engine import actions, events, links, markers
from hotw_qt.games.pax.engine.administration import is_free_station
from hotw_qt.games.pax.engine.bookkeeping import Quote, quote
from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.movement import escorts
from hotw_qt.games.pax.engine.moves import BuildCanal, Buy, Move, MoveUnits, Place
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import BASIC_MARKERS
from hotw_qt.games.pax.engine.units import strength_at
from hotw_qt.games.pax.engine.wording import sentence_case, units_in_words
from hotw_qt.games.pax.ui.orders.forces import Force, force_of, possible_forces
from hotw_qt.games.pax.ui.orders.order import CANAL, REINFORCE, Order, first_refusal
from hotw_qt.games.pax.ui.phrases import deed_points, dotted, number, odds_in_words, pounds

_LEAST_STAKE = 120  # pounds; whoever asks for a marker wants it, even where it hardly pays
_GOOD_ODDS = Fraction(2, 3)


class ColonialOffice:
    """What one power can order in one position. Each list is of ways to do one thing, the best first."""

    def __init__(self, state: State, power: str) -> None:
        self.state, self.rules, self.power = state, state.rules, power

    @cached_property
    def _possible(self) -> list[Force]:
        return possible_forces(self.state, self.power)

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
        """At least one. The first is refused if the marker is, or if no force could win it."""
        state, power = self.state, self.power
        terms = quote(state, power, kind, area)
        if terms.refusal or terms.natives is None:
            forces = [Force()]
        else:
            forces = self._forces(area, terms.worth, partial(self._placing, kind, area, terms))
        if forces:
            yield from (self._placement(kind, area, terms, force) for force in forces)
        else:
            hopeless = (
                f"No force that you can spare or buy could win a {kind} against strength {terms.natives}."
            )
            yield Order(kind, power, kind.capitalize(), cost=terms.cost, refusal=hopeless)
        if terms.refusal:
            return
        singles = [force_of(state, power, (each,), ()) for each in escorts(state, power, area)]
        bare = [] if terms.needs_army else [Force()]
        for force in (*bare, *singles) if self._is_new_control(kind, area) else bare or singles:
            if force not in forces:
                yield replace(self._placement(kind, area, terms, force), is_by_hand=True)

    def reinforcements(self, area: str) -> Iterator[Order]:
        state, power = self.state, self.power
        if not links.may_stop(state, power, area):
            return
        if must_fight := faces_battle(state, power, area):
            stake = quote(state, power, markers.kind_held(state, power, area), area).worth
            forces = self._forces(area, stake, lambda force: self._marches(force, area))
        else:
            forces = [each for each in self._possible if len(each.ready + each.to_buy) == 1]
        for force in sorted(forces, key=lambda force: 0 if must_fight else force.strength):
            moves = self._marches(force, area)
            if moves and not first_refusal(state, moves):
                more = 0 if is_free_station(state, power, area) else force.upkeep
                upkeep = f"Upkeep {pounds(more, signed=True)} a turn" if more else "No more upkeep"
                terms = (self._force_in_words(force), self._odds(area, force) if must_fight else upkeep)
                yield Order(
                    REINFORCE, power, "Send armies here", moves, force.outlay, terms, variation=dotted(terms)
                )

    def _battle(self, area: str, force: Force) -> Battle:
        strength = strength_at(self.state, area, (self.power,)) + force.strength
        return Battle(self.rules, strength, self.rules.areas[area].strength)

    def _chance(self, area: str, force: Force) -> Fraction:
        battle = self._battle(area, force)
        return _chance_to_win(battle) if battle.attack else Fraction(0)

    def _forces(self, area: str, stake: int, moves_of: Callable[[Force], tuple[Move, ...]]) -> list[Force]:
        """The cheapest for each chance of winning. Those with good odds come first, by what they return."""
        treasury, chances = self.state.treasury[self.state.party(self.power)], {}
        best = Fraction(0)
        for force in self._possible:
            chance = self._chance(area, force) if best < 1 and force.outlay <= treasury else best
            if chance > best and not first_refusal(self.state, moves_of(force)):
                chances[force] = best = chance

        def merit(force: Force) -> tuple[Fraction, float]:
            return min(chances[force], _GOOD_ODDS), max(_LEAST_STAKE, stake) * chances[force] - force.expense

        return sorted(chances, key=merit, reverse=True)

    def _placing(self, kind: str, area: str, terms: Quote, force: Force) -> tuple[Move, ...]:
        is_escorted = terms.needs_army or self._is_new_control(kind, area)
        return self._with_marker(kind, area, self._marches(force, area), is_escorted)

    def _is_new_control(self, kind: str, area: str) -> bool:
        control = self.rules.control
        return kind in control and markers.kind_held(self.state, self.power, area) not in control

    def _placement(self, kind: str, area: str, terms: Quote, force: Force) -> Order:
        state, rules, power = self.state, self.rules, self.power
        moves = self._placing(kind, area, terms, force)
        chance = terms.survival if terms.natives is None else self._chance(area, force)
        # The quote pays for a garrison. The whole force is paid for once, before it can be recalled.
        points = terms.points(chance, force.outlay + force.upkeep * (state.turn < len(rules.turns)))
        demands = events.in_force(state, power, events.PRESSURE) if kind in rules.self_governing else ()
        if any(event.area == area for event in demands):
            points -= deed_points(state, "ignored-pressure")
        spare = self._spare_upkeep(kind, area, force)
        returns = (
            f"{pounds(terms.gain - spare, signed=True)} a turn{'' if chance == 1 else ' if it stands'}",
            f"{pounds(terms.gain, signed=True)} once spare armies leave" if spare else "",
            f"{number(points, signed=True)} VP {'' if chance == 1 else 'expected '}by {rules.turns[-1].year}",
            f"resentment +{terms.resentment}" if terms.resentment else "",
        )
        battle = () if terms.natives is None else (self._force_in_words(force), self._odds(area, force))
        return Order(
            kind,
            power,
            kind.capitalize(),
            moves,
            terms.cost + force.outlay,
            (dotted(returns), *battle),
            _risk(kind, terms, chance),
            terms.refusal or first_refusal(state, moves),
            points,
            dotted(battle),
        )

    def _spare_upkeep(self, kind: str, area: str, force: Force) -> int:
        """Of the force, beyond the garrison for which a quote allows."""
        rules = self.rules
        if kind in rules.self_governing or not force.upkeep:
            return 0
        garrison = rules.unit_types[rules.army_types[-1]].maintenance
        return max(0, force.upkeep - (0 if self.state.units_at(area, self.power) else garrison))

    def _with_marker(
        self, kind: str, area: str, marches: tuple[Move, ...], is_escorted: bool
    ) -> tuple[Move, ...]:
        """Purchases, then the marker with the first army, then the other armies."""
        purchases = [move for move in marches if isinstance(move, Buy)]
        journeys = [move for move in marches if isinstance(move, MoveUnits)]
        if not (is_escorted and journeys):
            return (Place(self.power, kind, area), *marches)
        first, *others = journeys
        rest = [MoveUnits(self.power, first.units[1:], first.origin, area)] if first.units[1:] else []
        return (*purchases, Place(self.power, kind, area, first.units[0], first.origin), *rest, *others)

    def _marches(self, force: Force, area: str) -> tuple[Move, ...]:
        by_origin: dict[str, list[str]] = {}
        for army, origin in (*force.ready, *((army, self.power) for army in force.to_buy)):
            by_origin.setdefault(origin, []).append(army)
        return (
            *(Buy(self.power, army) for army in force.to_buy),
            *(MoveUnits(self.power, tuple(armies), origin, area) for origin, armies in by_origin.items()),
        )

    def _odds(self, area: str, force: Force) -> str:
        return sentence_case(odds_in_words(self._battle(area, force)))

    def _force_in_words(self, force: Force) -> str:
        rules = self.rules
        parts = [f"buys {units_in_words(rules, force.to_buy)}"] if force.to_buy else []
        for origin in dict.fromkeys(origin for _, origin in force.ready):
            armies = units_in_words(rules, (army for army, where in force.ready if where == origin))
            parts.append(f"sends {armies} from {'home' if origin == self.power else rules.name(origin)}")
        return sentence_case(", ".join(parts)) or "With the armies that are there"

    def _canal(self, area: str) -> Order:
        move, price = BuildCanal(self.power, area), self.rules.constants.canal_cost
        refusal = actions.canal_refusal(self.state, move)
        return Order(
            CANAL,
            self.power,
            "Dig a canal",
            (move,),
            price,
            ("Joins two oceans, for everybody",),
            "",
            refusal,
        )


_chance_to_win = lru_cache(maxsize=1024)(Battle.chance_to_win)


def _risk(kind: str, terms: Quote, chance: Fraction) -> str:
    if terms.natives is None and chance < 1:
        swept = "Unrest will sweep it away, unless somebody sends an army that wins"
        return f"{percent(chance)} that it survives the unrest" if chance else swept
    if terms.becomes != kind:
        return (
            f"A rival's control would {f'force it down to {terms.becomes}' if terms.becomes else 'remove it'}"
        )
    return "The odds are poor" if chance < _GOOD_ODDS else ""
