"""Keeping and passing empires, by playing out the rest of the draft many times."""

from abc import ABC, abstractmethod
from functools import cached_property
from operator import mul
from statistics import fmean, pstdev
from typing import NamedTuple

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.portable_math import add_up, exp
from hotw_qt.core.processes.cancellation import stop_if_cancelled
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.prospects import Prospects
from hotw_qt.games.history.engine import draft, secrets
from hotw_qt.games.history.engine.masks import HIDDEN, NONE
from hotw_qt.games.history.engine.moves import KEEP, Move

_KEENNESS = 2.5  # how surely a drawer keeps an empire that is better than most, and passes a worse one
_KEEPS_BELOW = 0.3  # in standard deviations: how far below the mean a drawer begins to pass
_DOUBT = 4.0  # in units: how far drawers may disagree about who is leading
_FINE = 1 << 20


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
