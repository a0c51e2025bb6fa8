"""Keeping and passing empires, by playing out the rest of the draft many times."""

from abc import ABC, abstractmethod
from functools import cached_property
from operator import mul
from statistics import fmean, pstdev
from typing import NamedTuple

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.portable_math import add_up, exp
from hotw_qt.core.processes.cancellation import stop_if_cancelled
from hotw_qt.games.history.ai import fitted
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.survival import survival_of
from hotw_qt.games.history.ai.threats import threat_of
from hotw_qt.games.history.engine import draft, secrets
from hotw_qt.games.history.engine.masks import HIDDEN, NONE, members
from hotw_qt.games.history.engine.moves import KEEP, Move

_KEENNESS = 2.5  # how surely a drawer keeps an empire that is better than most, and passes a worse one
_KEEPS_BELOW = 0.3  # in standard deviations: how far below the mean a drawer begins to pass
_DOUBT = 4.0  # in units: how far drawers may disagree about who is leading
_FINE = 1 << 20


class Prospects:
    """What each of this epoch's empires would bring each player, now and later, in points."""

    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal = appraisal
        state = self._state = appraisal.state
        self.majors = state.rules.epochs[state.epoch].majors
        self._values = state.rules.epochs[state.epoch].area_values
        self._foresight = appraisal.outlook.style.foresight
        self._appears = (len(state.players) - 1) / (len(self.majors) - 1)
        if self._foresight:
            self._stakes = {land: self._stake(land) for land in members(state.occupied)}
            self._exposures = {
                (player, empire): self._exposure(player, empire)
                for player in range(len(state.players))
                for empire in self.majors
            }
            self._reaches = {empire: self._reach(empire) for empire in self.majors}

    def _stake(self, land: int) -> float:
        """The land's share of what its holder scores in this epoch."""
        state, board = self._state, self._state.rules.board
        holder, area = state.holder(land), board.area_of[land]
        multiplier = self._appraisal.multipliers[self._appraisal.standing(area, holder)[0]]
        lands = (state.held[holder] & board.area_lands[area]).bit_count()
        return self._appraisal.works(land, holder) + self._values[area] * multiplier / lands

    def _exposure(self, player: int, empire: int) -> float:
        chances = threat_of(self._state.rules, empire).chances
        return add_up(chances[land] * self._stakes[land] for land in members(self._state.held[player]))

    def _reach(self, empire: int) -> tuple[float, float, float, float]:
        """The empire's resources; its lands by their value now; the same later; and its capitals later."""
        state, rules, board = self._state, self._state.rules, self._state.rules.board
        after = tuple((other, self._appears) for other in self.majors[self.majors.index(empire) + 1 :])
        survival = survival_of(rules, state.epoch, len(state.players), after, True)
        threat = threat_of(rules, empire)
        next_values = rules.epochs[min(rules.last_epoch, state.epoch + 1)].area_values
        resources = add_up(threat.chances[land] for land in members(board.resources))
        now = later = 0.0
        for land in members(board.habitable):
            if (chance := threat.chances[land]) > 0.1:
                now += chance * self._values[board.area_of[land]]
                later += (
                    chance * next_values[board.area_of[land]] * survival.hold_chances(land, 1, 0, 0).turns
                )
        capital = rules.constants.capital_points * rules.empires[empire].has_capital
        seats = add_up(survival.hold_chances(land, 1, 0, capital).turns for land in members(threat.starts))
        return resources * rules.constants.monument_points, now, later, capital * seats

    def features(self, player: int, empire: int) -> tuple[float, ...]:
        state, rules = self._state, self._state.rules
        printed, unit, order = rules.empires[empire], self._appraisal.outlook.unit, self.majors.index(empire)
        plain = (
            unit * printed.strength / rules.constants.army_cost,
            rules.constants.capital_points * printed.has_capital * len(printed.start_lands),
            unit * order / len(self.majors) * (state.occupied != 0),
        )
        if not self._foresight:
            return plain
        threat, held = threat_of(rules, empire), state.held[player]
        new_areas = add_up(
            entry * value
            for entry, value, lands in zip(threat.entries, self._values, rules.board.area_lands, strict=True)
            if not lands & held
        )
        works = members((state.capitals | state.monuments) & ~held)
        return (
            *plain,
            *self._reaches[empire],
            new_areas,
            add_up(
                threat.chances[land] * self._appraisal.works(land, player, is_sacked=True) for land in works
            ),
            rules.constants.sea_points * min(3, (printed.navigates & rules.board.seas).bit_count()),
            self._exposures[player, empire],
            self._appears * add_up(self._exposures[player, earlier] for earlier in self.majors[:order]),
        )

    def points(self, player: int, empire: int) -> float:
        weights = fitted.DRAFT if self._foresight else fitted.PLAIN_DRAFT
        return add_up(map(mul, weights, self.features(player, empire)))


class Ending(NamedTuple):
    """Of a draft."""

    empires: list[int]  # by player
    prices: dict[int, int]  # of those who pay


