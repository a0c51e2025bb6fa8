"""Takes in a host's messages, and passes on only batches that leave a game which makes sense."""

from collections.abc import Sequence
from importlib.metadata import version

from hotw_qt.core.checking import DAMAGE
from hotw_qt.core.encoding import cause_of
from hotw_qt.core.journal import Entry, require_sound
from hotw_qt.core.protocol.allowance import Allowance
from hotw_qt.core.protocol.errors import NetworkError, WithdrawnError
from hotw_qt.core.protocol.invitation import Invitation
from hotw_qt.core.protocol.limits import HOST_ALLOWANCE, HOST_ALLOWANCE_PER_SECOND
from hotw_qt.core.protocol.messages import PROTOCOL, Ask, Error, Message, Over, Update, Welcome
from hotw_qt.core.protocol.requests import Join
from hotw_qt.core.protocol.seat_state import SeatState
from hotw_qt.core.protocol.wire import MessageReader, digest_of
from hotw_qt.host.joining.dialling import UnreachableError
from hotw_qt.storage.rule_checking import RuleChecker
from hotw_qt.storage.saves import limits
from hotw_qt.storage.saves.errors import SaveError
from rules_db.rows import RuleSetError

_SENDER = "What the host sent"
_MESSAGES_PER_MOVE = 4


class FarewellError(UnreachableError):
    """The host has said why it is going, which is worth more than the silence that follows."""


class Hearing:
    """One connection may bring as much as a save may hold, and no more."""

    def __init__(self, checker: RuleChecker) -> None:
        self._reader = MessageReader(checker.find_game, checker.trusted, version("hotw-qt"))
        self._held: Sequence[Entry] = ()  # the journal after the last whole batch
        self._is_host_ours = False  # another program may not look at a digest
        self._total = self._held_total = limits.Gauge()
        self.begin_again()

    def begin_again(self) -> None:
        """For a new connection."""
        self.state: SeatState | None = None
        self._batch: list[Message] = []
        self._total, self._is_over = limits.Gauge(), False
        self._allowance = Allowance(HOST_ALLOWANCE, HOST_ALLOWANCE_PER_SECOND)

    def join(self, invitation: Invitation) -> Join:
        """A host with other entries, as from an earlier save, will send its whole journal."""
        held = self._held if self._is_host_ours else ()
        return Join(PROTOCOL, invitation.game_id, invitation.key, len(held), digest_of(held) if held else "")

    def hear(self, data: bytes) -> list[Message]:
        """A whole batch, or nothing yet. The first begins with the welcome. Raises NetworkError."""
        try:
            self._measure(data)
            if not self._allowance.spend(1):
                raise NetworkError("The host is sending far more messages than a game needs.")
            if (message := self._reader.read(data)) is not None:
                self._take(message)
            if self._reader.expects_more or self.state is None or not self._has_position(self.state):
                return []
            batch, self._batch = self._batch, []
            self._require_sense(self.state, batch)
            self._held, self._held_total = self.state.view.journal, self._total
        except (RuleSetError, SaveError) as error:
            raise NetworkError(f"This game cannot be joined. {error}") from error
        except DAMAGE as error:
            raise NetworkError(f"{_SENDER} makes no sense: {cause_of(error)}.") from error
        return batch

    def _measure(self, data: bytes) -> None:
        gauge = limits.Gauge()
        gauge.add(data)
        self._count(gauge)
        gauge.require_shallow(_SENDER)

    def _count(self, gauge: limits.Gauge) -> None:
        total = self._total
        total.bytes, total.values = total.bytes + gauge.bytes, total.values + gauge.values
        total.require_size(_SENDER)

    def _take(self, message: Message) -> None:
        match message:
            case Error(reason, is_passing, is_withdrawn):
                kind = FarewellError if is_passing else WithdrawnError if is_withdrawn else NetworkError
                raise kind(reason or "The host gave no reason.")
            case Welcome() if self.state is None:
                self.state = SeatState(self._reader.game, message.setup, message.seat)
                self._is_host_ours = bool(message.version)
            case _ if self.state is None or isinstance(message, Welcome):
                raise ValueError("it has no welcome, or more than one")
            case Update(first) if not self.state.journal and 0 < first <= len(self._held):
                self.state.hear(Update(0, tuple(self._held[:first])))
                self._count(self._held_total)
            case Update(first) if first > len(self.state.journal):
                raise ValueError("its journal has a gap")
            case Update(first, entries) if first + len(entries) > len(self.state.journal):
                self._allowance.spend(-_MESSAGES_PER_MOVE)
            case Over():
                self._is_over = True
        assert self.state is not None
        self.state.hear(message)
        self._batch.append(message)

    def _has_position(self, state: SeatState) -> bool:
        """A host that does not say `more` sends the welcome alone."""
        return bool(state.journal) or not (self._batch and isinstance(self._batch[0], Welcome))

    def _require_sense(self, state: SeatState, batch: list[Message]) -> None:
        require_sound(state.journal)
        view = state.view
        if state.asked is not None and not (view.is_my_move and state.asked.step == len(state.journal)):
            raise ValueError("it asks for a move out of turn")
        if self._is_over and view.to_act is not None:
            raise ValueError("it ends a game that is not over")
        if any(isinstance(message, Ask) for message in batch) and view.is_my_move:
            view.moves()  # as the window is about to
