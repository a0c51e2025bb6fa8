"""The window's launch, frames, replay and memory."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent

from hotw_qt import application
from hotw_qt.bench.figures import Figure, resident_megabytes, series_of
from hotw_qt.bench.frame_timing import measure_frames
from hotw_qt.bench.launching import seconds_to_window
from hotw_qt.bench.seek_timing import measure_seeks
from hotw_qt.core.match import Match
from hotw_qt.core.processes.worker import Worker
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.ui.board.geography import describe_map
from hotw_qt.games.history.ui.board.pieces import BoardPieces
from hotw_qt.games.history.ui.board_state import show_pieces
from hotw_qt.host.local_game import LocalGame
from hotw_qt.host.simulation import Simulator
from hotw_qt.storage.folders import SAVE_SUFFIX, saves_folder
from hotw_qt.storage.saves.writing import write_save
from hotw_qt.ui.display import hush_offscreen
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.tasks import emitted
from hotw_qt.ui.window.main_window import MainWindow

_GAMES_FOR_MEMORY = 10

T = TypeVar("T")


def _seven(skill: str) -> Simulator:
    return Simulator(series_of(*[skill] * 7))


def launch() -> list[Figure]:
    simulator, save = _seven("fair"), saves_folder() / f"bench{SAVE_SUFFIX}"
    setup, _ = simulator.table(0)
    solo = replace(setup, seats=(replace(setup.seats[0], computer=None), *setup.seats[1:]))
    write_save(Match.begin(simulator.series.definition, simulator.series.rule_set, solo, seed=1), save)
    return [
        Figure("launch_seconds", "Launch to the title page, s", seconds_to_window(None)),
        Figure("launch_to_board_seconds", "Launch to a saved game's board, s", seconds_to_window(save)),
    ]


def frames() -> list[Figure]:
    hush_offscreen()
    application.create_application()
    match = _seven("fair").recorded(0)
    atlas = AtlasScene(describe_map(match.origin.rule_set))
    show_pieces(BoardPieces(atlas), match.state)
    view = AtlasView(atlas)
    view.resize(1920, 1080)
    view.show()
    QCoreApplication.processEvents()
    times = measure_frames(view)
    return [
        Figure("frame_95_ms", "A frame while zooming or panning, 95th percentile, ms", times.frame_95),
        Figure("sharp_ms", "Sharp after stopping, ms", times.sharp),
    ]


def _shown_window(worker: Worker) -> MainWindow:
    hush_offscreen()
    window = application.make_window(GAMES, worker)
    window.resize(1280, 720)
    window.show()
    return window


def _outside_any_task(work: Callable[[], T]) -> asyncio.Future[T]:
    """For work that processes Qt's events: those wake other tasks, which cannot run inside this one."""
    future: asyncio.Future[T] = asyncio.get_running_loop().create_future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    asyncio.get_running_loop().call_soon(run)
    return future


def replay() -> list[Figure]:
    async def measure() -> list[Figure]:
        window = _shown_window(worker := Worker())
        window.play(LocalGame(_seven("fair").recorded(0), worker, autosave=False))
        game = window.context.game
        assert game is not None
        await asyncio.sleep(0.5)
        times = await _outside_any_task(lambda: measure_seeks(game))
        window.close()
        worker.close()
        return [
            Figure("replay_seek_ms", "A seek in a replay, median, ms", times.median_ms),
            Figure("replay_seek_95_ms", "A seek in a replay, 95th percentile, ms", times.p95_ms),
        ]

    return application.run(measure())


def memory() -> list[Figure]:
    async def measure() -> list[float]:
        window, simulator, sizes = _shown_window(worker := Worker()), _seven("normal"), []
        for number in range(_GAMES_FOR_MEMORY):
            setup, _ = simulator.table(number)
            match = Match.begin(simulator.series.definition, simulator.series.rule_set, setup, number)
            window.play(LocalGame(match, worker))
            session = window.session
            assert session is not None
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            session.pacing.skip()
            await emitted(session.finished)
            await asyncio.sleep(0.5)  # for the closing screen and its chart
            sizes.append(resident_megabytes(None, worker.pid))
        window.close()
        worker.close()
        return sizes

    sizes = application.run(measure())
    return [
        Figure("memory_mb", "Memory with the worker, after a seven-player game, MB", sizes[0]),
        Figure("memory_after_five_games_mb", "After five games, MB", sizes[4]),
        Figure("memory_after_ten_games_mb", "After ten games, MB", sizes[-1]),
    ]
