"""A beam search for the rest of an empire's turn.

A plan is a list of places, each attacked until it falls. A place's worth counts by the exact chance that the
strength lasts that far, and what is left over goes to defences. Only the first step is ever played, so the
search stops once that is sure, unless the whole plan is wanted.
"""

from collections.abc import Iterator, Sequence
from heapq import heapreplace
from math import inf
from operator import itemgetter
from typing import NamedTuple

from msgspec import Struct

from hotw_qt.core.portable_math import power
from hotw_qt.core.processes.cancellation import stop_if_cancelled
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.campaign import Campaign, Front
from hotw_qt.games.history.ai.defences import Defences
from hotw_qt.games.history.ai.efforts import Effort, Overrun, no_overrun, with_effort
from hotw_qt.games.history.ai.prizes import Prizes
from hotw_qt.games.history.engine import monuments
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.moves import FLEET, Move
from hotw_qt.games.history.engine.state import State

_HASTE = 0.997  # each step counts a little less than the last, so that the best are taken first
_UNLIKELY = 0.08  # a plan is not followed past a step that it reaches less often than this


class Step(NamedTuple):
    move: Move
    effort: Effort
    reached: float  # the chance that the strength lasts until this place is taken


class Plan(NamedTuple):
    worth: float
    steps: tuple[Step, ...]


class _Node(Struct, frozen=True):
    worth: float
    front: Front
    taken: int  # places
    overrun: Overrun
    spare: int  # the strength that is left if every battle is won at once
    battles: int
    free_fleets: int
    path: tuple[tuple[int, Effort, float], ...]  # each place, and the chance of reaching it


_Child = tuple[float, float, _Node, int, Effort, Overrun]  # promise, worth, parent, place


