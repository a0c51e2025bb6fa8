"""The ways into a replay, for the menus, the charts and other features."""

import asyncio
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from hotw_qt.core.protocol import requests
from hotw_qt.ui.features.replay.bar import ReplayBar
from hotw_qt.ui.features.replay.replay import Replay, end_of_last_turn
from hotw_qt.ui.window.context import GameContext

DOCK = "replay"


def replay_of(game: GameContext) -> Replay:
    return game.part(Replay)


def build_bar(game: GameContext) -> ReplayBar:
    replay, dock = replay_of(game), game.docking.docks[DOCK]
    bar = ReplayBar(replay)

    def leave_if_closed() -> None:
        if dock.isHidden() and replay.session.in_past:
            replay.seek(replay.last)

    bar.branch_wanted.connect(partial(_play_on, game))
    bar.close_wanted.connect(dock.hide)
    dock.visibilityChanged.connect(leave_if_closed)
    replay.session.closed.connect(dock.hide)  # or the next game would open with it
    return bar


def seek(game: GameContext, entry: int, eyes: int | None = None) -> None:
    """Shows the position just after that entry of the journal. `eyes` is for a finished game."""
    replay = replay_of(game)
    game.docking.show(DOCK)
    if eyes is not None:
        replay.look_through(eyes)
    replay.seek(entry)


def watch(game: GameContext, start: int, end: int) -> None:
    """Plays what happened after the entry `start`, as far as the entry `end`."""
    seek(game, start)
    replay_of(game).play(end)


def fill_menu(game: GameContext, menu: QMenu) -> None:
    replay = replay_of(game)
    present, period = replay.session.present, replay.charts.period_noun
    starts = {"The start of the &game": 0, f"The start of the &{period}": replay.before("period")}
    if present.seat is not None:
        starts["The end of &my last turn"] = end_of_last_turn(present, replay.marks, present.seat)
    for text, start in starts.items():
        menu.addAction(text, partial(watch, game, start, replay.last)).setEnabled(start < replay.last)


def catch_up(game: GameContext, start: int) -> None:
    """Plays what happened after the entry `start`, and then gives play back."""
    replay = replay_of(game)
    if all(entry.move is None for entry in replay.session.present.journal[start + 1 :]):
        return

    watch(game, start, replay.last)
    replay.caught_up.connect(game.docking.docks[DOCK].hide, Qt.ConnectionType.SingleShotConnection)


def _play_on(game: GameContext, alone_as: int | None) -> None:
    app, left = game.app, game.session

    def tell() -> None:
        if left.is_closed:
            app.stage.toast("This is a new game, with new dice. It does not count for your record.")

    left.send(requests.Branch(replay_of(game).entry, alone_as))
    if left.network.is_guest:
        asyncio.get_event_loop().call_soon(tell)  # by when its connection has begun the branch
    else:
        tell()
