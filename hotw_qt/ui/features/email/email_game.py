"""A game by e-mail in the window: it records each move, and makes a parcel when the game must travel."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject

from hotw_qt.core.company_options import email_starter
from hotw_qt.storage.email_record import Ledger, Players
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.writing import SaveWriter
from hotw_qt.ui.features.email.letters import Parcel, write_parcel
from hotw_qt.ui.features.email.parcel_card import ParcelCard
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.window.main_window import MainWindow
from hotw_qt.ui.window.session import Session

PARCEL = "parcel"  # the key of both the panel and the banner

Choices = Mapping[str, Callable[[], object]]


class Post(QObject):
    def __init__(self, window: MainWindow, session: Session) -> None:
        super().__init__(session)
        self._window, self._session, self._match = window, session, session.match
        self._ledger, self._writer = Ledger(session.match), SaveWriter(session.match)
        self._is_failing = False
        self._parcel: Parcel | None = None
        self._reader: int | None = None
        self._choices: Choices | None = None  # None unless the game is waiting to be sent
        is_new = not self._ledger.exists
        self.players: Players = self._ledger.players()
        if is_new and (starter := email_starter(session.match.setup)) is not None:
            self.place(starter, here=True)
        session.changed.connect(self._changed)
        session.finished.connect(self.offer_result)

    def is_here(self, seat: int) -> bool:
        return self.players.is_here(self._match.setup.seats[seat])

    def place(self, seat: int, here: bool) -> None:
        self.players.place(self._match.setup.seats[seat], here)
        self._ledger.keep(self.players)

    def first_unseen(self, seat: int) -> int | None:
        """Where a replay for this player begins, if anything was played while the file was away."""
        seen = self.players.seen.get(self._match.setup.seats[seat].id, 0)
        missed = self._match.journal[seen : self.players.arrived]
        return seen if any(entry.move is not None for entry in missed) else None

    def has_seen_all(self, seat: int) -> None:
        players = self._ledger.players()  # a file that has just arrived has already changed it
        id_ = self._match.setup.seats[seat].id
        players.seen[id_] = self.players.seen[id_] = len(self._match.journal)
        self._ledger.keep(players)

    def offer(self, reader: int, choices: Choices) -> None:
        """Writes the parcel, and keeps it on offer until `withdraw`."""
        self._match.seal()  # what may have been sent cannot be taken back
        self._reader, self._choices = reader, choices
        seat = self._match.setup.seats[reader]
        buttons = {"Send the game…": self.show_card}
        self._window.stage.show_banner(PARCEL, f"The game is waiting for {seat.name}.", "info", buttons)
        if self._session.viewer is None:  # otherwise somebody has come back to look at the board
            self.show_card()

    def offer_result(self) -> None:
        self._reader, self._choices, self._parcel = None, {}, None
        if self._written() is not None:
            text = "The last report is ready for the group, with the finished game."
            self._window.stage.show_banner(PARCEL, text, "good", {"Send it…": self.show_card}, True)

    def withdraw(self) -> None:
        self._choices = None
        self._window.stage.close_panel(PARCEL)
        self._window.stage.close_banner(PARCEL)

    @property
    def has_parcel(self) -> bool:
        return self._choices is not None or self._match.is_over

    def show_card(self) -> None:
        if (parcel := self._written()) is None:
            return
        seats = self._match.setup.seats
        if self._reader is None:
            title, advice = "The game is over", "Send everyone the result, with the finished game to replay."
            address = ", ".join(dict.fromkeys(seat.email for seat in seats if seat.is_human))
        else:
            seat = seats[self._reader]
            title, address = f"Over to {seat.name}", seat.email
            advice = f"Send this file to {seat.name}. When the game comes back, open it or drop it here."
        card = ParcelCard(parcel, advice, address, self._choices or {})
        self._window.stage.show_panel(PARCEL, card, "centre", title)
        card.setFocus()

    def _written(self) -> Parcel | None:
        if self._parcel is None and (table := self._window.table) is not None:
            try:
                with busy():
                    self._parcel = write_parcel(self._match, table, self._reader, self.players.arrived)
            except SaveError as error:
                buttons = {"Try again": self.show_card, "Save as…": self._window.action("save-as").trigger}
                self._window.stage.show_banner("parcel-failed", str(error), "error", buttons, True)
                return None
            self._window.stage.close_banner("parcel-failed")
        return self._parcel

    def _changed(self) -> None:
        self._parcel = None
        self._record()
        if self._choices and self._session.viewer is not None:
            self._window.stage.close_panel(PARCEL)
            text = "The game has changed, so there is a new file to send."
            self._window.stage.show_banner(PARCEL, text, "warning", {"Send the game…": self.show_card})

    def _record(self) -> None:
        try:
            self._writer.write(self._ledger.record)
        except SaveError as error:
            if not self._is_failing:
                self._session.save_failed.emit(str(error))
            self._is_failing = True
        else:
            self._is_failing = False
