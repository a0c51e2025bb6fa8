"""The ways into a replay, for the menus, the charts and other features."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMenu

from hotw_qt.host.branching import branch_at, can_branch
from hotw_qt.ui.features.replay.bar import ReplayBar
from hotw_qt.ui.features.replay.past import DamagedJournalError, end_of_last_turn
from hotw_qt.ui.features.replay.replay import Replay
from hotw_qt.ui.window.main_window import MainWindow

DOCK = "replay"


def replay_of(window: MainWindow) -> Replay:
    assert window.session is not None and window.table is not None
    return window.session.findChild(Replay) or Replay(window.table)


def build_bar(window: MainWindow) -> ReplayBar:
    assert window.docking is not None
    replay, dock = replay_of(window), window.docking.docks[DOCK]
    bar = ReplayBar(replay)

    def leave_if_closed() -> None:
        if dock.isHidden() and replay.session.in_past:
            replay.seek(replay.last)

    bar.branch_wanted.connect(partial(_play_on, window))
    bar.close_wanted.connect(dock.hide)
    dock.visibilityChanged.connect(leave_if_closed)
    replay.session.closed.connect(dock.hide)  # or the next game would open with it
    return bar


def seek(window: MainWindow, entry: int, eyes: int | None = None) -> None:
    """Shows the position just after that entry of the journal. `eyes` is for a finished game."""
    replay = replay_of(window)
    window.show_dock(DOCK)
    if eyes is not None:
        replay.look_through(eyes)
    replay.seek(entry)


def watch(window: MainWindow, start: int, end: int) -> None:
    """Plays what happened after the entry `start`, as far as the entry `end`."""
    seek(window, start)
    replay_of(window).play(end)


def replay_since_last_turn(window: MainWindow, seat: int, start: int | None = None) -> None:
    """Once that seat has passed the gates, plays what it has missed, and then gives play back."""
    replay = replay_of(window)
    session = replay.session

    def begin_if_admitted() -> None:
        if session.present.seat != seat and not replay.is_of_finished_game:
            return
        if QObject.disconnect(waiting):
            _catch_up(
                window, end_of_last_turn(session.present, replay.marks, seat) if start is None else start
            )

    # Queued, because the session shows the present again as it admits a player.
    waiting = replay.moved.connect(begin_if_admitted, Qt.ConnectionType.QueuedConnection)
    replay.moved.emit()


def fill_menu(window: MainWindow, menu: QMenu) -> None:
    replay = replay_of(window)
    present, period = replay.session.present, replay.charts.period_noun
    starts = {"The start of the &game": 0, f"The start of the &{period}": replay.before("period")}
    if present.seat is not None:
        starts["The end of &my last turn"] = end_of_last_turn(present, replay.marks, present.seat)
    for text, start in starts.items():
        menu.addAction(text, partial(watch, window, start, replay.last)).setEnabled(start < replay.last)


def _catch_up(window: MainWindow, start: int) -> None:
    replay = replay_of(window)
    if all(entry.move is None for entry in replay.session.present.journal[start + 1 :]):
        return
    assert window.docking is not None
    watch(window, start, replay.last)
    replay.caught_up.connect(window.docking.docks[DOCK].hide, Qt.ConnectionType.SingleShotConnection)


def _play_on(window: MainWindow, alone_as: int | None) -> None:
    replay = replay_of(window)
    match = replay.session.match
    if not can_branch(match):
        return
    try:
        branch = branch_at(match, replay.entry, alone_as)
    except DamagedJournalError as error:
        window.stage.toast(str(error), "error")
        return
    if window.start(branch) is not None:
        window.stage.toast("This is a new game, with new dice. It does not count for the high scores.")
