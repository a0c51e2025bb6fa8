"""A game that is hosted inside the window's own process, for the people at this computer and any guests."""

from dataclasses import replace
from pathlib import Path

from hotw_qt.core.company_options import EMAIL
from hotw_qt.core.game import BY_EMAIL
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.past import DamagedJournalError
from hotw_qt.core.processes.worker import Worker
from hotw_qt.core.protocol import messages, requests
from hotw_qt.core.protocol.connection import Receiver
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.messages import Message
from hotw_qt.host.branching import branch_at
from hotw_qt.host.challenging import challenge_code
from hotw_qt.host.email.email_game import Arrival, EmailGame, SupersededError
from hotw_qt.host.exchange import Exchange
from hotw_qt.host.feed import Feed
from hotw_qt.host.handover import HandOvers
from hotw_qt.host.host import Host
from hotw_qt.host.networking import Networking, is_hosted_here
from hotw_qt.host.saving import Saving
from hotw_qt.storage.bot_settings import known_bots
from hotw_qt.storage.saves.errors import SaveError


class LocalGame:
    """A connection. It touches no file until it is opened, and it answers a request before `send` returns."""

    def __init__(
        self,
        match: AnyMatch,
        worker: Worker,
        opened: Path | None = None,
        autosave: bool = True,
        arrival: Arrival | None = None,
        online: requests.GoOnline | None = None,
    ) -> None:
        self.match, self._online_at_first = match, online
        self._worker, self._opened, self._autosave, self._arrival = worker, opened, autosave, arrival
        self._exchange = Exchange(self._obey)
        self._preferences = requests.Preferences()
        self._notices: list[Message] = []

    def open(self, receiver: Receiver, preferences: requests.Preferences) -> None:
        self._exchange.receiver, self._preferences = receiver, preferences
        if self._arrival and self._arrival.notice:
            self._notices.append(messages.Notice(self._arrival.notice))
        self._begin()

    def send(self, request: requests.Request) -> None:
        self._exchange.ask(request)

    def close(self) -> None:
        self._exchange.receiver = None
        self._end()

    def _begin(self) -> None:
        match = self.match
        self._host = Host(match, self._worker, self._keep, self._publish, self._report_failure, known_bots)
        self._saving = Saving(match, self._opened, self._notices.append)
        is_mailed = self._autosave and EMAIL.id in match.setup.options
        self._email = EmailGame(match, self._arrival) if is_mailed else None
        self._hand_overs = HandOvers(self._host, self._email)
        self._feed: Feed | None = None
        self._told: dict[str, Message] = {}
        self._is_superseded = False
        self._network = Networking(self._host, self._is_saved, self._publish, self._notices.append)
        self._has_begun = False
        if self._autosave:
            self._saving.begin_autosaves()
        if self._online_at_first or is_hosted_here(self._host):
            self._go_online(self._online_at_first)
        self._has_begun, self._online_at_first = True, None
        self._prefer(self._preferences)
        self._keep()
        self._host.advance()

    def _end(self) -> None:
        self._host.stop()
        self._network.close()
        if not self._is_superseded:
            self._note_leaving()
        self._saving.close()

    def _obey(self, request: requests.Request) -> None:
        match request:
            case requests.Pace(seconds):
                online = self._network.online
                (online.party.wish_pace if online else self._host.set_pace)(seconds)
                return
            case requests.Preferences():
                self._prefer(request)
            case requests.Save(path):
                self._saving.save(Path(path) if path else None)
            case requests.Autosave(begin):
                if begin:
                    self._saving.begin_autosaves()
                self._saving.catch_up()
            case _ if self._is_superseded or (self._email and not self._email.is_current()):
                self._supersede()
            case _:
                self._change(request)
        self._publish()

    def _change(self, request: requests.Request) -> None:
        match request:
            case requests.GoOnline():
                self._go_online(request)
                self._prefer(self._preferences)
                self._keep()
            case _ if self._network.obey(request, self._speaker()):
                pass
            case requests.Resume():
                self._host.bots.troubles.clear()
                self._host.resume()
            case requests.Knock(seat):
                self._hand_overs.knock(seat)
            case requests.Decline():
                self._hand_overs.decline()
            case requests.Enter(password):
                self._enter(password)
            case requests.Replace(index, name, computer, email) if not self.match.is_over:
                self._network.reseat(request)
                successor = replace(self.match.setup.seats[index], name=name, computer=computer)
                self._hand_overs.put_away(index)
                self._host.replace(index, successor, email or self.match.accounts[index].email)
            case requests.MakeParcel() if self._email and isinstance(
                self._hand_overs.waiting, messages.AwaitingMail
            ):
                self._notices.append(self._email.make_parcel(self._hand_overs.waiting.reader, request))
            case requests.MakeChallenge():
                self._notices.append(challenge_code(self.match, request))
            case requests.Branch(entry, alone_as):
                self._branch(entry, alone_as)
            case _ if self._feed is not None:
                self._feed.obey(request)

    def _go_online(self, request: requests.GoOnline | None) -> None:
        try:
            self._network.go_online(request)
        except NetworkError as error:
            if not self._has_begun:
                self._saving.close()
                raise  # or the seats of people elsewhere would be played here
            self._notices.append(messages.Offline(str(error)))
            return
        self._saving.begin_autosaves()
        if self._email is not None:
            self._email, self._hand_overs = None, HandOvers(self._host, None)

    def _is_saved(self) -> bool:
        return self._saving.files.is_safe

    def _speaker(self) -> int | None:
        people = self._hand_overs.people
        return people[0] if len(people) == 1 else self._hand_overs.viewer

    def _prefer(self, preferences: requests.Preferences) -> None:
        self._preferences = preferences
        self._saving.after_every_move = preferences.autosave or self._network.online is not None
        is_mailed = EMAIL.id in self.match.setup.options
        self._host.habits = preferences.habits | ({BY_EMAIL} if is_mailed else set())

    def _enter(self, password: str) -> None:
        door, step = self._hand_overs.waiting, len(self.match.journal)
        if not self._hand_overs.enter(password):
            self._notices.append(messages.WrongPassword())
        if len(self.match.journal) > step:
            self._keep()
        is_turn = isinstance(door, messages.HandOver) and door.occasion == "mail"
        if is_turn and self._email and (seat := self._hand_overs.viewer) is not None:
            if (start := self._email.first_unseen(seat)) is not None:
                self._notices.append(messages.CatchUp(max(0, start - 1)))
            self._email.has_seen_all(seat)

    def _branch(self, entry: int, alone_as: int | None) -> None:
        try:
            branch = branch_at(self.match, entry, alone_as)
        except DamagedJournalError as error:
            self._notices.append(messages.Refused(len(self.match.journal), str(error)))
            return
        self._end()
        self.match, self._opened, self._autosave, self._arrival = branch, None, True, None
        self._begin()

    def _keep(self) -> None:
        try:
            if self._email is not None:
                self._email.record()
        except SupersededError:
            self._supersede()
            return
        except SaveError as error:
            self._notices.append(messages.SaveFailed(str(error), is_automatic=True))
        self._saving.changed()

    def _supersede(self) -> None:
        assert self._email is not None
        self._is_superseded = True
        self._host.stop()
        self._notices.append(messages.Superseded(str(self._email.path)))

    def _report_failure(self, seat: int) -> None:
        self._notices.append(messages.Undecided(seat))
        self._publish()

    def _note_leaving(self) -> None:
        if self._email and self._feed and self._feed.seat is not None:
            self._email.has_seen_all(self._feed.seat)

    def _publish(self) -> None:
        if not self._has_begun:
            return
        hand_overs = self._hand_overs
        hand_overs.remote = self._network.remote
        if self._is_superseded:
            hand_overs.viewer, hand_overs.waiting = None, messages.Playing()
        else:
            hand_overs.settle()
        if self._feed is None or self._feed.seat != hand_overs.viewer:
            if not self._is_superseded:
                self._note_leaving()
            self._feed, self._told = Feed(self._host, hand_overs.viewer), {}
            self._network.begin_again()
        news = [*self._feed.news(), *self._network.publish()]
        states: dict[str, Message] = {"files": self._saving.files, "waiting": hand_overs.waiting}
        if self._host.bots.troubles or "bots" in self._told:
            states["bots"] = messages.BotTroubles(tuple(self._host.bots.troubles.values()))
        for subject, message in states.items():
            if self._told.get(subject) != message:
                self._told[subject] = message
                news.append(message)
        news += self._notices
        self._notices.clear()
        if news:
            self._exchange.tell(news)
