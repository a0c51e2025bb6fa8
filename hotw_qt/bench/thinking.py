"""The speed of the engines, the computer players and the advisor, in CPU time."""

import os
import time
from collections import defaultdict
from functools import partial
from statistics import fmean

from hotw_qt.bench.figures import Figure, percentile_95, resident_megabytes, series_of
from hotw_qt.core.match import Match
from hotw_qt.games.history.ai.advisor import advise
from hotw_qt.games.history.engine.state import BUILD
from hotw_qt.host.simulation import Simulator, results

_RANDOM_GAMES = 300


def random_play() -> list[Figure]:
    series = series_of(*["random"] * 6)
    played = list(results(series, _RANDOM_GAMES))
    seconds, memory = sum(result.cpu_seconds for result in played), resident_megabytes(None)
    longer = sum(result.cpu_seconds for result in results(series, 4 * _RANDOM_GAMES))
    rate = sum(result.decisions for result in played) / seconds
    return [
        Figure("random_decisions_per_second", "Random decisions per CPU second, six players", rate),
        Figure(
            "four_times_the_games_time_ratio",
            "Time for four times the games, as a multiple",
            longer / seconds,
        ),
        Figure(
            "four_times_the_games_growth_mb", "Memory that they add, MB", resident_megabytes(None) - memory
        ),
    ]


def parallel_play() -> list[Figure]:
    series, jobs = series_of(*["fair"] * 6), min(os.cpu_count() or 1, 8)

    def wall_seconds(jobs_used: int) -> float:
        began = time.perf_counter()
        list(results(series, 15 * jobs, jobs_used))
        return time.perf_counter() - began

    return [
        Figure("jobs", "Jobs tried with simulate --jobs", jobs),
        Figure(
            "jobs_speed_up", "Their speed, as a multiple of one job's", wall_seconds(1) / wall_seconds(jobs)
        ),
    ]


def normal_game() -> list[Figure]:
    seconds = fmean(result.cpu_seconds for result in results(series_of(*["normal"] * 6), 4))
    return [Figure("normal_game_seconds", "A game of six normal players, s", seconds)]


def good_turn() -> list[Figure]:
    simulator = Simulator(series_of(*["good"] * 6))
    turns: dict[tuple[int, int, int], float] = defaultdict(float)
    for number in range(2):
        setup, players = simulator.table(number)
        match = Match.begin(simulator.series.definition, simulator.series.rule_set, setup, seed=number)
        while (seat := match.to_act) is not None:
            view, began = match.view(seat), time.process_time()
            move = players[seat].choose(partial(match.view, seat), view.moves())
            turns[number, view.state.epoch, seat] += time.process_time() - began
            match.play(seat, move)
    seconds = percentile_95(list(turns.values()))
    return [
        Figure("good_turn_95_seconds", "A good player's turn with its draft, 95th percentile, s", seconds)
    ]


def first_advice() -> list[Figure]:
    """For the strongest empire's first build, in a process that has given no advice before."""
    simulator = Simulator(series_of(*["fair"] * 7))
    setup, players = simulator.table(0)
    match = Match.begin(simulator.series.definition, simulator.series.rule_set, setup, seed=1)
    empires = match.state.rules.empires
    strongest = max(range(len(empires)), key=lambda empire: empires[empire].strength)
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        if view.state.phase == BUILD and view.state.turn.empire == strongest:
            break
        match.play(seat, players[seat].choose(partial(match.view, seat), view.moves()))
    began = time.process_time()
    advise(view)
    return [
        Figure(
            "first_advice_seconds", "First advice, for the strongest empire, s", time.process_time() - began
        )
    ]


def pax_game() -> list[Figure]:
    seconds = fmean(result.cpu_seconds for result in results(series_of(*["normal"] * 7, game_id="pax"), 3))
    return [Figure("pax_game_seconds", "Pax Britannica, a game of seven normal powers, s", seconds)]
