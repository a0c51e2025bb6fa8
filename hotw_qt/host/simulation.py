"""Games between computer players and bots, in this process or spread over several."""

import os
import signal
import sys
import time
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from hotw_qt.core.bots import BotError, BotProgram
from hotw_qt.core.chance import SeededChance, derived_seed
from hotw_qt.core.game import (
    AnyGame,
    AnyPlayer,
    AnyView,
    Context,
    GameDefinition,
    IllegalMoveError,
    View,
)
from hotw_qt.core.match import AnyMatch, Match
from hotw_qt.core.processes.process_pool import ProcessPool
from hotw_qt.core.seats import Computer, Seat, Setup, id_in_words
from hotw_qt.host.bots.series_bots import SeriesBots
from hotw_qt.storage.folders import SAVE_SUFFIX
from hotw_qt.storage.saves.writing import SaveWriter, write_file
from rules_db.rows import RuleSet

_MOST_GAMES_PER_BATCH = 50
_BATCH_SECONDS = 0.2  # long enough to hide the cost of talking to a worker
_SECONDS_TO_KILL_BOTS = 1.5


@dataclass(frozen=True)
class Series:
    """Game number n has the seed `seed + n`, and the players moved on by n seats."""

    definition: GameDefinition
    rule_set: RuleSet
    players: tuple[Computer, ...]
    options: frozenset[str] = frozenset()
    seed: int = 1
    save_folder: Path | None = None
    bots: tuple[BotProgram, ...] = ()

    def seating(self, number: int) -> list[int]:
        """For each seat, its index in `players`."""
        count = len(self.players)
        return [(seat - number) % count for seat in range(count)]


@dataclass(frozen=True)
class Result:
    number: int
    seed: int
    seats: list[str]
    scores: list[int]
    winners: list[int]
    decisions: int
    cpu_seconds: float
    save: bytes | None = None  # until it has been written


def default_setup(
    definition: GameDefinition, game: AnyGame, players: Sequence[Computer | None], options: frozenset[str]
) -> Setup:
    """Each seat is named after its id. A player of None is a person."""
    seats = tuple(
        Seat(id_, id_in_words(id_), definition.seat_colour(game, id_), player)
        for id_, player in zip(game.seat_ids(len(players)), players, strict=True)
    )
    return Setup(seats, options)


def play_out(game: AnyGame, setup: Setup, players: list[AnyPlayer], seed: int) -> tuple[Any, int]:
    """The final state and the number of moves. Every move is checked, but no journal is kept."""
    context = Context(SeededChance(seed))
    state = game.begin(setup, context)
    to_act, candidates, check, apply = game.to_act, game.candidates, game.check, game.apply

    def look() -> AnyView:
        return View(game, setup, seat, game.redacted(state, seat))

    decisions = 0
    while (seat := to_act(state)) is not None:
        move = players[seat].choose(look, candidates(state))
        if reason := check(state, move):
            raise IllegalMoveError(f"{move}: {reason}")
        apply(state, move, context)
        decisions += 1
    return state, decisions


def play_match(match: AnyMatch, players: list[AnyPlayer]) -> None:
    """The same game as `play_out`, with a journal."""

    def look() -> AnyView:
        return View(match.game, match.setup, seat, match.game.redacted(match.state, seat))

    while (seat := match.to_act) is not None:
        match.play(seat, players[seat].choose(look, match.game.candidates(match.state)))


class Simulator:
    def __init__(self, series: Series) -> None:
        self.series = series
        self.game = series.definition.load(series.rule_set)
        self.bots = SeriesBots(series.bots)

    def table(self, number: int) -> tuple[Setup, list[AnyPlayer]]:
        series = self.series
        computers = [series.players[index] for index in series.seating(number)]
        setup = default_setup(series.definition, self.game, computers, series.options)
        players = [
            self.bots.player(index, computer.bot)
            if computer.bot
            else series.definition.make_player(
                computer, SeededChance(derived_seed(series.seed + number, seat.id))
            )
            for seat, computer, index in zip(setup.seats, computers, series.seating(number), strict=True)
        ]
        return setup, players

    def recorded(self, number: int) -> AnyMatch:
        series = self.series
        setup, players = self.table(number)
        match = Match.begin(series.definition, series.rule_set, setup, series.seed + number)
        self.bots.sit(match, series.seating(number))
        try:
            play_match(match, players)
        except BotError as error:
            raise BotError(f"In the game with seed {series.seed + number}: {error}") from None
        self.bots.tell_the_end()
        return match

    def finished(self, number: int) -> AnyView:
        """The game and its journal, as an onlooker knows them at the end."""
        return self.recorded(number).view(None)

    def play(self, number: int) -> Result:
        series, seed = self.series, self.series.seed + number
        began, save = time.process_time(), None
        if series.save_folder is None and not series.bots:
            setup, players = self.table(number)
            state, decisions = play_out(self.game, setup, players, seed)
            spent = time.process_time() - began
        else:
            match = self.recorded(number)
            setup, state, decisions = match.setup, match.state, len(match.journal) - 1
            spent = time.process_time() - began
            save = SaveWriter(match).to_bytes() if series.save_folder else None
        seats = [str(seat.computer) for seat in setup.seats]
        scores, winners = self.game.scores(state), self.game.winners(state)
        return Result(number, seed, seats, scores, winners, decisions, spent, save)


def results(series: Series, games: int, jobs: int = 1) -> Generator[Result, None, None]:
    """The games in order, the same whatever the number of jobs. Closing this stops them."""
    if min(jobs, games) <= 1:
        simulator = Simulator(series)
        try:
            yield from (_saved(series, result) for result in map(simulator.play, range(games)))
            simulator.bots.close()
        finally:
            simulator.bots.kill()
        return
    jobs, numbers, size = min(jobs, games), iter(range(games)), 1
    pending: deque[Future[list[Result]]] = deque()
    # A save carries the whole rule set, and so does a bot's welcome.
    sent = (
        series
        if series.save_folder or series.bots
        else replace(series, rule_set=series.rule_set.without_art())
    )
    grace = _SECONDS_TO_KILL_BOTS if series.bots else 0
    with ProcessPool(jobs, partial(_prepare_worker, sent), grace) as pool:
        while True:
            while len(pending) < 4 * jobs and (batch := list(islice(numbers, size))):
                pending.append(pool.submit(partial(_play_batch, batch)))
            if not pending:
                if series.bots:
                    pool.call_in_each(_close_bots)
                return
            done = pending.popleft().result()
            size = max(1, min(_MOST_GAMES_PER_BATCH, int(_BATCH_SECONDS / max(done[-1].cpu_seconds, 1e-3))))
            yield from (_saved(series, result) for result in done)


def _saved(series: Series, result: Result) -> Result:
    """Never in a worker, which may be stopped with a file half written."""
    if series.save_folder is None or result.save is None:
        return result
    write_file(series.save_folder / f"{series.definition.id}-{result.seed:06}{SAVE_SUFFIX}", result.save)
    return replace(result, save=None)


_simulator: Simulator  # of this worker process


def _prepare_worker(series: Series) -> None:
    global _simulator
    _simulator = Simulator(series)
    if series.bots:
        signal.signal(signal.SIGTERM, _end_with_bots)
        if sys.platform != "win32":
            signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the parent hears it too, and sends SIGTERM


def _close_bots() -> None:
    _simulator.bots.close()


def _end_with_bots(*_: object) -> None:
    _simulator.bots.kill()
    os._exit(0)


def _play_batch(numbers: Iterable[int]) -> list[Result]:
    return [_simulator.play(number) for number in numbers]
