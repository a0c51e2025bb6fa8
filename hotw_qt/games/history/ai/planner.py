"""A beam search for the rest of an empire's turn.

A plan is a list of places, each attacked until it falls. A place's worth counts by the exact chance that the
strength lasts that far, and what is left over goes to defences. Only the first step is ever played: the plan
is made again after each roll.
"""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from hotw_qt.core.portable_math import power
from hotw_qt.core.processes.cancellation import stop_if_cancelled
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.campaign import Campaign, Front
from hotw_qt.games.history.ai.defences import Defences
from hotw_qt.games.history.ai.efforts import Effort, StrengthDistribution, spend, strength_after
from hotw_qt.games.history.engine import monuments
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.moves import FLEET, Move
from hotw_qt.games.history.engine.state import State

_HASTE = 0.997  # each step counts a little less than the last, so that the best are taken first
_UNLIKELY = 0.08  # a plan is not followed past a step that it reaches less often than this
_OWN_LAND_AVERSION = 0.05  # in units: of two equal routes, the one that spares the player's own armies
_GROWTH = 0.02  # in units: when nothing scores, a new land beats an idle fort
_OUT_OF_REACH = 999  # lands
_RETRIES = 1.25  # armies that an ordinary land takes


class Step(NamedTuple):
    move: Move
    effort: Effort
    reached: float  # the chance that the strength lasts until this place is taken


class Plan(NamedTuple):
    worth: float
    steps: tuple[Step, ...]


class _Node(NamedTuple):
    worth: float
    front: Front
    taken: int  # places
    reserve: StrengthDistribution
    battles: int
    free_fleets: int
    steps: tuple[Step, ...]


_Child = tuple[float, float, _Node, int, Effort, StrengthDistribution]  # promise, worth, parent, place


