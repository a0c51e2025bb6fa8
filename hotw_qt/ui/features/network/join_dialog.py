"""Takes an invitation, shows where it leads, and connects only once the player agrees."""

import asyncio
from contextlib import suppress
from datetime import datetime
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QMenu, QProgressBar, QVBoxLayout

from hotw_qt.core.protocol.errors import NetworkError, WithdrawnError
from hotw_qt.core.protocol.invitation import Invitation, InvitationError, read_invitation
from hotw_qt.core.tasks import spawn
from hotw_qt.host.serving.addresses import scope_of
from hotw_qt.storage.joined_games import JoinedGame, forget, joined_game, joined_games
from hotw_qt.ui.features.help.opening import show_help
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label, literal, set_role, short_name
from hotw_qt.ui.window.context import AppContext
from hotw_qt.ui.window.session_parts import LASTING

_SCOPES = {
    "computer": "That is this very computer. If a friend sent the link, they have yet to choose who can "
    "reach their game, and to copy it again.",
    "home": "That is on a private network, so you must be on the host’s own, or in their VPN.",
    "vpn": "That is in a VPN, which must be running here too.",
    "internet": "Join only if you know who sent the link. The host will see your internet address.",
}
_HOSTING = (
    "To host a game yourself, choose New game, and set “Played by” to a remote person for each friend. "
    "You then get a link to send to each."
)


class JoinDialog(Dialog):
    def __init__(self, app: AppContext, text: str) -> None:
        super().__init__(app.widget)
        self.setWindowTitle("Join a game")
        self.setProperty(LASTING, True)
        self._app = app
        self._invitation: Invitation | None = None
        self._is_dead = False  # the host has said that the link is withdrawn
        self._joining: asyncio.Future[None] | None = None
        self.link = QLineEdit(text, placeholderText="hotw://…")
        self.link.setAccessibleName("Invitation")
        self.link.setCursorPosition(0)
        self.host, self.remark = label(role="subheading", wrap=True), label(wrap=True)
        self.progress = QProgressBar(maximum=0, textVisible=False)
        self.progress.setAccessibleName("Connecting")
        self.progress.setFixedHeight(6)
        self.join = button("Join", self.connect_to_host, primary=True)
        self.forget = button("Forget this game", self._forget)
        self._hosting_hint = label(_HOSTING, "muted", wrap=True)
        foot = QHBoxLayout()
        foot.addWidget(button("Help", partial(show_help, app, "playing-online.md#joining")))
        foot.addWidget(self.forget)
        foot.addStretch()
        foot.addWidget(button("Cancel", self.reject))
        foot.addWidget(self.join)
        column = QVBoxLayout(self)
        column.setContentsMargins(22, 14, 22, 16)
        column.setSpacing(8)
        column.addWidget(label("Join a game", "title"))
        column.addWidget(label("Paste the link that the host sent you, or the whole message.", wrap=True))
        for part in (self.link, self.host, self.remark, self.progress):
            column.addWidget(part)
        column.addStretch()
        column.addWidget(self._hosting_hint)
        column.addLayout(foot)
        self.resize(560, 290)
        self.link.textChanged.connect(self._read)
        self.finished.connect(self._stop)
        self.finished.connect(self.deleteLater)
        self._read()

    def connect_to_host(self) -> None:
        if self._invitation is not None and self._joining is None:
            self._joining = spawn(self._connect(self._invitation))
            self._say(f"Connecting to {self._invitation.address}…")

    async def _connect(self, invitation: Invitation) -> None:
        try:
            connection = await self._app.hosting.join(invitation)
        except NetworkError as error:
            self._joining = None
            self._is_dead = isinstance(error, WithdrawnError)
            self.join.setText("Try again")
            self._say(str(error), is_fault=True)
            return
        self._joining = None
        self.accept()
        if not self._app.play(connection):
            connection.close()

    def _read(self) -> None:
        self._stop()
        self._invitation, self._is_dead = None, False
        self.host.clear()
        self.join.setText("Join")
        try:
            invitation = read_invitation(self.link.text())
        except InvitationError as error:
            self._say(str(error) if self.link.text() else "", is_fault=True)
            return
        session = self._app.game.session if self._app.game else None
        if session and session.network.invitations and session.game_id == invitation.game_id:
            self._say("This window is the host of that game. The link is for a friend.", is_fault=True)
            return
        self._invitation = invitation
        self.host.setText(f"The host is at {invitation.address}")
        self._say(f"{_SCOPES[scope_of(invitation.host)]} Nothing is sent until you press Join.")

    def _say(self, text: str, is_fault: bool = False) -> None:
        self.remark.setText(text)
        set_role(self.remark, "error" if is_fault else "muted")
        self.progress.setVisible(self._joining is not None)
        self.join.setEnabled(self._invitation is not None and self._joining is None)
        self.forget.setVisible(self._invitation is not None and joined_game(self._invitation) is not None)
        main = self.forget if self._is_dead and not self.forget.isHidden() else self.join
        for each in (self.join, self.forget):
            set_role(each, "primary" if each is main else "")
        main.setDefault(True)
        self.join.setHidden(self._is_dead)
        self._hosting_hint.setHidden(bool(self.link.text()))
        if self.isVisible():
            self.grow()

    def _stop(self) -> None:
        if self._joining is not None:
            self._joining.cancel()
        self._joining = None

    def _forget(self) -> None:
        assert self._invitation is not None
        forget(self._invitation)
        self.reject()
        if self._app.game is None:
            self._app.show_title()
        self._app.stage.toast(
            "The game is off your list." + " Its link would bring it back." * (not self._is_dead)
        )


def ask_to_join(app: AppContext, text: str | None = None) -> JoinDialog:
    """With no text, it takes a link from the clipboard, if there is one."""
    for other in app.widget.findChildren(JoinDialog):
        other.reject()
    with suppress(InvitationError):
        text = read_invitation(QGuiApplication.clipboard().text() if text is None else text).link
    dialog = JoinDialog(app, text or "")
    dialog.show()  # not modal, so that the manual can be read beside it
    return dialog


def rejoin(app: AppContext, game: JoinedGame) -> None:
    """The player agreed to this address when they first joined."""
    ask_to_join(app, game.link).connect_to_host()


def list_joined(app: AppContext, menu: QMenu) -> None:
    for game, played in joined_games().items():
        what = ", ".join(filter(None, (game.title, game.period, f"as {game.player or 'an onlooker'}")))
        who = (
            f"with {', '.join(map(short_name, game.others))}"
            if game.others
            else f"at {game.invitation.address}"
        )
        when = f"{datetime.fromtimestamp(played):%d %b %H:%M}"
        menu.addAction(literal(f"{what}, {who} ({when})"), partial(rejoin, app, game))
