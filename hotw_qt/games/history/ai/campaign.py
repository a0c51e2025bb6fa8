"""The means of the empire now building: its strength, its reach, and the battles that it would fight."""

from typing import NamedTuple

from msgspec.structs import replace

from hotw_qt.games.history.ai.efforts import Effort, effort_of
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.engine import attacks, building, combat
from hotw_qt.games.history.engine.effects.bonuses import ARMIES
from hotw_qt.games.history.engine.masks import members, union
from hotw_qt.games.history.engine.moves import ARMY, FLEET
from hotw_qt.games.history.engine.ports import served_from
from hotw_qt.games.history.engine.state import State

_BATTLES_PER_LOSS = 3  # how long a bonus that ends with a loss is expected to last
_LONGEST_PLAN = 60  # in armies
FIRST, FRESH, WORN = range(3)  # the first battle, those while every bonus lasts, and the rest


class Front(NamedTuple):
    """Where an empire can build, once it has some lands and fleets."""

    lands: int
    afloat: int
    bordering: int  # lands next to its own
    easy: int  # those that it can attack without difficulty
    shores: int
    targets: int  # lands that it can enter
    launches: int  # waters where it can put the player's first fleet


class Campaign:
    def __init__(self, outlook: Outlook, state: State) -> None:
        turn, rules = state.turn, state.rules
        self._state, self._board, self._geography = state, rules.board, outlook.geography
        self._nerve, self._constants = outlook.style.nerve, rules.constants
        self._empire = rules.empires[turn.empire]
        granted = building.grants(state)
        owed = min(turn.fleets_owed, turn.strength // rules.constants.fleet_cost)
        self.free_fleets = owed + granted.count(FLEET)
        strength = max(0, building.spare_strength(state)) + granted.count(ARMY) * rules.constants.army_cost
        self.strength = min(strength, _LONGEST_PLAN * rules.constants.army_cost)
        self._enemies = state.occupied & ~state.held[turn.player]
        self._stages = [state]
        self._stamina = self._add_stages()
        self.efforts: list[tuple[dict[int, Effort], ...]] = [({}, {}) for _ in self._stages]
        self._by_garrison: dict[tuple[int, int, int, int, int, int], Effort] = {}
        self._march = effort_of(None, rules.constants.army_cost)

    def _add_stages(self) -> int:
        """The same position after the turn's cards have run out. Gives the battles until they have."""
        state, turn = self._state, self._state.turn
        limits = [
            limit - turn.losses + played.losses_before
            for effect, played in attacks.bonuses_for(state, ARMIES)
            for limit in (effect.dice_losses, effect.ties_losses)
        ]
        losses = [left for left in limits if left > 0]
        if losses or turn.treachery or turn.surprise:
            fresh = state.copy()
            fresh.turn.treachery = fresh.turn.surprise = False
            worn = fresh.copy()
            worn.turn.losses += max(losses, default=0)
            self._stages += [fresh, worn]
        return _BATTLES_PER_LOSS * max(losses, default=0)

    def stage(self, battles: int) -> int:
        if not battles or len(self._stages) == 1:
            return FIRST
        return FRESH if battles < self._stamina else WORN

    def is_defended(self, land: int) -> bool:
        return bool(self._enemies >> land & 1)

    def army_effort(self, land: int, stage: int, is_easy: int) -> Effort:
        """Also kept in `efforts[stage][is_easy]`, where the search looks first."""
        state = self._stages[stage]
        if not self._enemies >> land & 1 or attacks.wins_by_treachery(state):
            effort = self._march
        else:
            walls, surprised = state.forts >> land & 1, state.turn.surprised >> land & 1
            key = stage, is_easy, state.armies[land], walls, state.fortresses >> land & 1, surprised
            if key not in self._by_garrison:
                battle = attacks.army_battle(state, land, 0)
                if is_easy:
                    battle = replace(battle, defence_dice=self._constants.defence_dice)
                self._by_garrison[key] = effort_of(battle, self._constants.army_cost, False, self._nerve)
            effort = self._by_garrison[key]
        self.efforts[stage][is_easy][land] = effort
        return effort

    def fleet_effort(self, water: int, is_free: bool) -> Effort:
        state = self._state
        is_battle = combat.is_enemy_sea(state, water)
        battle = attacks.fleet_battle(state, len(state.fleets[water])) if is_battle else None
        return effort_of(battle, self._constants.fleet_cost, is_free, self._nerve)

    def front(self) -> Front:
        state = self._state
        empty = Front(0, state.afloat[state.turn.player], 0, 0, 0, 0, 0)
        return self.advanced(empty, state.lands_of[state.turn.empire], 0)

    def advanced(self, front: Front, new_lands: int, new_waters: int) -> Front:
        board, navigates = self._board, self._empire.navigates
        lands, afloat = front.lands | new_lands, front.afloat | new_waters
        bordering, easy, shores = front.bordering, front.easy, front.shores
        for land in members(new_lands):
            bordering |= board.adjacent[land]
            easy |= self._geography.opens[land]
            shores |= board.shores[land]
        for land in members((lands if new_waters else new_lands) & self._geography.by_strait):
            for neighbour, water in board.straits[land]:
                if afloat >> water & 1 and (neighbour, land) not in board.terrain:
                    easy |= 1 << neighbour
        targets, launches = bordering, shores
        if sailed := navigates & afloat:
            linked = served_from(self._state, lands, sailed) if sailed & ~shores else sailed
            targets |= union(board.coast, linked)
            launches |= union(board.water_adjacent, linked)
        targets &= board.habitable & ~lands
        for area, cap in self._empire.caps.items():
            planned = lands & ~self._state.lands_of[self._state.turn.empire] & board.area_lands[area]
            if self._state.turn.capped_builds.count(area) + planned.bit_count() >= cap:
                targets &= ~board.area_lands[area]
        return Front(lands, afloat, bordering, easy, shores, targets, launches & navigates & ~afloat)
