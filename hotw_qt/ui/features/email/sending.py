"""Offers the parcel while a game waits for the mail, and what else can be done meanwhile."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from hotw_qt.core.protocol import messages, requests
from hotw_qt.ui.features.email.letters import parcel_request
from hotw_qt.ui.features.email.parcel_card import Parcel, ParcelCard
from hotw_qt.ui.features.replace_player.dialog import ask_to_replace
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.widgets.notice import Buttons
from hotw_qt.ui.widgets.text import short_name
from hotw_qt.ui.window.context import GameContext

PARCEL = "parcel"  # the key of both the panel and the banner
_FAILED = "parcel-failed"
_SUPERSEDED = "This game has been taken further in another window, so it has been stopped in this one."


class Sending(QObject):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game.session)
        self._game, self._session, self._stage = game, game.session, game.stage
        self._awaited: messages.AwaitingMail | None = None
        self._written: messages.ParcelWritten | None = None
        self._is_card_wanted = False
        self._session.heard.connect(self._hear)
        self._session.finished.connect(self._announce_the_end)

    def show_card(self) -> None:
        self._is_card_wanted = True
        if self._written is None:
            self._ask_for_parcel()
        else:
            self._show_card(self._written)

    def _hear(self, message: messages.Message) -> None:
        match message:
            case messages.AwaitingMail():
                self._await(message)
            case messages.HandOver() | messages.Playing():
                self._awaited = self._written = None
                self._stage.close_panel(PARCEL)
                self._stage.close_banner(PARCEL)
            case messages.ParcelWritten():
                self._written = message
                self._stage.close_banner(_FAILED)
                if self._is_card_wanted:
                    self._show_card(message)
            case messages.ParcelFailed(reason):
                buttons = {"Try again": self.show_card, "Save as…": self._game.app.action("save-as").trigger}
                self._stage.show_banner(_FAILED, reason, "error", buttons)
            case messages.Superseded(record):
                reopen = {"Open it as it stands": partial(self._game.app.open_file, Path(record))}
                self._stage.show_banner("superseded", _SUPERSEDED, "error", reopen, closable=True)

    def _await(self, awaited: messages.AwaitingMail) -> None:
        has_changed, self._awaited, self._written = self._awaited is not None, awaited, None
        if awaited.reader is None:
            return
        send = {"Send the game…": self.show_card}
        self._stage.close_panel(PARCEL)
        if has_changed and self._session.viewer is not None:
            self._stage.show_banner(
                PARCEL, "The game has changed, so there is a new file to send.", "warning", send
            )
        else:
            name = self._session.present.setup.seats[awaited.reader].name
            self._stage.show_banner(PARCEL, f"The game is waiting for {name}.", "info", send)
        if self._session.viewer is None:  # otherwise somebody has come back to look at the board
            self.show_card()

    def _announce_the_end(self) -> None:
        text = "The last report is ready for the group, with the finished game."
        buttons: Buttons = {"Send it…": self.show_card, "Close": partial(self._stage.close_banner, PARCEL)}
        self._stage.show_banner(PARCEL, text, "good", buttons)

    def _ask_for_parcel(self) -> None:
        if self._awaited is not None:
            with busy():
                self._session.send(parcel_request(self._game.screen, self._awaited))

    def _show_card(self, written: messages.ParcelWritten) -> None:
        assert self._awaited is not None
        self._is_card_wanted, address = False, ""
        with suppress(OSError):  # no message from the host holds an address
            address = Path(written.addresses).read_text(encoding="utf-8")
        if (reader := self._awaited.reader) is None:
            title, advice = "The game is over", "Send everyone the result, with the finished game to replay."
        else:
            name = self._session.present.setup.seats[reader].name
            title, advice = (
                f"Over to {short_name(name)}",
                f"Send this file to {name}. When the game comes back, open it or drop it here.",
            )
        parcel = Parcel(
            Path(written.save), Path(written.draft) if written.draft else None, Path(written.report)
        )
        card = ParcelCard(parcel, advice, address, self._choices(self._awaited))
        self._stage.show_panel(PARCEL, card, "cover", title)
        card.setFocus()

    def _choices(self, awaited: messages.AwaitingMail) -> dict[str, Callable[[], object]]:
        if (reader := awaited.reader) is None:
            return {}
        session = self._session
        names = [short_name(seat.name) for seat in session.present.setup.seats]
        choices: dict[str, Callable[[], object]] = {
            f"See the game as {names[seat]}": partial(session.send, requests.Knock(seat))
            for seat in awaited.people_here
            if seat != session.viewer
        }
        choices[f"{names[reader]} is at this computer"] = partial(session.send, requests.Knock(reader))
        choices[f"Replace {names[reader]}…"] = partial(ask_to_replace, self._game, reader)
        return choices
