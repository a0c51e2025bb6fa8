"""What one area's pieces will score for each player. A move changes few areas, so the rest are remembered."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter

from msgspec import Struct

from hotw_qt.games.history.ai.survival import DOMINANT, IN_CONTROL, PRESENT, HoldChances, Survival
from hotw_qt.games.history.engine import scoring
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.state import State

_OUT_OF_REACH = 999  # lands


@dataclass(frozen=True, slots=True, eq=False)
class Basis:
    """What stays the same through a player's turn. It is interned, so it hashes quickly."""

    rules: Rules
    survival: Survival
    me: int
    pending: tuple[float, ...]  # the share of each player's holdings still to be banked in this epoch
    later: float  # the worth of a point expected in a later epoch


basis_of = lru_cache(maxsize=8)(Basis)


class Contents(Struct, frozen=True, gc=False):
    """A state's fields of the same names, within one area."""

    held: tuple[int, ...]
    armies: tuple[int, ...]  # for each of its lands
    forts: int
    fortresses: int
    cities: int
    capitals: int
    monuments: int
    built_by: tuple[int, ...]  # empty without preserved culture


class Conquest(Struct, frozen=True, gc=False):
    """What entering one more land changes, apart from its resource."""

    points: tuple[tuple[int, float], ...]  # for each player whose points change
    lands_to_next: int  # that the next standing would then need
    next_points: int  # that it would add in this epoch


def walls_of(pieces: State | Contents, land: int) -> int:
    return (pieces.forts >> land & 1) + (pieces.fortresses >> land & 1)


def works_of(rules: Rules, pieces: State | Contents, land: int, player: int, is_sacked: bool = False) -> int:
    """What the land's capital, city and monument score for this player."""
    constants, points = rules.constants, 0
    if pieces.capitals >> land & 1:
        points = constants.city_points if is_sacked else constants.capital_points
    elif pieces.cities >> land & 1 and not is_sacked:
        points = constants.city_points
    if pieces.monuments >> land & 1:
        is_own = pieces.built_by and pieces.built_by[player] >> land & 1
        points += constants.own_monument_points if is_own else constants.monument_points
    return points


def multipliers_of(rules: Rules) -> tuple[int, int, int, int]:
    """By standing."""
    constants = rules.constants
    return 0, constants.presence_multiplier, constants.domination_multiplier, constants.control_multiplier


