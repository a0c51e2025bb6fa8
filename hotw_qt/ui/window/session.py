"""One game in the window: whose view is on screen, who moves next, and the autosave."""

import asyncio
import inspect
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import IllegalMoveError, View
from hotw_qt.core.journal import Note
from hotw_qt.core.match import Match
from hotw_qt.core.seats import Computer, Seat
from hotw_qt.core.worker import Worker, WorkerError
from hotw_qt.storage.autosaves import AUTOSAVE, Autosave, is_autosave
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.ui.tasks import spawn
from hotw_qt.ui.window.pacing import Pacing

AnyView = View[Any, Any]
Gate = Callable[[int], Awaitable[None] | None]  # given a seat: what to wait for, or None to let them in
AutomaticMove = Callable[[AnyView], Any]  # gives a move or None, or an awaitable of either
Veto = Callable[[AnyView, Any], str | None]  # gives the reason for refusing a move, or None

_SKIPPING_REPAINT = 0.3  # seconds
_PAST = "past"


class Session(QObject):
    view_changed = Signal(object)  # the View to draw, present or past
    entries_added = Signal(object)  # a tuple of new Entries as the viewer sees them, after view_changed
    moved = Signal(int, object)  # a seat and its move, whoever made it
    changed = Signal()  # anything that a save holds
    refused = Signal(str)
    status_changed = Signal()  # anything that enables or disables a control
    finished = Signal()  # the last move has just been made
    save_failed = Signal(str)
    thinking_failed = Signal(int)  # play is paused; on resuming, this seat makes one move at random
    closed = Signal()  # the game is leaving the window

    def __init__(
        self, match: Match[Any, Any], worker: Worker, path: Path | None = None, autosave: bool = True
    ) -> None:
        super().__init__()
        self.match = match  # for features that save, send or branch the game; never for a dock
        self.definition = match.definition
        self.rule_set = match.origin.rule_set
        self.worker = worker
        self.path = None if path is None or is_autosave(path) else path  # last opened or saved by name
        self.pacing = Pacing(self)
        self.gates: list[Gate] = []
        self.automatic_moves: list[AutomaticMove] = []
        self.vetoes: list[Veto] = []
        self.is_quiet: Callable[[Any], bool] = lambda move: False  # such a computer's move needs no pause
        self.viewer: int | None = None
        self.present: AnyView = match.view(None)
        self.at_gate = False
        self.autosave = Autosave(match, path) if autosave else None
        self._past: AnyView | None = None
        self._driver: asyncio.Future[None] | None = None
        self._awaiting_human = False
        self._automatic_entries: set[int] = set()
        self._entries_shown = len(match.journal)
        self._last_move_at: float | None = None
        self._published_at = 0.0
        self._unsaved = True
        self._save_is_failing = False
        self._closed = False
        self.pacing.changed.connect(self._pacing_changed)
        worker.use_rules(match.definition, self.rule_set)

    @property
    def view(self) -> AnyView:
        """What is on screen."""
        return self._past or self.present

    @property
    def in_past(self) -> bool:
        return self._past is not None

    @property
    def can_act(self) -> bool:
        """Whether the game is waiting for the person whose view is on screen."""
        return self._awaiting_human and not self.in_past

    @property
    def computer_to_act(self) -> bool:
        seat = self.match.to_act
        return seat is not None and not self.match.setup.seats[seat].is_human

    @property
    def can_undo(self) -> bool:
        return not self.in_past and self.match.can_undo(self.viewer)

    @property
    def can_redo(self) -> bool:
        return self.can_act and self.match.can_redo(self.viewer)

    @property
    def has_stalled(self) -> bool:
        """Whether an error has left nobody to make the next move."""
        is_idle = self._driver is None or self._driver.done()
        return is_idle and not (self._awaiting_human or self.match.is_over)

    def start(self) -> None:
        """Called once every feature has added its hooks."""
        self._save()
        self.resume()

    def resume(self) -> None:
        """Decides afresh who moves next. Call it when an automatic move has become available."""
        self._drive(automatic=True)

    def submit(self, move: Any, *sequels: Any) -> str | None:
        """Makes the viewer's move, or announces and returns the reason for refusing it.

        Any sequels follow at once, for as long as the move stays with the viewer, and are undone with it.
        """
        reason, start = self._refusal(move), len(self.match.journal)
        if reason is None and self.viewer is not None:
            try:
                self._play(self.viewer, move)
                for sequel in sequels:
                    if self.match.to_act == self.viewer:
                        self._play(self.viewer, sequel)
                        self._automatic_entries.add(len(self.match.journal) - 1)
            except IllegalMoveError as error:
                reason = str(error)
        if reason is not None:
            self.refused.emit(reason)
        if len(self.match.journal) > start:
            self.resume()
        return reason

    def undo(self) -> None:
        """Takes back the viewer's last move, and any automatic ones that followed it."""
        if not self.can_undo:
            return
        while self.can_undo:
            self.match.undo()
            if len(self.match.journal) not in self._automatic_entries:
                break
        self._entries_shown = len(self.match.journal)
        self._automatic_entries = {index for index in self._automatic_entries if index < self._entries_shown}
        self._save()
        self._drive(automatic=False)

    def redo(self) -> None:
        if self.can_redo:
            entry = self.match.redo()
            self._record(entry.seat, self.match.game.parse(entry.move or ""))
            self._drive(automatic=not self.match.can_redo(self.viewer))

    def remark(self, seat: int | None, *notes: Note) -> None:
        """Adds something that is not a move to the journal."""
        self.match.remark(seat, *notes)
        self._save()
        self._publish()

    def reseat(self, index: int, seat: Seat) -> None:
        """Changes a player's details. If a person and a computer change places, play carries on."""
        was_human = self.match.setup.seats[index].is_human
        self.match.reseat(index, seat)
        self._save()
        if seat.is_human == was_human:
            self._publish()
            return
        if self.viewer == index:
            self.viewer = None
        self.resume()

    def lock(self) -> None:
        """Hides the viewer's secrets, so that whoever acts next must pass the gates."""
        self.viewer = self._past = None
        self.pacing.release(_PAST)
        self.resume()

    def show_as(self, seat: int | None) -> None:
        """Changes whose secrets are on screen, while the move is somebody else's."""
        self.viewer = seat
        self.show_present()
        self._publish()

    def show_past(self, view: AnyView) -> None:
        """Shows a view read-only in the map and docks, and holds play until `show_present`."""
        self._past = view
        self.pacing.hold(_PAST)
        self.view_changed.emit(view)

    def show_present(self) -> None:
        if self._past is not None:
            self._past = None
            self.pacing.release(_PAST)
            self._publish()

    def save_now(self) -> bool:
        """Brings the autosave up to date, whatever the option says. False if that failed."""
        if self.autosave is None or not self._unsaved:
            return True
        try:
            self.autosave.write()
        except SaveError as error:
            if not self._save_is_failing:
                self.save_failed.emit(str(error))
            self._save_is_failing = True
            return False
        self._unsaved = self._save_is_failing = False
        return True

    def close(self) -> None:
        self._closed = True
        self._awaiting_human = False
        if self._driver is not None:
            self._driver.cancel()
        self.save_now()
        if self.autosave is not None:
            self.autosave.close()
        self.closed.emit()

    def _refusal(self, move: Any) -> str | None:
        if self.in_past:
            return "This is a replay. Return to the present to play on."
        if not self.can_act:
            return "The game is over." if self.match.is_over else "It is not your move."
        return next(filter(None, (veto(self.present, move) for veto in self.vetoes)), None)

    def _drive(self, automatic: bool) -> None:
        if self._closed:
            return
        if self._driver is not None:
            self._driver.cancel()
        self.at_gate = False
        # A person who keeps the move may act at once, so that no quick second click is lost.
        self._awaiting_human = self.viewer is not None and self.viewer == self.match.to_act
        self._driver = spawn(self._run(automatic))
        self._publish()

    async def _run(self, automatic: bool) -> None:
        humans = [index for index, seat in enumerate(self.match.setup.seats) if seat.is_human]
        if len(humans) == 1 and self.viewer is None:
            await self._admit(humans[0])
            self._publish()
        while (seat := self.match.to_act) is not None:
            if computer := self.match.setup.seats[seat].computer:
                move = await self._think(seat, computer)
                await self.pacing.wait(None if self.is_quiet(move) else self._last_move_at)
            elif not automatic or (move := await self._automatic_move(seat)) is None:
                await self._hand_to(seat)
                return
            else:
                self._automatic_entries.add(len(self.match.journal))
            self._play(seat, move)
            if not self.pacing.skipping or time.monotonic() - self._published_at > _SKIPPING_REPAINT:
                self._publish()
            await asyncio.sleep(0)
        self.pacing.stop_skipping()

    async def _think(self, seat: int, computer: Computer) -> Any:
        view, seed = self.match.view(seat), self.match.thinking_seed()
        try:
            move = await self.worker.choose(view, computer, seed)
            if reason := view.refusal(move):
                raise WorkerError(f"The {computer} player chose {move}, which was refused: {reason}")
        except WorkerError as error:
            # The same seed would fail again after every reload, and the game could never be finished.
            self.pacing.set_paused(True)
            self.thinking_failed.emit(seat)
            sys.excepthook(type(error), error, error.__traceback__)
            return SeededChance(seed).draw(view.moves())
        return move

    async def _automatic_move(self, seat: int) -> Any:
        for source in list(self.automatic_moves):
            move = source(self.match.view(seat))
            considered = inspect.isawaitable(move)
            if considered:
                move = await move
            if move is not None:
                await self.pacing.wait(self._last_move_at if considered else None)
                return move
        return None

    async def _hand_to(self, seat: int) -> None:
        self.pacing.stop_skipping()
        if self.viewer != seat:
            await self._admit(seat)
        if not self._awaiting_human:
            self._awaiting_human = True
            self._publish()

    async def _admit(self, seat: int) -> None:
        self.show_present()
        for gate in list(self.gates):
            if (waiting := gate(seat)) is not None:
                self.viewer, self.at_gate = None, True
                self._publish()
                await waiting
                await asyncio.sleep(0)  # a gate that replaced the player has cancelled this task
        self.show_present()
        self.viewer, self.at_gate = seat, False

    def _play(self, seat: int, move: Any) -> None:
        self.match.play(seat, move)
        self._record(seat, move)

    def _record(self, seat: int | None, move: Any) -> None:
        self._awaiting_human = False
        self._last_move_at = time.monotonic()
        self._save()
        self.moved.emit(seat, move)
        if self.match.is_over:
            self._publish()
            self.finished.emit()

    def _save(self) -> None:
        self._unsaved = True
        self.changed.emit()
        if AUTOSAVE.value:
            self.save_now()

    def _pacing_changed(self) -> None:
        if not self.pacing.skipping and self._entries_shown < len(self.match.journal):
            self._publish()
        self.status_changed.emit()

    def _publish(self) -> None:
        if self._closed:
            return
        self.present = self.match.view(self.viewer)
        added = tuple(self.present.journal[self._entries_shown :])
        self._entries_shown = len(self.present.journal)
        if not self.in_past:
            self.view_changed.emit(self.present)
            if added:
                self.entries_added.emit(added)
        self.status_changed.emit()
        self._published_at = time.monotonic()
