"""How fast computer turns are shown, and what is holding them up."""

from PySide6.QtCore import QObject, Signal

from hotw_qt.ui.settings import Setting

SECONDS_PER_MOVE = {1: 2.5, 2: 1.5, 3: 0.9, 4: 0.5, 5: 0.25, 6: 0.1, 7: 0.0}
SPEED = Setting(
    "playback.speed",
    4,
    "Speed of computer turns",
    "How long each move of a computer player stays on screen.",
    page="Play",
    choices={1: "Slowest", 2: "Slower", 3: "Slow", 4: "Steady", 5: "Fast", 6: "Faster", 7: "Fastest"},
)
_PAUSE = "pause"


class Pacing(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.skipping = False
        self._holds: set[str] = set()
        SPEED.watch(self, self.changed.emit)

    @property
    def paused(self) -> bool:
        return _PAUSE in self._holds

    @property
    def seconds_per_move(self) -> float:
        """How long an animation may take without falling behind."""
        return 0.0 if self.skipping else SECONDS_PER_MOVE[SPEED.value]

    @property
    def pace(self) -> float | None:
        """What the host is asked for. None holds the computer players."""
        return None if self._holds else self.seconds_per_move

    def is_held_by(self, reason: str) -> bool:
        return reason in self._holds

    def set_paused(self, paused: bool) -> None:
        if paused:
            self.skipping = False
            self.hold(_PAUSE)
        else:
            self.release(_PAUSE)

    def hold(self, reason: str) -> None:
        """No computer player moves until every reason has been released."""
        self._holds.add(reason)
        self.changed.emit()

    def release(self, reason: str) -> None:
        self._holds.discard(reason)
        self.changed.emit()

    def skip(self) -> None:
        """Plays on without delay until a person must act."""
        self.skipping = True
        self.release(_PAUSE)

    def stop_skipping(self) -> None:
        if self.skipping:
            self.skipping = False
            self.changed.emit()
