"""The host's Invitations window. It outlasts a hand-over, so it asks for the session each time."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.messages import Invitations
from hotw_qt.core.protocol.reach import LOOPBACK, Reach
from hotw_qt.core.tasks import spawn
from hotw_qt.ui.features.help.opening import show_help
from hotw_qt.ui.features.network.questions import confirm
from hotw_qt.ui.features.network.reach_chooser import ReachChooser
from hotw_qt.ui.features.network.seat_links import SeatLinks
from hotw_qt.ui.features.replace_player.dialog import ask_to_replace
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.holder import Holder
from hotw_qt.ui.widgets.notice import Buttons, Notice
from hotw_qt.ui.widgets.text import button, label
from hotw_qt.ui.window.context import AppContext
from hotw_qt.ui.window.session import Session

_TRUST = (
    "You can close Invitations and play. If you leave the game itself, the others wait until you continue "
    "it, with the same links. "
    "Whoever owns this computer could read the save, with every hand and private message in it."
)
_SEND = "Send each link to that person alone: whoever has it has the seat."
_ONLY_HERE = (
    "This link works only on this computer, so a friend cannot use it. "
    "For a friend, first choose who can reach the game."
)


class InvitationsDialog(Dialog):
    def __init__(self, app: AppContext, invitations: Invitations) -> None:
        super().__init__(app.widget)
        self.setWindowTitle("Invitations")
        self._app, self._invitations = app, invitations
        self.problem, self.seats = Holder[Notice](), Holder[SeatLinks]()
        self.reach, self.remark = ReachChooser(invitations.reach), label(_SEND, "muted", wrap=True)
        self.stop = button("Stop hosting…", lambda: spawn(self._stop_hosting()))
        guide = button(
            "How friends get in", partial(show_help, app, "playing-online.md#letting-your-friends-in")
        )
        foot, close = QHBoxLayout(), button("Close", self.reject)
        for each in (guide, self.stop, close):
            each.setAutoDefault(False)
            foot.addWidget(each)
        foot.insertStretch(2)
        column = QVBoxLayout(self)
        column.setContentsMargins(22, 12, 22, 14)
        column.addWidget(label("Invitations", "title"))
        column.addWidget(self.problem)
        column.addWidget(label("1. Who can reach the game", "subheading"))
        column.addWidget(self.reach)
        column.addWidget(label("2. A link for each friend", "subheading"))
        column.addWidget(self.seats)
        column.addWidget(self.remark)
        column.addStretch()
        column.addWidget(label(_TRUST, "small", wrap=True))
        column.addLayout(foot)
        self.reach.chosen.connect(lambda reach: spawn(self._listen(reach)))
        self.reach.changed.connect(self.refresh)
        self.refresh()
        self.resize(640, self.heightForWidth(640))

    @property
    def _session(self) -> Session:
        assert self._app.game is not None
        return self._app.game.session

    def refresh(self) -> None:
        session, setup = self._session, self._session.present.setup
        invitations = self._invitations = session.network.invitations or self._invitations
        is_listening = bool(invitations.for_onlookers)
        self.problem.hold(invitations.problem or None, self._problem_notice)
        self.reach.show_reach(invitations.reach, is_listening)
        self.seats.hold((setup, tuple(invitations.links)), self._seat_links)
        assert self.seats.widget is not None
        self.seats.widget.show_session(session, self.reach.is_in_force)
        if self.isVisible():
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def _seat_links(self) -> SeatLinks:
        links = SeatLinks(self._session.present.setup, self._invitations.links)
        links.copy_wanted.connect(lambda seat: spawn(self._copy(seat)))
        links.link_wanted.connect(lambda seat: spawn(self._renew(seat)))
        links.recall_wanted.connect(lambda seat: spawn(self._recall(seat)))
        links.replace_wanted.connect(self._replace)
        return links

    def _replace(self, seat: int) -> None:
        assert self._app.game is not None
        ask_to_replace(self._app.game, seat)

    def _problem_notice(self) -> Notice:
        reach, text = self._invitations.reach, self._invitations.problem
        buttons: Buttons = {"Try again": lambda: self._session.send(requests.GoOnline(reach))}
        if not self._invitations.for_onlookers and reach.listen not in self.reach.choices:
            text += " Its address has changed since last time. Choose again below, and send the new links."
        elif not self._invitations.for_onlookers:
            text += " On another port, the links must be sent again."
            buttons = {**buttons, "Use another port": lambda: spawn(self._listen(replace(reach, port=0)))}
        return Notice(text, "error", buttons, is_narrow=True)

    def _name(self, seat: int | None) -> str:
        return "onlookers" if seat is None else self._session.present.setup.seats[seat].name

    async def _listen(self, reach: Reach) -> None:
        company, before = self._session.network.company, self._invitations.for_onlookers
        warning = "Every link will change. Those who are connected will need their new one."
        if company and company.connected and not await confirm(self, "Change the links", warning):
            return
        self._session.send(requests.GoOnline(reach))
        if self._invitations.for_onlookers not in ("", before):
            self.remark.setText(f"The links now hold this address. {_SEND}")

    async def _copy(self, seat: int | None) -> None:
        is_useless = self._invitations.reach.listen == LOOPBACK
        if is_useless and not await confirm(self, "Copy anyway", _ONLY_HERE, "Friends cannot join yet"):
            return
        invitations = self._invitations
        QGuiApplication.clipboard().setText(
            invitations.for_onlookers if seat is None else invitations.links[seat]
        )
        advice = "They see no hand until the game is over." if seat is None else "Send it to nobody else."
        self.remark.setText(f"The link for {self._name(seat)} is copied. {advice}")

    async def _renew(self, seat: int | None) -> None:
        name, is_first = self._name(seat), seat is not None and seat not in self._invitations.links
        deed = "Withdraw the link"
        warning = f"The link for {name} will stop working, and anybody who is using it will be cut off."
        if is_first:
            deed = "Move the seat"
            warning = (
                f"{name} plays at this computer now. The seat and its hand will leave this screen, and go to "
                "whoever opens its new link. The log tells everybody."
            )
        if await confirm(self, deed, warning):
            self._session.send(requests.Invite(seat))
            self.remark.setText(f"There is a new link for {name}. Copy it, and send it.")

    async def _recall(self, seat: int) -> None:
        warning = f"The link for {self._name(seat)} will stop working, and their hand will be shown here."
        if await confirm(self, "Play here", f"{warning} The log tells everybody."):
            self._session.send(requests.Recall(seat))

    async def _stop_hosting(self) -> None:
        warning = (
            "Every link will stop working for good, and every person will play at this computer. "
            "To stop only for now, just leave the game."
        )
        if await confirm(self, "Stop hosting", warning):
            self._session.send(requests.GoOffline())
