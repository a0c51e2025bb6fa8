"""One person's, or an onlooker's, time at the screen: their view of the game, and their way to the host."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from hotw_qt.core.game import AnyGame, AnyMove, AnyView
from hotw_qt.core.journal import Entry, entries_kept, moves_in
from hotw_qt.core.processes.worker import Thinker
from hotw_qt.core.protocol import messages, requests
from hotw_qt.core.protocol.messages import Message, Welcome
from hotw_qt.core.protocol.network_state import NetworkState
from hotw_qt.core.protocol.seat_state import SeatState
from hotw_qt.ui.window.isolating import isolated_setup
from hotw_qt.ui.window.pacing import Pacing

Veto = Callable[[AnyView, AnyMove], str | None]  # gives the reason for refusing a move, or None

_SKIPPING_REPAINT = 0.3  # seconds
_PAST = "past"


class Session(QObject):
    """It ends when somebody else takes the screen, and so does everything that was built on it."""

    view_changed = Signal(object)  # the View to draw, present or past
    entries_added = Signal(object)  # a tuple of new Entries, after view_changed
    remarked = Signal()  # over a network, in place of both when the new entries hold no move
    moved = Signal(int, object)  # a seat and its move, whoever made it
    refused = Signal(str)
    heard = Signal(object)  # any Message, once the view has caught up with it
    status_changed = Signal()  # anything that enables or disables a control
    advisor_changed = Signal()  # it has begun or ceased to make the viewer's moves
    finished = Signal()  # the last move has just been made
    closed = Signal()

    def __init__(
        self,
        opening: Sequence[Message],
        game: AnyGame,
        thinker: Thinker,
        send: Callable[[requests.Request], None],
    ) -> None:
        """`opening` is a welcome and the messages that came with it."""
        super().__init__()
        welcome = opening[0]
        assert isinstance(welcome, Welcome)
        self.definition, self.rule_set, self.thinker = thinker.definition, welcome.rules, thinker
        self.game_id, self.is_branch, self.viewer = welcome.game_id, welcome.branched, welcome.seat
        self.deal, self.challenge = welcome.deal, welcome.challenge
        self.pacing = Pacing(self)
        self.vetoes: list[Veto] = []
        self.dwell_on: Callable[[Entry, AnyView], float] = lambda entry, view: 1.0
        self.waiting: messages.Waiting = messages.Playing()
        self.files = messages.Files(None, None, is_safe=True)
        self.network = NetworkState()
        self.is_closed = self.is_advisor_playing = False
        self.is_move_on_its_way = False  # a host elsewhere has yet to answer it
        self._send = send
        self._drawn_as_asked: bool | None = None
        self._state = SeatState(game, isolated_setup(welcome.setup), welcome.seat)
        self._past: AnyView | None = None
        self._unheard: list[Message] = []
        self._has_ended = False
        self._take_in(opening)
        self.present = self._state.view
        self._entries_shown = self._entries_moved = len(self.present.journal)
        self._published_at = 0.0

    @property
    def view(self) -> AnyView:
        """What is on screen."""
        return self._past or self.present

    @property
    def name(self) -> str:
        """For the files that are made from the game."""
        return self.files.name or self.definition.title

    @property
    def in_past(self) -> bool:
        return self._past is not None

    @property
    def is_over(self) -> bool:
        return self.present.to_act is None

    @property
    def can_act(self) -> bool:
        """Whether the game is waiting for the person whose view is on screen."""
        return self._state.asked is not None and not (self.in_past or self.is_closed)

    @property
    def is_asked(self) -> bool:
        """Whether to prompt them. They can act while the advisor plays for them, but need not."""
        return self.can_act and not self.is_advisor_playing

    @property
    def computer_to_act(self) -> bool:
        seat = self.present.to_act
        return seat is not None and not self.present.setup.seats[seat].is_human

    @property
    def people_here(self) -> list[int]:
        """Those who play at this computer, and not over a network."""
        if self.network.is_guest:
            return [] if self.viewer is None else [self.viewer]
        company = self.network.company
        return list(company.at_host) if company else self.present.setup.people

    @property
    def can_undo(self) -> bool:
        is_in_touch = not (self.network.is_cut_off or self.is_move_on_its_way)
        return self._state.undoable.can_undo and not self.in_past and is_in_touch

    @property
    def can_redo(self) -> bool:
        return self._state.undoable.can_redo and self.can_act and not self.network.is_cut_off

    def start(self, earlier: "Session | None") -> None:
        """Called once everything is built. `earlier` is the session before it in the same game."""
        if earlier is None:
            self._has_ended = self.is_over
        else:
            self._has_ended, self._entries_moved = earlier._has_ended, earlier._entries_moved
            moves = [index for index, entry in enumerate(self.present.journal) if entry.move is not None]
            # Whoever comes in is shown the move that led to their turn.
            self._entries_shown = min([earlier._entries_shown, *moves[-1:] * (self.viewer is not None)])
            self.pacing.skipping = earlier.pacing.skipping
            if earlier.pacing.paused:
                self.pacing.set_paused(True)
        self.pacing.changed.connect(self._pacing_changed)
        self.hear(())
        self._pacing_changed()

    def hear(self, batch: Sequence[Message]) -> None:
        self._take_in(batch)
        has_move = self._state.asked is not None
        is_person_wanted = (has_move and not self.is_advisor_playing) or not isinstance(
            self.waiting, messages.Playing
        )
        if is_person_wanted or any(isinstance(message, messages.Over) for message in self._unheard):
            self.pacing.stop_skipping()
        if has_move or not self.pacing.skipping or time.monotonic() - self._published_at > _SKIPPING_REPAINT:
            self._publish()
        while self._unheard and not self.is_closed:
            if isinstance(message := self._unheard.pop(0), messages.Refused):
                self.refused.emit(message.reason)
            self.heard.emit(message)

    def send(self, request: requests.Request) -> None:
        if not self.is_closed:
            self._send(request)

    def submit(
        self, move: AnyMove, *sequels: AnyMove, is_standing: bool = False, is_advised: bool = False
    ) -> str | None:
        """Makes the viewer's move, or announces and returns the reason for refusing it.

        Any sequels follow at once, for as long as the move stays with the viewer, and are undone with it.
        """
        if reason := self._refusal(move):
            self.refused.emit(reason)
            return reason
        step, self._state.asked = len(self._state.journal), None
        self.is_move_on_its_way, self._drawn_as_asked = self.network.is_guest, None
        self.send(requests.Move(step, str(move), tuple(map(str, sequels)), is_standing, is_advised))
        if self.network.is_cut_off:
            self._publish()  # no answer is coming that would take the prompt and the marks away
        elif self.is_move_on_its_way:
            self.status_changed.emit()
        return None

    def set_advisor_playing(self, is_playing: bool) -> None:
        self.is_advisor_playing = is_playing
        if self.is_asked:
            self.pacing.stop_skipping()
        self.advisor_changed.emit()
        self.status_changed.emit()

    def undo(self) -> None:
        if self.can_undo:
            self.send(requests.Undo())

    def redo(self) -> None:
        if self.can_redo:
            self.send(requests.Redo())

    def show_past(self, view: AnyView) -> None:
        """Shows a view read-only in the map and docks, and holds play until `show_present`."""
        was_present, self._past = self._past is None, view
        if was_present:
            self.pacing.hold(_PAST)
        self.view_changed.emit(view)

    def show_present(self) -> None:
        if self._past is not None:
            self._past = self._drawn_as_asked = None
            self.pacing.release(_PAST)
            self._publish()

    def close(self) -> None:
        self.is_closed = True
        self.closed.emit()
        self.blockSignals(True)

    def _take_in(self, batch: Sequence[Message]) -> None:
        for message in batch:
            match message:
                case messages.Reseated(setup):
                    message = messages.Reseated(isolated_setup(setup))
                case messages.HandOver() | messages.AwaitingMail() | messages.Playing():
                    self.waiting = message
                case messages.Files():
                    self.files = message
                case messages.Ask() | messages.Refused():
                    self.is_move_on_its_way = False
                case messages.Update(first, entries) if moves_in(entries) or first < len(self._state.journal):
                    self.is_move_on_its_way = False
            self.network.hear(message)
            self._state.hear(message)
            self._unheard.append(message)

    def _refusal(self, move: AnyMove) -> str | None:
        if self.in_past:
            return "This is a replay. Return to the present to play on."
        if self.is_move_on_its_way:
            return "Your last move is still on its way to the host."
        if not self.can_act:
            return "The game is over." if self.is_over else "It is not your move."
        objections = (veto(self.present, move) for veto in self.vetoes)
        return next(filter(None, objections), None) or self.present.refusal(move)

    def _pacing_changed(self) -> None:
        if not self.pacing.skipping and self._state.view is not self.present:
            self._publish()
        self.status_changed.emit()
        self._send_pace()

    def _send_pace(self) -> None:
        pace, present = self.pacing.pace, self.present
        self.send(requests.Pace(pace and pace * self.dwell_on(present.journal[-1], present)))

    def _is_as_drawn(self, view: AnyView) -> bool:
        """Other people write, come and go at any moment, which must not spoil a half-made choice."""
        drawn, is_asked = self.present, self._state.asked is not None
        return (
            self.network.is_online
            and is_asked == self._drawn_as_asked
            and view.setup == drawn.setup
            and entries_kept(drawn.journal, view.journal) == len(drawn.journal)
            and not moves_in(view.journal[len(drawn.journal) :])
        )

    def _publish(self) -> None:
        is_as_drawn = self._is_as_drawn(self._state.view)
        present = self.present = self._state.view
        self._drawn_as_asked = self._state.asked is not None
        added, played = present.journal[self._entries_shown :], present.journal[self._entries_moved :]
        self._entries_shown = self._entries_moved = len(present.journal)
        for entry in played:
            if entry.move is not None:
                self.moved.emit(entry.seat, present.game.parse(entry.move))
        if is_as_drawn:
            if added:
                self.remarked.emit()
        elif not self.in_past:
            self.view_changed.emit(present)
            if added:
                self.entries_added.emit(tuple(added))
        self.status_changed.emit()
        self._published_at = time.monotonic()
        if added and self.computer_to_act:
            self._send_pace()
        if self.is_over and not self._has_ended:
            self._has_ended = True
            self.finished.emit()
