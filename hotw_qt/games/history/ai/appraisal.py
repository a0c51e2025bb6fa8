"""What a position is worth: the points that each player's pieces will bank, now and in later epochs."""

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.ai.survival import ABSENT, DOMINANT, IN_CONTROL, PRESENT, HoldChances
from hotw_qt.games.history.engine import lasting, monuments, ports, scoring
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.state import State

_CARD = 0.8  # in units: what one more card in the hand is worth


def walls_of(state: State, land: int) -> int:
    return (state.forts >> land & 1) + (state.fortresses >> land & 1)


class Appraisal:
    """Points are one player's own. A worth weighs everybody's points as the outlook does.

    `taken` is a set of lands that the outlook's player is supposed to have entered with one army each, and
    `emptied` a set that is supposed vacant.
    """

    def __init__(self, outlook: Outlook, state: State) -> None:
        constants = state.rules.constants
        self.outlook, self.state, self.board = outlook, state, state.rules.board
        self.values = lasting.area_values(state)
        self.multipliers = (
            0,
            constants.presence_multiplier,
            constants.domination_multiplier,
            constants.control_multiplier,
        )
        self._holds: dict[int, HoldChances] = {}
        self._new_holds: dict[int, HoldChances] = {}
        self._later: dict[tuple[int, int, int], float] = {}
        self._area_worths: dict[tuple[int, int, int], float] = {}
        self._entry_worths: dict[int, float] = {}

    # Lands and seas.

    def works(self, land: int, player: int, *, is_sacked: bool = False) -> int:
        """What the land's capital, city and monument score for this player."""
        state, constants = self.state, self.state.rules.constants
        points = 0
        if state.capitals >> land & 1:
            points = constants.city_points if is_sacked else constants.capital_points
        elif state.cities >> land & 1 and not is_sacked:
            points = constants.city_points
        if state.monuments >> land & 1:
            is_own = state.built_by[player] >> land & 1
            points += constants.own_monument_points if is_own else constants.monument_points
        return points

    def hold_chances(self, land: int) -> HoldChances:
        known = self._holds.get(land)
        if known is None:
            state = self.state
            known = self._holds[land] = self.outlook.survival.hold_chances(
                land, state.armies[land], walls_of(state, land), self.works(land, state.holder(land))
            )
        return known

    def new_hold_chances(self, land: int) -> HoldChances:
        known = self._new_holds.get(land)
        if known is None:
            works = self.works(land, self.outlook.me, is_sacked=bool(self.state.armies[land]))
            known = self._new_holds[land] = self.outlook.survival.hold_chances(land, 1, 0, works)
        return known

    def _scorings(self, player: int, turns: float) -> float:
        return self.outlook.pending[player] + self.outlook.style.later * turns

    def works_points(self, land: int) -> float:
        """For the land's holder."""
        holder = self.state.holder(land)
        works = 0 if holder == NONE else self.works(land, holder)
        return works and works * self._scorings(holder, self.hold_chances(land).turns)

    def works_worth(self, land: int) -> float:
        points = self.works_points(land)
        return points and points * self.outlook.weights[self.state.holder(land)]

    def entry_worth(self, land: int) -> float:
        """What taking the land changes, apart from its area and its resource."""
        known = self._entry_worths.get(land)
        if known is None:
            me = self.outlook.me
            works = self.works(land, me, is_sacked=bool(self.state.armies[land]))
            gained = works and works * self._scorings(me, self.new_hold_chances(land).turns)
            known = self._entry_worths[land] = gained - self.works_worth(land)
        return known

    def sea_points(self, water: int, player: int, fleets: int) -> float:
        if not self.board.seas >> water & 1:
            return 0.0
        turns = self.outlook.survival.sea_turns(water, fleets)
        return self.state.rules.constants.sea_points * self._scorings(player, turns)

    def sea_worth(self, water: int) -> float:
        fleets = self.state.fleets[water]
        if not fleets:
            return 0.0
        player = fleets[0].player
        if self.state.turn.portless >> water & 1 and ports.stranded(self.state, player) >> water & 1:
            return 0.0  # it will be removed before it scores (H10.17)
        return self.outlook.weights[player] * self.sea_points(water, player, len(fleets))

    def monument_worth(self) -> float:
        """Of one more monument for the empire now building."""
        state, points = self.state, scoring.new_monument_points(self.state)
        sites = members(monuments.best_sites(state) or state.lands_of[state.turn.empire])
        turns = max((self.hold_chances(land).turns for land in sites), default=0.0)
        return points * self._scorings(self.outlook.me, turns)

    # Areas.

    def area_points(self, area: int, taken: int = 0, emptied: int = 0) -> list[tuple[int, int, float]]:
        """For each player in the area: the player, their standing, and their points in later epochs."""
        lands, me = self.board.area_lands[area], self.outlook.me
        kept = lands & ~taken & ~emptied
        present = []
        most = second = 0
        for player, held in enumerate(self.state.held):
            held &= kept
            if player == me:
                held |= taken
            if held:
                count = held.bit_count()
                present.append((player, held, count))
                if count > most:
                    most, second = count, most
                elif count > second:
                    second = count
        dominates = most > second and most >= self.state.rules.constants.domination_lands
        found = []
        for player, held, count in present:
            controls = len(present) == 1 and scoring.controls(held, lands, True, self.state.rules)
            standing = IN_CONTROL if controls else DOMINANT if dominates and count == most else PRESENT
            key = held, held & taken, standing
            later = self._later.get(key)
            if later is None:
                holds = [
                    self.new_hold_chances(land) if taken >> land & 1 else self.hold_chances(land)
                    for land in members(held)
                ]
                later = self._later[key] = self.outlook.survival.area_points(area, standing, tuple(holds))
            found.append((player, standing, later))
        return found

    def area_worth(self, area: int, taken: int = 0, emptied: int = 0) -> float:
        worth = self._area_worths.get((area, taken, emptied))
        if worth is None:
            outlook, value, worth = self.outlook, self.values[area], 0.0
            for player, standing, later in self.area_points(area, taken, emptied):
                now = outlook.pending[player] * value * self.multipliers[standing]
                worth += outlook.weights[player] * (now + outlook.style.later * later)
            self._area_worths[area, taken, emptied] = worth
        return worth

    def standing(self, area: int, player: int, emptied: int = 0) -> tuple[int, float]:
        """The player's standing in the area, and their later points there."""
        found = (entry[1:] for entry in self.area_points(area, 0, emptied) if entry[0] == player)
        return next(found, (ABSENT, 0.0))

    # Changes.

    def taking(self, land: int) -> float:
        area = self.board.area_of[land]
        return self.entry_worth(land) + self.area_worth(area, 1 << land) - self.area_worth(area)

    def emptying(self, land: int) -> float:
        area = self.board.area_of[land]
        return self.area_worth(area, 0, 1 << land) - self.area_worth(area) - self.works_worth(land)

    def later_stake(self, land: int) -> float:
        """The points in later epochs that the land's holder would lose with it."""
        area, holder = self.board.area_of[land], self.state.holder(land)
        in_area = self.standing(area, holder)[1] - self.standing(area, holder, 1 << land)[1]
        return max(0.0, in_area) + self.works(land, holder) * self.hold_chances(land).turns

    def later_points(self) -> list[float]:
        """For each player, what their pieces should score in later epochs."""
        state = self.state
        points = [0.0] * len(state.players)
        for area in range(len(self.board.areas)):
            for player, _, later in self.area_points(area):
                points[player] += later
        for land in members(state.occupied & (state.capitals | state.cities | state.monuments)):
            points[state.holder(land)] += self.works(land, state.holder(land)) * self.hold_chances(land).turns
        for sea in members(self.board.seas):
            if fleets := state.fleets[sea]:
                turns = self.outlook.survival.sea_turns(sea, len(fleets))
                points[fleets[0].player] += state.rules.constants.sea_points * turns
        return points

    def gain(self, after: "Appraisal") -> float:
        """How much better a later position of the same turn is."""
        old, new = self.state, after.state
        changed = (
            old.forts ^ new.forts
            | old.fortresses ^ new.fortresses
            | old.cities ^ new.cities
            | old.capitals ^ new.capitals
            | old.monuments ^ new.monuments
        )
        for before, now in zip(old.held, new.held, strict=True):
            changed |= before ^ now
        if old.armies != new.armies:
            changed |= sum(1 << land for land, count in enumerate(old.armies) if count != new.armies[land])
        gain = add_up(after.works_worth(land) - self.works_worth(land) for land in members(changed))
        for area, lands in enumerate(self.board.area_lands):
            if lands & changed:
                gain += after.area_worth(area) - self.area_worth(area)
        if old.fleets != new.fleets:
            gain += add_up(after.sea_worth(sea) - self.sea_worth(sea) for sea in members(self.board.seas))
        if new.turn.player == self.outlook.me and (earned := monuments.earned(new) - monuments.earned(old)):
            gain += earned * after.monument_worth()
        return gain + self.gain_off_the_board(new)

    def gain_off_the_board(self, new: State) -> float:
        """Points that cards have banked, cards drawn and lost, and what new lasting effects promise."""
        old, weights, gain = self.state, self.outlook.weights, 0.0
        if old.banked != new.banked:
            gain += add_up(weight * (new.banked[at] - old.banked[at]) for at, weight in enumerate(weights))
        if old.hands != new.hands:
            spent = len(new.turn.played) - len(old.turn.played)
            card = _CARD * self.outlook.unit * (1.0 if old.epoch < old.rules.last_epoch else 0.3)
            for at, weight in enumerate(weights):
                gain += (
                    weight
                    * card
                    * (len(new.hands[at]) - len(old.hands[at]) + spent * (at == new.turn.player))
                )
        if len(new.lasting) > len(old.lasting):
            for entry in new.lasting[len(old.lasting) :]:
                promised = lasting.modifier_of(new, entry).promise(new, entry)
                gain += add_up(weights[player] * points for player, points in promised.items())
        return gain