class Planner:
    """`state` may differ from the appraisal's in its cards, strength and defences, but in nothing else."""

    def __init__(self, appraisal: Appraisal, state: State, prizes: Prizes | None = None) -> None:
        outlook, rules = appraisal.outlook, state.rules
        self._appraisal, self._state, self._board = appraisal, state, rules.board
        self.campaign = Campaign(outlook, state)
        self.defences = Defences(appraisal, state)
        self._first_water = outlook.geography.first_water
        self._army_cost = rules.constants.army_cost
        self._rate = outlook.price / self._army_cost
        self.prizes = prizes or Prizes(appraisal, state.turn.navigated)
        prices = monuments.prices(state)
        everywhere = (price for price, lands in prices if not rules.board.resources & ~lands)
        self._per_monument = next(everywhere, rules.constants.resources_per_monument)
        self._resources = rules.board.resources & ~state.turn.spent_resources
        self._resource_count = monuments.resources(state).bit_count()
        self._monument = appraisal.monument_worth()
        self._voyages: dict[tuple[int, bool], tuple[Effort, float]] = {}
        self._area_lands = outlook.geography.area_lands
        self.openings: list[Move] = []  # the first steps of the last search, most promising first

    def best(self, width: int, guide: Sequence[Move] = ()) -> Plan:
        """Beside the `width` most promising plans, one makes the guide's moves as soon as it can."""
        *_, plan = self.search(width, guide)
        return plan

    def search(self, width: int, guide: Sequence[Move] = ()) -> Iterator[Plan]:
        """Gives a plan as soon as its first step is sure to be the best plan's, and then the best plan."""
        campaign, leftover_worth = self.campaign, self.defences.leftover_worth
        strength = campaign.strength
        root = _Node(0.0, campaign.front(), 0, no_overrun(strength), strength, 0, campaign.free_fleets, ())
        best, best_worth = root, leftover_worth(campaign.strength)
        beam, places, guided = [root], [self._place(move) for move in guide], 0
        is_settled = False
        while beam:
            stop_if_cancelled()
            children: dict[int, _Child] = {}
            # The best promises so far, as a heap: a child that cannot beat the least would not be kept.
            promises = [-inf] * (width if beam[0] is not root and not guide else len(self._board.lands) + 1)
            for node in beam:
                self._march(node, children, promises)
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
                worth = node.worth + leftover_worth(node.overrun.left[node.spare])
                if worth > best_worth:
                    best, best_worth = node, worth
            if not is_settled and best.path and all(node.path[0] is best.path[0] for node in beam):
                is_settled = True
                yield self._plan(best, best_worth)
        yield self._plan(best, best_worth)

    def _plan(self, node: _Node, worth: float) -> Plan:
        steps = tuple(Step(self._move(place), effort, reached) for place, effort, reached in node.path)
        return Plan(worth + self.defences.granted_worth(), steps)

    def _march(self, node: _Node, children: dict[int, _Child], promises: list[float]) -> None:
        """Adds each army that could come next. Most of a computer player's time is spent here."""
        node_worth, front, taken, overrun = node.worth, node.front, node.taken, node.overrun
        spare = node.spare - self._army_cost
        if spare < 0:
            return
        stage, haste = self.campaign.stage(node.battles), power(_HASTE, len(node.path))
        efforts, prizes, area_lands = self.campaign.efforts[stage], self.prizes, self._area_lands
        gains, lures, enemies, march = prizes.gains, prizes.lures, self.campaign.enemies, self.campaign.march
        easy, overseas, resources, rate = front.easy, front.overseas, self._resources, self._rate
        pays = (self._resource_count + (taken & resources).bit_count() + 1) % self._per_monument == 0
        for land in members(front.targets):
            effort, after = march, overrun
            if enemies >> land & 1:
                route = front.route(land) if overseas else easy >> land & 1
                effort = efforts[route].get(land) or self.campaign.army_effort(land, stage, route)
                after = with_effort(overrun, effort)
            chance, left = after.chances[spare], after.left[spare]
            if chance < _UNLIKELY:
                continue
            in_area = taken & area_lands[land]
            gain, lure, needs = gains.get((land, in_area)) or prizes.gain(land, in_area)
            if needs > left:
                lure = 0.0
            if resources >> land & 1:
                if pays:
                    gain += self._monument
                elif left >= 2 * self._army_cost:
                    lure += self._monument / self._per_monument
            worth = node_worth + haste * chance * gain
            for far_lure, distance, lands in lures[land] if land in lures else prizes.lures_from(land):
                if far_lure <= lure:
                    break
                if distance <= left and not lands & taken:
                    lure = far_lure
                    break
            promise = worth + rate * left + chance * lure
            if promise > promises[0]:
                key = taken | 1 << land
                if key not in children:
                    heapreplace(promises, promise)
                elif promise <= children[key][0]:
                    continue
                children[key] = promise, worth, node, land, effort, after

    def _sail(self, node: _Node, children: dict[int, _Child]) -> None:
        """Adds each fleet that could come next."""
        haste, is_free = power(_HASTE, len(node.path)), node.free_fleets > 0
        for water in members(node.front.launches):
            effort, gain = self._voyages.get((water, is_free)) or self._voyage(water, is_free)
            after, spare = with_effort(node.overrun, effort), node.spare - effort.least
            if spare < 0 or (chance := after.chances[spare]) < _UNLIKELY:
                continue
            place, left = self._first_water + water, after.left[spare]
            worth = node.worth + haste * chance * gain
            # A free fleet is strength too: spending it is no bargain in itself.
            promise = worth + self._rate * left - self.prizes.toll * is_free
            for lure, needs, lands in self.prizes.lures_from(place):
                if needs <= left and not lands & node.taken:
                    promise += chance * lure
                    break
            key = node.taken | 1 << place
            if key not in children or promise > children[key][0]:
                children[key] = promise, worth, node, place, effort, after

    def _voyage(self, water: int, is_free: bool) -> tuple[Effort, float]:
        """What a first fleet in the water takes, and gains."""
        appraisal, effort = self._appraisal, self.campaign.fleet_effort(water, is_free)
        gain = appraisal.sea_points(water, appraisal.outlook.me, 1) - appraisal.sea_worth(water)
        found = self._voyages[water, is_free] = effort, gain + self.prizes.zeal * effort.is_battle
        return found

    def _place(self, move: Move) -> int:
        board = self._board
        if move.verb == FLEET:
            return self._first_water + board.waters.index[move.target]
        return board.lands.index[move.target]

    def _move(self, place: int) -> Move:
        rules, water = self._state.rules, place - self._first_water
        return rules.army_moves[place] if water < 0 else rules.fleet_moves[water]

    def _grown(self, child: _Child) -> _Node:
        _, worth, parent, place, effort, overrun = child
        water, battles, free_fleets = place - self._first_water, parent.battles, parent.free_fleets
        if water < 0:
            front = self.campaign.advanced(parent.front, 1 << place, 0)
            battles += self.campaign.is_defended(place)
        else:
            front = self.campaign.advanced(parent.front, 0, 1 << water)
            free_fleets = max(0, free_fleets - 1)
        spare = parent.spare - effort.least
        path = (*parent.path, (place, effort, overrun.chances[spare]))
        return _Node(worth, front, parent.taken | 1 << place, overrun, spare, battles, free_fleets, path)