class Planner:
    """`state` may differ from the appraisal's in its cards, strength and defences, but in nothing else."""

    def __init__(self, appraisal: Appraisal, state: State) -> None:
        outlook, rules = appraisal.outlook, state.rules
        self._appraisal, self._state, self._board = appraisal, state, rules.board
        self.campaign = Campaign(outlook, state)
        self.defences = Defences(appraisal, state)
        self._first_water = outlook.geography.first_water
        self._army_cost = rules.constants.army_cost
        self._rate = outlook.price / self._army_cost
        self._toll = outlook.style.lure * outlook.price
        self._zeal = outlook.style.zeal * outlook.unit
        self._mine = state.held[outlook.me]
        self._values = appraisal.values
        prices = monuments.prices(state)
        everywhere = (price for price, lands in prices if not rules.board.resources & ~lands)
        self._per_monument = next(everywhere, rules.constants.resources_per_monument)
        self._resources = rules.board.resources & ~state.turn.spent_resources
        self._resource_count = monuments.resources(state).bit_count()
        self._monument = appraisal.monument_worth()
        self._areas_near = outlook.geography.areas_near(state.turn.navigated)
        self._gains: dict[tuple[int, int], tuple[float, float, float]] = {}
        self._lures: dict[int, list[tuple[float, float, int]]] = {}
        self._footholds: dict[int, float] = {}
        self.openings: list[Move] = []  # the first steps of the last search, most promising first

    def best(self, width: int, guide: Sequence[Move] = ()) -> Plan:
        """Beside the `width` most promising plans, one makes the guide's moves as soon as it can."""
        campaign, leftover_worth = self.campaign, self.defences.leftover_worth
        root = _Node(0.0, campaign.front(), 0, strength_after(campaign.strength), 0, campaign.free_fleets, ())
        best, best_worth = root, leftover_worth(campaign.strength)
        beam, places, guided = [root], [self._place(move) for move in guide], 0
        while beam:
            stop_if_cancelled()
            children: dict[int, _Child] = {}
            for node in beam:
                self._march(node, children)
                if node.front.launches:
                    self._sail(node, children)
            ranked = sorted(children.values(), key=itemgetter(0), reverse=True)
            if beam[0] is root:
                self.openings = [self._move(child[3]) for child in ranked]
            kept = ranked[:width]
            if onward := [key for place in places if (key := guided | 1 << place) in children]:
                guided = onward[0]
                if children[guided] not in kept:
                    kept.append(children[guided])
            beam = [self._grown(child) for child in kept]
            for node in beam:
                worth = node.worth + leftover_worth(node.reserve.left)
                if worth > best_worth:
                    best, best_worth = node, worth
        return Plan(best_worth + self.defences.granted_worth(), best.steps)

    def _march(self, node: _Node, children: dict[int, _Child]) -> None:
        """Adds each army that could come next."""
        reserve, taken, easy, overseas = node.reserve, node.taken, node.front.easy, node.front.overseas
        if len(reserve.chances) <= self._army_cost:
            return
        area_of, area_lands = self._board.area_of, self._board.area_lands
        stage, haste = self.campaign.stage(node.battles), power(_HASTE, len(node.steps))
        efforts, gains, resources, rate = (
            self.campaign.efforts[stage],
            self._gains,
            self._resources,
            self._rate,
        )
        per_monument = self._per_monument
        pays = (self._resource_count + (taken & resources).bit_count() + 1) % per_monument == 0
        for land in members(node.front.targets):
            route = node.front.route(land) if overseas else easy >> land & 1
            effort = efforts[route].get(land) or self.campaign.army_effort(land, stage, route)
            after = spend(reserve, effort)
            chance, left = after.chance, after.left
            if chance < _UNLIKELY:
                continue
            in_area = taken & area_lands[area_of[land]]
            gain, lure, needs = gains.get((land, in_area)) or self._gain(land, in_area)
            if needs > left:
                lure = 0.0
            if resources >> land & 1:
                if pays:
                    gain += self._monument
                elif left >= 2 * self._army_cost:
                    lure += self._monument / per_monument
            worth = node.worth + haste * chance * gain
            promise = worth + rate * left + chance * max(lure, self._lure(land, taken, left))
            key = taken | 1 << land
            if key not in children or promise > children[key][0]:
                children[key] = promise, worth, node, land, effort, after

    def _sail(self, node: _Node, children: dict[int, _Child]) -> None:
        """Adds each fleet that could come next."""
        appraisal = self._appraisal
        for water in members(node.front.launches):
            effort = self.campaign.fleet_effort(water, node.free_fleets > 0)
            after = spend(node.reserve, effort)
            if after.chance < _UNLIKELY:
                continue
            gain = appraisal.sea_points(water, appraisal.outlook.me, 1) - appraisal.sea_worth(water)
            gain += self._zeal * effort.is_battle
            place = self._first_water + water
            worth = node.worth + power(_HASTE, len(node.steps)) * after.chance * gain
            promise = (
                worth + self._rate * after.left + after.chance * self._lure(place, node.taken, after.left)
            )
            # A free fleet is strength too: spending it is no bargain in itself.
            promise -= self._toll * (node.free_fleets > 0)
            key = node.taken | 1 << place
            if key not in children or promise > children[key][0]:
                children[key] = promise, worth, node, place, effort, after

    def _gain(self, land: int, taken: int) -> tuple[float, float, float]:
        """The land's worth after `taken`; the lure of the next standing in its area; and what that needs."""
        appraisal, area = self._appraisal, self._board.area_of[land]
        after = taken | 1 << land
        gain = (
            appraisal.entry_worth(land)
            + appraisal.area_worth(area, after)
            - appraisal.area_worth(area, taken)
        )
        if self._mine >> land & 1:
            gain -= _OWN_LAND_AVERSION * (appraisal.outlook.unit + 4 * appraisal.works_worth(land))
        else:
            gain += _GROWTH * appraisal.outlook.unit + self._zeal * self.campaign.is_defended(land)
        lands = self._board.area_lands[area]
        count = ((self._mine | after) & lands).bit_count()
        others = lands & ~after & ~self._mine
        rival = max([(held & others).bit_count() for held in self._state.held])
        more = max(self._state.rules.constants.domination_lands - count, (rival - count) // 2 + 1)
        _, presence, domination, control = appraisal.multipliers
        to_control = others.bit_count()
        if fewest := self._state.rules.settings.control_lands:
            rivals = (others & self._state.occupied).bit_count()
            to_control = max(rivals, fewest - count) if fewest <= lands.bit_count() else _OUT_OF_REACH
        if 0 < more < to_control:
            step = domination - presence
        else:
            more, step = to_control, control - (presence if more > 0 else domination)
        lure = max(0.0, step * self._values[area] - more * self._toll) if more else 0.0
        found = self._gains[land, taken] = gain, lure, more * _RETRIES * self._army_cost
        return found

    def _lure(self, place: int, taken: int, left: float) -> float:
        """The best foothold in a new area that this place leads to, less the toll of getting there."""
        lures = self._lures.get(place)
        if lures is None:
            lures = self._lures[place] = []
            for area, builds in self._areas_near[place]:
                lands = self._board.area_lands[area]
                if not lands & self._mine and (lure := self._foothold(area) - builds * self._toll) > 0:
                    lures.append((lure, builds * self._army_cost, lands))
            lures.sort(reverse=True)
        for lure, needs, lands in lures:
            if needs <= left and not lands & taken and not lands >> place & 1:
                return lure
        return 0.0

    def _foothold(self, area: int) -> float:
        if area not in self._footholds:
            lands = self._board.area_lands[area]
            land = members(lands)[0]
            worth = self._appraisal.area_worth(area, 1 << land) - self._appraisal.area_worth(area)
            self._footholds[area] = worth
        return self._footholds[area]

    def _place(self, move: Move) -> int:
        board = self._board
        if move.verb == FLEET:
            return self._first_water + board.waters.index[move.target]
        return board.lands.index[move.target]

    def _move(self, place: int) -> Move:
        rules, water = self._state.rules, place - self._first_water
        return rules.army_moves[place] if water < 0 else rules.fleet_moves[water]

    def _grown(self, child: _Child) -> _Node:
        _, worth, parent, place, effort, reserve = child
        water, battles, free_fleets = place - self._first_water, parent.battles, parent.free_fleets
        if water < 0:
            front = self.campaign.advanced(parent.front, 1 << place, 0)
            battles += self.campaign.is_defended(place)
        else:
            front = self.campaign.advanced(parent.front, 0, 1 << water)
            free_fleets = max(0, free_fleets - 1)
        steps = (*parent.steps, Step(self._move(place), effort, reserve.chance))
        return _Node(worth, front, parent.taken | 1 << place, reserve, battles, free_fleets, steps)
