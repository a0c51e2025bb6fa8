"""What forts, second armies and second fleets would add to the life of an empire's pieces."""

from itertools import accumulate

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.area_appraisal import walls_of
from hotw_qt.games.history.ai.campaign import armies_for_coins
from hotw_qt.games.history.engine import building, reach
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.moves import COIN, FORT, Move
from hotw_qt.games.history.engine.state import Fleet, State

_TOKEN = 0.002  # in units: even a defence that saves no points beats leaving strength unspent
_FOOTHOLD = 0.3  # in units: what a rival loses by having to take another land instead
_OVERLAP = 0.6  # a land's second-best defence is worth less once it has its best


class Defences:
    def __init__(self, appraisal: Appraisal, state: State) -> None:
        self._appraisal, self._state = appraisal, state
        granted = building.grants(state)
        self._granted_forts = granted.count(FORT) + granted.count(COIN) - armies_for_coins(state)
        self.worths: dict[Move, float] = {}
        self.denials: dict[Move, float] = {}  # the part of each worth that is kept from rivals
        self._rates: list[float] = []  # what each point of leftover strength would earn, best first
        self._fort_worths: list[float] = []
        for land in members(state.lands_of[state.turn.empire]):
            self._weigh_land(land)
        self._weigh_fleets()
        self._rates.sort(reverse=True)
        self._totals = list(accumulate(self._rates, initial=0.0))

    def _weigh_land(self, land: int) -> None:
        state, appraisal, outlook = self._state, self._appraisal, self._appraisal.outlook
        rules, constants = state.rules, state.rules.constants
        armies, walls, works = state.armies[land], walls_of(state, land), appraisal.works(land, outlook.me)
        old = outlook.survival.hold_chances(land, armies, walls, works)
        turns = (old if state is appraisal.state else appraisal.hold_chances(land)).turns
        stake = outlook.style.later * appraisal.later_stake(land) / turns if turns else 0.0
        # A rival who still has to score in this epoch would gain by the land too.
        loot = appraisal.works(land, outlook.me, is_sacked=True) + _FOOTHOLD * outlook.unit
        denied = loot * outlook.style.rivalry / (len(state.players) - 1)
        token = _TOKEN * outlook.unit * (1 + works) / (armies + walls)

        def weigh(move: Move, more_armies: int, new_walls: int) -> float:
            new = outlook.survival.hold_chances(land, armies + more_armies, new_walls, works)
            saved = stake * (new.turns - old.turns) + denied * (new.lasts - old.lasts)
            self.denials[move] = outlook.style.defence * denied * (new.lasts - old.lasts) + token
            self.worths[move] = outlook.style.defence * saved + token
            return self.worths[move]

        rates = []
        if armies < constants.armies_per_land:
            rates.append(weigh(rules.army_moves[land], 1, walls) / constants.army_cost)
        if not walls:
            gain = weigh(rules.fort_moves[land], 0, 1)
            self._fort_worths.append(gain)
            rates.append(gain / constants.fort_cost)
        if state.options.fortresses and walls < 2:
            weigh(rules.fortress_moves[land], 0, 2)
        self._rates += [max(rates), _OVERLAP * min(rates)] if len(rates) > 1 else rates

    def _weigh_fleets(self) -> None:
        state, appraisal, me = self._state, self._appraisal, self._state.turn.player
        for water in members(reach.fleet_places(state) & state.afloat[me]):
            fleets = state.fleets[water].count(Fleet(state.turn.empire, me)) + 1
            gain = appraisal.sea_points(water, me, fleets) - appraisal.sea_worth(water)
            is_sea = state.rules.board.seas >> water & 1
            self.worths[state.rules.fleet_moves[water]] = gain if is_sea else 0.0

    def granted_worth(self) -> float:
        return add_up(sorted(self._fort_worths, reverse=True)[: self._granted_forts])

    def leftover_worth(self, strength: float) -> float:
        whole = int(strength)
        if whole >= len(self._rates):
            return self._totals[-1]
        return self._totals[whole] + (strength - whole) * self._rates[whole]