class Drafter(ABC):
    """For any kind of draft: it weighs each move by the ways in which the draft may then end."""

    def __init__(self, appraisal: Appraisal, chance: SeededChance) -> None:
        state, outlook = appraisal.state, appraisal.outlook
        self._state, self._outlook, self._chance = state, outlook, chance
        prospects, rules = Prospects(appraisal), state.rules
        # Strength that is taken now means drawing later in the drafts to come.
        drafts = min(2, rules.last_epoch - state.epoch) * rules.settings.orders_by_strength
        delay = outlook.style.strength_cost * outlook.unit * drafts / rules.constants.army_cost
        self.points = [
            {e: prospects.points(player, e) - delay * rules.empires[e].strength for e in prospects.majors}
            for player in range(len(state.players))
        ]

    def _random(self) -> float:
        return self._chance.below(_FINE) / _FINE

    def worths(self) -> dict[Move, float]:
        """Each legal move's worth."""
        return {move: add_up(map(self._worth, ends)) / len(ends) for move, ends in self._endings.items()}

    def contenders(self, ranked: list[Move]) -> list[Move]:
        """Those that are worth telling apart."""
        return ranked

    def average_worth(self) -> float:
        """If everybody had an average empire."""
        return add_up(map(mul, self._outlook.weights, (fmean(row.values()) for row in self.points)))

    def edge(self, move: Move, player: int) -> float:
        """What the empire that the move leaves the player with should score beyond an average one."""
        points = self.points[player]
        return fmean(points[ending.empires[player]] for ending in self._endings[move]) - fmean(
            points.values()
        )

    def price(self, move: Move, player: int) -> float:
        """What the player can expect to pay."""
        return fmean(ending.prices.get(player, 0) for ending in self._endings[move])

    def chance_of(self, move: Move, empire: int) -> float:
        """That the mover ends with this empire."""
        return fmean(ending.empires[self._outlook.me] == empire for ending in self._endings[move])

    def _worth(self, ending: Ending) -> float:
        weights = self._outlook.weights
        return add_up(
            weights[player] * (self.points[player][empire] - ending.prices.get(player, 0))
            for player, empire in enumerate(ending.empires)
        )

    @cached_property
    def _endings(self) -> dict[Move, list[Ending]]:
        return self._play_out()

    @abstractmethod
    def _play_out(self) -> dict[Move, list[Ending]]:
        """How the draft may end after each legal move. Every move is tried against the same samples."""


class SecretDrafter(Drafter):
    @cached_property
    def _keeps(self) -> dict[int, float]:
        merits = {empire: fmean(row[empire] for row in self.points) for empire in self.points[0]}
        mean, spread = fmean(merits.values()), pstdev(merits.values()) or 1.0
        return {
            empire: 1 / (1 + exp(-_KEENNESS * ((merit - mean) / spread + _KEEPS_BELOW)))
            for empire, merit in merits.items()
        }

    def _play_out(self) -> dict[Move, list[Ending]]:
        state, me = self._state, self._outlook.me
        deals: dict[Move, list[Ending]] = {move: [] for move in draft.moves(state)}
        for _ in range(self._outlook.style.draft_samples):
            stop_if_cancelled()
            empires, undrawn = self._guess_at_secrets()
            doubt = _DOUBT * self._outlook.unit
            standings = [prospect + doubt * self._random() for prospect in self._outlook.team_prospects]
            leaders = sorted(range(len(standings)), key=standings.__getitem__, reverse=True)
            draws = [
                (drawer, empire, self._random() < self._keeps[empire])
                for drawer, empire in zip(state.draft_order[state.draft_step + 1 :], undrawn, strict=False)
            ]
            for move, endings in deals.items():
                dealt = empires[:]
                dealt[me if move.verb == KEEP else state.players.index(move.target)] = state.drawn
                endings.append(Ending(self._finish(dealt, draws, leaders), {}))
        return deals

    def _guess_at_secrets(self) -> tuple[list[int], list[int]]:
        """A kept empire is probably a good one, and one that was passed by choice a poor one."""
        state = self._state
        empires, unseen = state.empires[:], self._chance.shuffled(secrets.possible_empires(state))
        served = set()
        for drawer in state.draft_order[: state.draft_step]:
            receiver = state.givers.index(drawer)
            if empires[receiver] == HIDDEN:
                if drawer in served:
                    odds = [1.0] * len(unseen)
                else:
                    odds = [self._keeps[e] if receiver == drawer else 1 - self._keeps[e] for e in unseen]
                mark, index = self._random() * add_up(odds), 0
                while index < len(odds) - 1 and (mark := mark - odds[index]) > 0:
                    index += 1
                empires[receiver] = unseen.pop(index)
            served.add(receiver)
        return empires, unseen

    def _finish(self, dealt: list[int], draws: list[tuple[int, int, bool]], leaders: list[int]) -> list[int]:
        """Good empires are kept, or go to a team mate or the last player; poor ones to a leader."""
        for drawer, empire, is_liked in draws:
            lacking = [player for player in leaders if dealt[player] == NONE and player != drawer]
            if dealt[drawer] == NONE and (is_liked or not lacking):
                dealt[drawer] = empire
            else:
                lacking.sort(key=self._state.team(drawer).__contains__)
                dealt[lacking[-1 if is_liked else 0]] = empire
        return dealt
