"""The people who play or watch one game from other computers: their keys, their requests and their chat."""

import time
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version

from msgspec import structs

from hotw_qt.core import remarks
from hotw_qt.core.journal import entries_kept, moves_in
from hotw_qt.core.protocol import limits, requests, wire
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.messages import ChatLine, Company, Error, Message, Welcome
from hotw_qt.core.text import one_line
from hotw_qt.host.host import Host
from hotw_qt.host.serving.guest import Guest
from hotw_qt.host.serving.keys import Keys
from hotw_qt.storage.hosted_games import HostedGame

_SLOWEST_PACE = 8.0  # seconds
WITHDRAWN = Error(
    "This link no longer works: the host has withdrawn it, or given the seat to somebody else. "
    "To play on, ask the host for a new one.",
    is_withdrawn=True,
)
_GIVEN_UP = Error("You have given up your seat.", is_withdrawn=True)
_REPLACED = Error("This invitation has been opened in another window, which now has the seat.")


class Party:
    def __init__(
        self, host: Host, stored: HostedGame, is_saved: Callable[[], bool], changed: Callable[[], None]
    ) -> None:
        """Nothing is told while `is_saved` is false. `changed` is for a change that is not in the journal."""
        self.host, self.stored, self.keys = host, stored, Keys(host.match, stored.record)
        self.guests: list[Guest] = []
        self._match, self._record, self._is_saved, self._changed = (
            host.match,
            stored.record,
            is_saved,
            changed,
        )
        self._version = version("hotw-qt")
        self._journal = tuple(host.match.journal)
        self._length_at_opening = len(self._journal)
        self._welcomed: set[int] = set()
        self._own_pace = 0.0
        host.remote_habits = dict.fromkeys(self.keys.by_seat, frozenset())
        self.company = self._company()
        self._set_pace()

    def publish(self) -> None:
        journal = tuple(self._match.journal)
        if (
            undone := set(range(entries_kept(self._journal, journal), len(self._journal)))
            - self._record.undone
        ):
            self._record.undone |= undone
            self._write_if_possible()
        self._journal, self.company = journal, self._company()
        for guest in self.guests:
            guest.wake()

    def news_for(self, guest: Guest) -> list[Message]:
        if not self._is_saved():
            return []
        news = [*guest.feed.news(), *guest.talk.news(self.company, self._record.chat)]
        return [
            structs.replace(each, version=self._version) if isinstance(each, Welcome) else each
            for each in news
        ]

    def still_right(self, seat: int | None, join: requests.Join) -> int:
        """How many of a returning seat's entries cannot have been undone while it was away."""
        count = join.have if join.have <= len(self._match.journal) else 0
        if join.digest:
            return count if wire.digest_of(self._match.share(seat)[:count]) == join.digest else 0
        if seat not in self._welcomed:  # it may hold entries that an earlier run of the host undid or lost
            count = min(count, self._length_at_opening)
        while count - 1 in self._record.undone:
            count -= 1
        return count

    def arrive(self, guest: Guest) -> None:
        if guest.seat is not None:
            self._dismiss(guest.seat, _REPLACED)
            self._welcomed.add(guest.seat)
            if self.keys.note_use(guest.seat):
                self._write_if_possible()
        self.guests.append(guest)
        self._changed()

    def leave(self, guest: Guest) -> None:
        if guest in self.guests:
            self.guests.remove(guest)
            self._set_pace()
            self._changed()

    def saw_the_end(self, guest: Guest) -> None:
        if guest.seat is not None:
            self._record.saw_the_end.add(self._match.setup.seats[guest.seat].id)
            self._write_if_possible()

    def invite(self, seat: int | None, is_announced: bool = True) -> None:
        """Raises NetworkError."""
        self.keys.cut(seat)
        self._dismiss(seat, WITHDRAWN)
        self.stored.write()
        if seat is not None:
            self.host.remote_habits[seat] = frozenset()
            if is_announced:
                self.host.remark(None, remarks.Invited(seat))

    def recall(self, seat: int, is_announced: bool = True) -> None:
        """Raises NetworkError."""
        was_remote = seat in self.keys.by_seat
        self.keys.destroy(seat)
        self._dismiss(seat, WITHDRAWN)
        self.host.remote_habits.pop(seat, None)
        self.stored.write()
        if was_remote and is_announced:
            self.host.remark(None, remarks.Recalled(seat))

    def obey(self, guest: Guest, request: requests.Request | None) -> int:
        """Gives what it costs of the guest's allowance. An onlooker can change nothing."""
        seat, moves = guest.seat, self._match.moves_made
        match request:
            case requests.Move():
                guest.feed.obey(request)
                guest.wake()
                return int(self._match.moves_made == moves)
            case _ if seat is None or request is None:
                pass
            case requests.Pace(seconds) if seconds is not None:
                guest.pace = seconds
                self._set_pace()
            case requests.Preferences(habits=habits):
                self.host.remote_habits[seat] = habits
            case requests.Say(text):
                self.say(seat, text)
                return limits.COST_OF_WRITING
            case requests.GiveUp() if not self._match.is_over:
                self._give_up(seat)
            case requests.SendMessage() | requests.Jot():
                self._remark(guest, request)
                return limits.COST_OF_WRITING
            case _:
                guest.feed.obey(request)
        return 1

    def say(self, seat: int | None, text: str) -> None:
        if words := one_line(text, limits.LONGEST_CHAT_LINE):
            chat, name = self._record.chat, "" if seat is None else self._match.setup.seats[seat].name
            number, journal = chat[-1].number + 1 if chat else 1, self._match.journal
            chat.append(
                ChatLine(number, seat, name, words, int(time.time()), len(journal) - moves_in(journal))
            )
            del chat[: -limits.CHAT_LINES_KEPT]
            self._write_if_possible()
            self._changed()

    def wish_pace(self, seconds: float | None) -> None:
        """For the host's own window, which cannot hold play any more than a guest's can."""
        if seconds is not None:
            self._own_pace = seconds
            self._set_pace()

    def _give_up(self, seat: int) -> None:
        self.keys.give_up(seat)
        self._write_if_possible()
        self._dismiss(seat, _GIVEN_UP)
        self.host.remark(None, remarks.GaveUp(seat))

    def _remark(self, guest: Guest, request: requests.Request) -> None:
        journal = self._match.journal
        if sum(entry.move is None and entry.seat == guest.seat for entry in journal) < limits.MOST_REMARKS:
            guest.feed.obey(request)
        else:
            guest.feed.refuse(
                len(journal), f"A seat may write {limits.MOST_REMARKS:,} private messages a game."
            )
            guest.wake()

    def _company(self) -> Company:
        remote, seats = self.keys.by_seat, [guest.seat for guest in self.guests]
        return Company(
            tuple(seat for seat in self._match.setup.people if seat not in remote),
            tuple(seat for seat in remote if seat in seats),
            seats.count(None),
            self.keys.not_joined,
            self.keys.left,
            tuple(self.host.bots.troubles),
        )

    def _set_pace(self) -> None:
        self.host.set_pace(min(_SLOWEST_PACE, max([self._own_pace, *(guest.pace for guest in self.guests)])))

    def _dismiss(self, seat: int | None, error: Error) -> None:
        for guest in [each for each in self.guests if each.seat == seat]:
            guest.dismiss(error)
            self.guests.remove(guest)
        self._set_pace()

    def _write_if_possible(self) -> None:
        """For what is not worth stopping play for. A full disk is reported by the next move's save."""
        with suppress(NetworkError):
            self.stored.write()
