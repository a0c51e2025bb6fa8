"""Takes in a host's messages, and passes on only batches that leave a game which makes sense."""

from importlib.metadata import version

from hotw_qt.core.checking import DAMAGE
from hotw_qt.core.encoding import cause_of
from hotw_qt.core.journal import require_sound
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.messages import Ask, Error, Message, Over, Update, Welcome
from hotw_qt.core.protocol.seat_state import SeatState
from hotw_qt.core.protocol.wire import MessageReader
from hotw_qt.host.joining.dialling import UnreachableError
from hotw_qt.storage.rule_checking import RuleChecker
from hotw_qt.storage.saves import limits
from hotw_qt.storage.saves.errors import SaveError
from rules_db.rows import RuleSetError

_SENDER = "What the host sent"


class Hearing:
    """One connection may bring as much as a save may hold, and no more."""

    def __init__(self, checker: RuleChecker) -> None:
        self._reader = MessageReader(checker.find_game, checker.trusted, version("hotw-qt"))
        self.begin_again()

    def begin_again(self) -> None:
        """For a new connection."""
        self.state: SeatState | None = None
        self._batch: list[Message] = []
        self._total = limits.Gauge()

    def hear(self, data: bytes) -> list[Message]:
        """A whole batch, or nothing yet. The first begins with the welcome. Raises NetworkError."""
        try:
            self._measure(data)
            if (message := self._reader.read(data)) is not None:
                self._take(message)
            if self._reader.expects_more or self.state is None or not self._has_position(self.state):
                return []
            batch, self._batch = self._batch, []
            self._require_sense(self.state, batch)
        except (RuleSetError, SaveError) as error:
            raise NetworkError(f"This game cannot be joined. {error}") from error
        except DAMAGE as error:
            raise NetworkError(f"{_SENDER} makes no sense: {cause_of(error)}.") from error
        return batch

    def _measure(self, data: bytes) -> None:
        gauge, total = limits.Gauge(), self._total
        gauge.add(data)
        total.bytes, total.values = total.bytes + gauge.bytes, total.values + gauge.values
        total.require_size(_SENDER)
        gauge.require_shallow(_SENDER)

    def _take(self, message: Message) -> None:
        match message:
            case Error(reason, is_passing):
                raise (UnreachableError if is_passing else NetworkError)(reason or "The host gave no reason.")
            case Welcome() if self.state is None:
                self.state = SeatState(self._reader.game, message.setup, message.seat)
            case _ if self.state is None or isinstance(message, Welcome):
                raise ValueError("it has no welcome, or more than one")
            case Update(first) if first > len(self.state.journal):
                raise ValueError("its journal has a gap")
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
        if any(isinstance(message, Over) for message in batch) and view.to_act is not None:
            raise ValueError("it ends a game that is not over")
        if any(isinstance(message, Ask) for message in batch) and view.is_my_move:
            view.moves()  # as the window is about to
