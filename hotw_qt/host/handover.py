"""Who has the screen at this computer, and what it takes for the next person to get it."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from hotw_qt.core.company_options import PASSWORDS
from hotw_qt.core.journal import notes_in
from hotw_qt.core.protocol.messages import AwaitingMail, HandOver, Playing, Waiting
from hotw_qt.core.remarks import PasswordChosen, PrivateMessage, Replaced, Visit
from hotw_qt.host import passwords
from hotw_qt.host.email.email_game import EmailGame
from hotw_qt.host.host import Host


class HandOvers:
    def __init__(self, host: Host, email: EmailGame | None) -> None:
        self.remote: Collection[int] = ()  # people who play over a network, and never have this screen
        self.viewer: int | None = None
        self.waiting: Waiting = Playing()
        self._host, self._match, self._email = host, host.match, email
        self._knocker: int | None = None  # who has asked for the screen while the mail is awaited
        self._guest: int | None = None  # and who has been let in to look
        self._is_declined = False  # the person to move has been said to be elsewhere

    @property
    def people(self) -> list[int]:
        return [seat for seat in self._match.setup.people if seat not in self.remote]

    def settle(self) -> None:
        """Brings `viewer` and `waiting` into line with the game."""
        match, people = self._match, self.people
        wanted = self._host.awaited if self._host.awaited in people else None
        if self.viewer not in people:
            self.viewer = None
        if wanted is None and self.viewer is None and len(people) == 1:
            wanted = people[0]  # somebody who plays alone sees their own hand from the start
        self.waiting = Playing()
        if match.is_over:
            self._settle_at_the_end()
        elif wanted is None or wanted == self.viewer:
            if self._has_finished(self.viewer):
                self.viewer = None
        elif self._email is not None and not self._is_expected(self._email, wanted):
            self._await_mail(self._email, wanted)
        elif self._email is None and not self._needs_hand_over(wanted):
            self.viewer = wanted
        else:
            self.viewer = None
            self._hand_over(wanted, "mail" if self._email else "shared" if self._is_shared() else "alone")

    def knock(self, seat: int) -> None:
        if isinstance(self.waiting, AwaitingMail) and seat in (
            self.waiting.reader,
            *self.waiting.people_here,
        ):
            self._knocker, self._guest = seat, None

    def decline(self) -> None:
        if isinstance(self.waiting, HandOver) and self._email is not None:
            if self.waiting.occasion == "mail":
                self._email.place(self.waiting.seat, here=False)
                self._is_declined = True
            self._knocker = None

    def enter(self, password: str) -> bool:
        """False for a wrong password."""
        door, match, email = self.waiting, self._match, self._email
        if not isinstance(door, HandOver):
            return True
        seat, account = door.seat, match.accounts[door.seat]
        if door.password == "give" and not passwords.is_right(password, account.password_hash):
            return False
        if door.password == "choose" and not password:
            return False
        is_visit = (
            email is not None and door.occasion == "mail" and self._knocker == seat and email.knows_anybody
        )
        if door.occasion == "look":
            self._guest = seat
        elif email is not None:
            email.place(seat, here=True)
        self.viewer, self._knocker, self._is_declined = seat, None, False
        if email is not None and is_visit:
            email.withdraw_parcel()  # it does not tell of this
            match.remark(None, Visit(seat))
        if door.password == "choose":
            match.accounts[seat] = replace(account, password_hash=passwords.hashed(password))
            match.remark(seat, PasswordChosen(seat))
        return True

    def put_away(self, seat: int) -> None:
        """The seat has changed hands, so whoever has it now must come in afresh."""
        if self.viewer == seat:
            self.viewer = None
        if self._guest == seat:
            self._guest = None
        self._knocker, self._is_declined = None, False

    def _people_here(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.people if self._email is None or self._email.is_here(seat))

    def _is_shared(self) -> bool:
        return len(self._people_here()) > 1

    def _has_finished(self, viewer: int | None) -> bool:
        """Among several people, a hand is put away as soon as the computers carry on from its turn."""
        match = self._match
        if viewer is None or match.to_act in self.people or not self._is_shared():
            return False
        return self._is_guarded(viewer) and not match.game.is_in_turn(match.state, viewer)

    def _is_guarded(self, seat: int) -> bool:
        """Whether the others at this computer must be kept from that person's screen."""
        match, here = self._match, set(self._people_here())
        if match.definition.has_secrets or PASSWORDS.id in match.setup.options or self._email is not None:
            return True
        messages = notes_in((entry for entry in match.journal if entry.move is None), PrivateMessage)
        return any(note.audience == seat and here - {note.player, *note.to} for note in messages)

    def _is_expected(self, email: EmailGame, seat: int) -> bool:
        return email.is_here(seat) or not (email.knows_anybody or self._is_declined)

    def _needs_hand_over(self, seat: int) -> bool:
        if not self._is_guarded(seat):
            return False
        has_passwords = PASSWORDS.id in self._match.setup.options
        return has_passwords or self._is_shared() or bool(notes_in(self._match.journal, Replaced))

    def _hand_over(self, seat: int, occasion: Literal["alone", "shared", "mail", "look"]) -> None:
        if PASSWORDS.id not in self._match.setup.options:
            self.waiting = HandOver(seat, "none", occasion)
        else:
            self.waiting = HandOver(
                seat, "give" if self._match.accounts[seat].password_hash else "choose", occasion
            )

    def _await_mail(self, email: EmailGame, reader: int) -> None:
        self._match.seal()  # what may have been sent cannot be taken back
        self.viewer = self._guest
        if self._knocker is not None:
            self._hand_over(self._knocker, "mail" if self._knocker == reader else "look")
        else:
            self.waiting = AwaitingMail(
                reader, self._people_here(), email.news_from, len(self._match.journal)
            )

    def _settle_at_the_end(self) -> None:
        people = self.people
        if len(people) == 1 or self._is_shared():
            self.viewer = people[0] if len(people) == 1 else None
        if self._email is not None:
            self.waiting = AwaitingMail(None, (), self._email.news_from, len(self._match.journal))
