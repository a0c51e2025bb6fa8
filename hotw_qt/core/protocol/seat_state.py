"""What a seat knows, put together from its host's messages."""

from hotw_qt.core.game import AnyGame, AnyView, View
from hotw_qt.core.journal import Entry, Position, apply_changes, position_after
from hotw_qt.core.protocol.messages import Ask, Message, Reseated, Undoable, Update
from hotw_qt.core.seats import Setup


class SeatState:
    def __init__(self, game: AnyGame, setup: Setup, seat: int | None) -> None:
        self.game, self.setup, self.seat = game, setup, seat
        self.journal: list[Entry] = []
        self.asked: Ask | None = None
        self.undoable = Undoable(False, False)
        self._position: Position = {}
        self._view: AnyView | None = None

    def hear(self, message: Message) -> None:
        match message:
            case Update(first, entries):
                if first < len(self.journal):
                    del self.journal[first:]
                    self._position = position_after(self.journal)
                for entry in entries:
                    apply_changes(self._position, entry.changes)
                self.journal += entries
                self.asked = self._view = None
            case Ask():
                self.asked = message
            case Reseated(setup):
                self.setup, self._view = setup, None
            case Undoable():
                self.undoable = message

    @property
    def view(self) -> AnyView:
        """The same object until something changes."""
        if self._view is None:
            state = self.game.restore(self._position, self.setup)
            self._view = View(self.game, self.setup, self.seat, state, tuple(self.journal))
        return self._view
