"""Lets each person in to their turn, and keeps the last one's secrets from them."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QMenu, QToolTip

from hotw_qt.core import remarks
from hotw_qt.core.company_options import EMAIL, PASSWORDS
from hotw_qt.ui.features.email.email_game import Post
from hotw_qt.ui.features.hot_seat.handover import Door
from hotw_qt.ui.features.private_messages import messages
from hotw_qt.ui.features.replace_player.dialog import ask_to_replace
from hotw_qt.ui.tasks import emitted, spawn
from hotw_qt.ui.widgets.text import button
from hotw_qt.ui.window.main_window import MainWindow
from hotw_qt.ui.window.session import AnyView, Session

DOOR = "hand-over"
_BRIEF_INTERRUPTION = 3  # moves; more by computers, and the last person's turn is taken to be over


class Host(QObject):
    def __init__(self, window: MainWindow, session: Session) -> None:
        super().__init__(session)
        self._window, self._session, self._match = window, session, session.match
        is_posted = EMAIL.id in self._match.setup.options and session.autosave is not None
        self.post = Post(window, session) if is_posted else None
        self._shown: int | None = None
        self._greeted: int | None = None
        self._computer_moves = 0
        session.gates.append(self._gate)
        session.moved.connect(self._count_computer_moves)
        session.view_changed.connect(self._view_changed)
        session.status_changed.connect(self._greet_soon)
        session.finished.connect(self._hide_if_shared)
        session.closed.connect(lambda: self._note_leaving(session.viewer))

    def _people_here(self) -> list[int]:
        people = [index for index, seat in enumerate(self._match.setup.seats) if seat.is_human]
        return [seat for seat in people if self.post is None or self.post.is_here(seat)]

    def _gate(self, seat: int) -> Awaitable[None] | None:
        is_alone = len(self._people_here()) == 1 and not remarks.notes_of(
            remarks.REPLACED, self._match.journal
        )
        is_open = self.post is None and is_alone and PASSWORDS.id not in self._match.setup.options
        return None if is_open or self._match.is_over else self._admit(seat)

    async def _admit(self, seat: int) -> None:
        if (post := self.post) is None:
            await self._knock(seat, "Everyone else, look away." if len(self._people_here()) > 1 else "")
            return
        name, is_visit = self._match.setup.seats[seat].name, False
        is_expected = post.is_here(seat) or not post.players.addresses
        while True:
            if not is_expected:
                await self._await_return(post, seat)
                is_visit = bool(post.players.addresses)
            advice = f"It is the turn of {name}." if self._match.to_act == seat else ""
            if await self._knock(seat, advice, f"{name} is not at this computer"):
                break
            post.place(seat, here=False)
            is_expected = False
        post.place(seat, here=True)
        if is_visit:
            self._session.remark(seat, remarks.visit(seat))
        if (start := post.first_unseen(seat)) is not None:
            from hotw_qt.ui.features.replay.opening import replay_since_last_turn

            replay_since_last_turn(self._window, seat, max(0, start - 1))
        post.has_seen_all(seat)

    async def _await_return(self, post: Post, seat: int) -> None:
        """Offers the parcel until somebody says that its reader is at this computer."""
        seats = self._match.setup.seats
        while True:
            wanted: asyncio.Future[int] = asyncio.get_event_loop().create_future()
            choose = partial(_settle, wanted)
            choices: dict[str, Callable[[], object]] = {
                f"See the game as {seats[each].name}": partial(choose, each)
                for each in self._people_here()
                if each != self._session.viewer
            }
            choices[f"{seats[seat].name} is at this computer"] = partial(choose, seat)
            choices[f"Replace {seats[seat].name}…"] = lambda: spawn(ask_to_replace(self._window, seat))
            try:
                post.offer(seat, choices)
                guest = await wanted
            finally:
                if self._window.session is self._session:
                    post.withdraw()
            self._session.show_as(None)
            if guest == seat:
                return
            if await self._knock(guest, "You can look, write messages and leave orders.", "Back"):
                self._session.show_as(guest)

    async def _knock(self, index: int, advice: str, refusal: str = "") -> bool:
        """Covers the map until the player has come in, or has taken the way out named by `refusal`."""
        window, seat = self._window, self._match.setup.seats[index]
        assert window.table is not None
        needs_password = PASSWORDS.id in self._match.setup.options
        door = Door(seat, window.table.caption(self._session.present), advice, needs_password)
        if refusal:
            door.add_choice(button(refusal, lambda: door.answered.emit(False)))
        if seat.password_hash:
            forgotten = "Forgotten the password?"
            door.add_choice(button(forgotten, lambda: spawn(ask_to_replace(window, index, forgotten=True))))
        panel = window.stage.show_panel(DOOR, door, "cover", closable=False)
        door.setFocus()
        try:
            came_in: bool = await emitted(door.answered)
        finally:
            if window.stage.panels.get(DOOR) is panel:
                window.stage.close_panel(DOOR)
        if door.new_hash:
            self._match.remark(index, remarks.password_chosen(index))
            self._session.reseat(index, replace(seat, password_hash=door.new_hash))
        return came_in

    def _count_computer_moves(self, seat: int) -> None:
        self._computer_moves = 0 if seat == self._session.viewer else self._computer_moves + 1
        if self._computer_moves > _BRIEF_INTERRUPTION:
            self._hide_if_shared()

    def _hide_if_shared(self) -> None:
        if self._session.viewer is not None and len(self._people_here()) > 1:
            self._session.show_as(None)

    def _view_changed(self, _: AnyView) -> None:
        if (viewer := self._session.viewer) == self._shown:
            return
        self._note_leaving(self._shown)
        self._shown, self._greeted, self._computer_moves = viewer, None, 0
        self._window.stage.close_panel(messages.INBOX)
        self._window.statusBar().clearMessage()
        QToolTip.hideText()
        if popup := QApplication.activePopupWidget():
            popup.close()
        for menu in self._window.findChildren(QMenu):
            if not menu.isEmpty():
                menu.aboutToShow.emit()  # one that is filled as it opens still lists the last player's cards

    def _note_leaving(self, seat: int | None) -> None:
        if self.post is not None and seat is not None:
            self.post.has_seen_all(seat)

    def _greet_soon(self) -> None:
        if self._session.can_act and self._greeted != self._session.viewer:
            QTimer.singleShot(0, self, self._greet)  # not from within the session's own signal

    def _greet(self) -> None:
        if self._session.can_act and self._greeted != self._session.viewer:
            self._greeted = self._session.viewer
            messages.announce_unread(self._window, self._session)


def _settle(future: asyncio.Future[int], seat: int) -> None:
    if not future.done():
        future.set_result(seat)