class AreaAppraisal:
    """`taken` is a set of lands that the basis's player is supposed to have entered with one army each, and
    `emptied` a set that is supposed vacant.
    """

    def __init__(self, basis: Basis, area: int, value: int, contents: Contents) -> None:
        self._basis, self._area, self._value, self._contents = basis, area, value, contents
        self._lands = basis.rules.board.area_lands[area]
        self._multipliers = multipliers_of(basis.rules)
        self._armies = dict(zip(members(self._lands), contents.armies, strict=False))
        self._holders = {land: p for p, held in enumerate(contents.held) if held for land in members(held)}
        self._holds = {
            land: basis.survival.hold_chances(
                land,
                self._armies[land],
                walls_of(contents, land),
                works_of(basis.rules, contents, land, holder),
            )
            for land, holder in self._holders.items()
        }
        self._players = [(p, held) for p, held in enumerate(contents.held) if held or p == basis.me]
        self._new_holds: dict[int, HoldChances] = {}
        self._later: dict[tuple[int, int, int], float] = {}
        self._standings: dict[tuple[int, int], list[tuple[int, int, float]]] = {}
        self._points: dict[tuple[int, int], dict[int, float]] = {}
        self._changes: dict[tuple[int, int], tuple[tuple[int, float], ...]] = {}
        self._stakes: dict[int, float] = {}
        self._conquests: dict[tuple[int, int], Conquest] = {}

    def _new_hold_chances(self, land: int) -> HoldChances:
        known = self._new_holds.get(land)
        if known is None:
            known = self._new_holds[land] = self._basis.survival.hold_chances(land, 1, 0, self._loot(land))
        return known

    def _loot(self, land: int) -> int:
        return works_of(self._basis.rules, self._contents, land, self._basis.me, bool(self._armies[land]))

    def works_points(self, land: int) -> float:
        """What the land's works will score for its holder."""
        basis, holder = self._basis, self._holders.get(land)
        if holder is None or not (works := works_of(basis.rules, self._contents, land, holder)):
            return 0.0
        return works * (basis.pending[holder] + basis.later * self._holds[land].turns)

    def loot_points(self, land: int) -> float:
        """What they would score for the basis's player, once taken."""
        basis, loot = self._basis, self._loot(land)
        return loot and loot * (basis.pending[basis.me] + basis.later * self._new_hold_chances(land).turns)

    def standings(self, taken: int = 0, emptied: int = 0) -> list[tuple[int, int, float]]:
        """For each player in the area: the player, their standing, and their points in later epochs."""
        if (found := self._standings.get((taken, emptied))) is not None:
            return found
        rules, me, kept = self._basis.rules, self._basis.me, ~(taken | emptied)
        present = []
        most = second = 0
        for player, held in self._players:
            held = held & kept | taken if player == me else held & kept
            if held:
                count = held.bit_count()
                present.append((player, held, count))
                if count > most:
                    most, second = count, most
                elif count > second:
                    second = count
        dominates = most > second and most >= rules.constants.domination_lands
        controls = len(present) == 1 and scoring.controls(present[0][1], self._lands, True, rules)
        found = self._standings[taken, emptied] = []
        for player, held, count in present:
            standing = IN_CONTROL if controls else DOMINANT if dominates and count == most else PRESENT
            key = held, held & taken, standing
            later = self._later.get(key)
            if later is None:
                holds = [
                    self._new_hold_chances(land) if taken >> land & 1 else self._holds[land]
                    for land in members(held)
                ]
                later = self._later[key] = self._basis.survival.area_points(
                    self._area, standing, tuple(holds)
                )
            found.append((player, standing, later))
        return found

    def points(self, taken: int = 0, emptied: int = 0) -> dict[int, float]:
        """What the area itself will score for each player in it, now and later."""
        known = self._points.get((taken, emptied))
        if known is None:
            basis, value, multipliers = self._basis, self._value, self._multipliers
            known = self._points[taken, emptied] = {
                player: basis.pending[player] * value * multipliers[standing] + basis.later * later
                for player, standing, later in self.standings(taken, emptied)
            }
        return known

    def change(self, taken: int = 0, emptied: int = 0) -> tuple[tuple[int, float], ...]:
        """In `points`, for each player whose points change."""
        known = self._changes.get((taken, emptied))
        if known is None:
            after, before = self.points(taken, emptied), self.points()
            changes = [(p, after.get(p, 0.0) - before.get(p, 0.0)) for p, _ in self._players]
            known = self._changes[taken, emptied] = tuple([change for change in changes if change[1]])
        return known

    def later_stake(self, land: int) -> float:
        """The points in later epochs that the land's holder would lose with it."""
        if land not in self._stakes:
            holder = self._holders[land]
            kept, lost = (
                next((later for player, _, later in self.standings(0, emptied) if player == holder), 0.0)
                for emptied in (0, 1 << land)
            )
            works = works_of(self._basis.rules, self._contents, land, holder)
            self._stakes[land] = max(0.0, kept - lost) + works * self._holds[land].turns
        return self._stakes[land]

    def conquest(self, land: int, taken: int = 0) -> Conquest:
        known = self._conquests.get((land, taken))
        if known is None:
            after = taken | 1 << land
            changes = self.points(after).copy()
            for player, points in self.points(taken).items():
                changes[player] = changes.get(player, 0.0) - points
            contents = self._contents
            if (contents.capitals | contents.cities | contents.monuments) >> land & 1:
                changes[self._basis.me] += self.loot_points(land)
                if land in self._holders:
                    changes[self._holders[land]] -= self.works_points(land)
            changed = tuple([change for change in changes.items() if change[1]])
            known = self._conquests[land, taken] = Conquest(changed, *self._next_standing(after))
        return known

    def _next_standing(self, taken: int) -> tuple[int, int]:
        rules, mine = self._basis.rules, self._contents.held[self._basis.me] | taken
        count, others = mine.bit_count(), self._lands & ~mine
        rivals = [(held & others).bit_count() for _, held in self._players]
        to_dominate = max(rules.constants.domination_lands - count, (max(rivals) - count) // 2 + 1)
        to_control = others.bit_count()
        if fewest := rules.settings.control_lands:
            to_control = max(sum(rivals), fewest - count) if fewest <= len(self._armies) else _OUT_OF_REACH
        _, presence, domination, control = self._multipliers
        if 0 < to_dominate < to_control:
            return to_dominate, (domination - presence) * self._value
        return to_control, (control - (presence if to_dominate > 0 else domination)) * self._value


_remembered = lru_cache(maxsize=512)(AreaAppraisal)


@lru_cache(maxsize=256)
def _picker(lands: int) -> Callable[[list[int]], tuple[int, ...]]:
    """Picks out those lands' entries, and repeats some, since fewer than two would not make a tuple."""
    return itemgetter(*members(lands), *[(lands & -lands).bit_length() - 1] * 2)


def appraise_area(basis: Basis, state: State, area: int, value: int) -> AreaAppraisal:
    lands = state.rules.board.area_lands[area]
    monuments = state.monuments & lands
    contents = Contents(
        tuple([held & lands for held in state.held]),
        _picker(lands)(state.armies),
        state.forts & lands,
        state.fortresses & lands,
        state.cities & lands,
        state.capitals & lands,
        monuments,
        tuple([built & monuments for built in state.built_by]) if state.options.preserved_culture else (),
    )
    return _remembered(basis, area, value, contents)
