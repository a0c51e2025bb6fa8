"""The means of the empire now building: its strength, its reach, and the battles that it would fight."""

from msgspec import Struct

from hotw_qt.games.history.ai.efforts import Effort, effort_of
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.engine import attacks, building, combat, lasting
from hotw_qt.games.history.engine.masks import members, union
from hotw_qt.games.history.engine.moves import ARMY, COIN, FLEET
from hotw_qt.games.history.engine.ports import served_from
from hotw_qt.games.history.engine.state import State

_BATTLES_PER_LOSS = 3  # how long a bonus that ends with a loss is expected to last
_LONGEST_PLAN = 60  # in armies
DIFFICULT, EASY, BY_SEA = range(3)  # routes
FIRST, FRESH, WORN = range(3)  # the first battle, those while every bonus lasts, and the rest


class Front(Struct, frozen=True, gc=False):
    """Where an empire can build, once it has some lands and fleets."""

    lands: int
    afloat: int
    bordering: int  # lands next to its own
    easy: int  # those that it can attack without difficulty
    overseas: int  # targets that need a landing, where that is not just one more difficulty
    shores: int
    targets: int  # lands that it can enter
    launches: int  # waters where it can put the player's first fleet

    def route(self, land: int) -> int:
        return self.easy >> land & 1 or (self.overseas >> land & 1) * BY_SEA


def armies_for_coins(state: State) -> int:
    """How many of its coins the empire can expect to spend on armies that fall."""
    coins = building.grants(state).count(COIN)
    return min(coins, state.turn.fallen + state.turn.strength // _BATTLES_PER_LOSS)


class Campaign:
    def __init__(self, outlook: Outlook, state: State) -> None:
        turn, rules = state.turn, state.rules
        self._state, self._board, self._geography = state, rules.board, outlook.geography
        self._nerve, self._constants = outlook.style.nerve, rules.constants
        granted = building.grants(state)
        owed = min(turn.fleets_owed, turn.strength // rules.constants.fleet_cost)
        self.free_fleets = owed + granted.count(FLEET)
        free_armies = granted.count(ARMY) + armies_for_coins(state)
        strength = max(0, building.spare_strength(state)) + free_armies * rules.constants.army_cost
        self._navigates, self._forbidden = state.turn.navigated, lasting.forbidden_lands(state)
        self._is_even = all(modifier.is_even() for modifier, _ in lasting.in_force(state))
        self.strength = min(strength, _LONGEST_PLAN * rules.constants.army_cost)
        self.enemies = state.occupied & ~state.held[turn.player]
        self._caps = [
            (rules.board.area_lands[area], cap - turn.capped_builds.count(area))
            for area, cap in rules.empires[turn.empire].caps.items()
        ]
        self._stages = [state]
        self._stamina = self._add_stages()
        self.efforts: list[tuple[dict[int, Effort], ...]] = [({}, {}, {}) for _ in self._stages]
        self._by_garrison: dict[tuple[int, int, int, int, int, int], Effort] = {}
        self.march = effort_of(None, rules.constants.army_cost)

    def _add_stages(self) -> int:
        """The same position after the turn's cards have run out. Gives the battles until they have."""
        state, turn = self._state, self._state.turn
        mine = list(lasting.in_force(state, turn.player)) if turn.empire == turn.major else []
        losses = [left for modifier, entry in mine for left in modifier.losses_left(entry)]
        once = [entry for modifier, entry in mine if modifier.purpose() == "attack"]
        if losses or once or turn.treachery or turn.surprise:
            fresh = state.copy()
            fresh.turn.treachery = fresh.turn.surprise = False
            fresh.lasting = tuple(entry for entry in state.lasting if entry not in once)
            worn, more = fresh.copy(), max(losses, default=0)
            worn.lasting = tuple(
                entry._replace(losses=entry.losses + more * (entry.player == turn.player))
                for entry in fresh.lasting
            )
            self._stages += [fresh, worn]
        return _BATTLES_PER_LOSS * max(losses, default=0)

    def stage(self, battles: int) -> int:
        if not battles or len(self._stages) == 1:
            return FIRST
        return FRESH if battles < self._stamina else WORN

    def is_defended(self, land: int) -> bool:
        return bool(self.enemies >> land & 1)

    def army_effort(self, land: int, stage: int, route: int) -> Effort:
        """Also kept in `efforts[stage][route]`, where the search looks first."""
        state = self._stages[stage]
        if not self.enemies >> land & 1 or attacks.wins_without_dice(state, land):
            effort = self.march
        else:
            walls, surprised = state.forts >> land & 1, state.turn.surprised >> land & 1
            garrison = state.armies[land] if self._is_even else -land
            key = stage, route, garrison, walls, state.fortresses >> land & 1, surprised
            if key not in self._by_garrison:
                obstacle = (
                    attacks.obstacle_to(state, land, 0)
                    if route == BY_SEA
                    else combat.STRAIT * (route != EASY)
                )
                battle = attacks.battle_across(state, land, obstacle)
                self._by_garrison[key] = effort_of(battle, self._constants.army_cost, False, self._nerve)
            effort = self._by_garrison[key]
        self.efforts[stage][route][land] = effort
        return effort

    def fleet_effort(self, water: int, is_free: bool) -> Effort:
        state = self._state
        is_battle = combat.is_enemy_sea(state, water)
        battle = attacks.sea_battle(state, water) if is_battle else None
        return effort_of(battle, self._constants.fleet_cost, is_free, self._nerve)

    def front(self) -> Front:
        state = self._state
        empty = Front(0, state.afloat[state.turn.player], 0, 0, 0, 0, 0, 0)
        return self.advanced(empty, state.lands_of[state.turn.empire], 0)

    def advanced(self, front: Front, new_lands: int, new_waters: int) -> Front:
        board, navigates, settings = self._board, self._navigates, self._state.rules.settings
        lands, afloat = front.lands | new_lands, front.afloat | new_waters
        bordering, easy, shores = front.bordering, front.easy, front.shores
        for land in members(new_lands):
            bordering |= board.adjacent[land]
            easy |= self._geography.opens[land]
            shores |= board.shores[land]
        bridged = 0 if settings.hard_straits else self._geography.by_strait
        for land in members((lands if new_waters else new_lands) & bridged) if afloat else ():
            for neighbour, water in board.straits[land]:
                if afloat >> water & 1 and (neighbour, land) not in board.terrain:
                    easy |= 1 << neighbour
        if not self._is_even:
            for land in members(union(board.adjacent, new_lands) & self.enemies & ~easy):
                easy |= (not attacks.obstacle_to(self._state, land, lands)) << land
        targets, launches = bordering, shores
        if sailed := navigates & afloat:
            linked = served_from(self._state, lands, sailed) if sailed & ~shores else sailed
            targets |= union(board.coast, linked)
            launches |= union(board.water_adjacent, linked)
        targets &= board.habitable & ~lands & ~self._forbidden
        for capped, room in self._caps:
            if (lands & capped & ~self._state.lands_of[self._state.turn.empire]).bit_count() >= room:
                targets &= ~capped
        overseas = 0 if self._is_even and not settings.landing_dice else targets & ~bordering
        launches &= 0 if settings.lends_fleets else navigates & ~afloat
        return Front(lands, afloat, bordering, easy, overseas, shores, targets, launches)
