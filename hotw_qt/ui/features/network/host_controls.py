"""The host's side of the window. It lasts through hand-overs, and tidies up when the game is left."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer

from hotw_qt.core.journal import moves_in
from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.messages import Invitations, Offline
from hotw_qt.core.protocol.reach import LOOPBACK, Reach
from hotw_qt.core.tasks import spawn
from hotw_qt.ui.features.network.going_online import GoOnlineDialog
from hotw_qt.ui.features.network.invitations_dialog import InvitationsDialog
from hotw_qt.ui.features.network.leaving import may_close
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.widgets.notice import Tone
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.session import Session
from hotw_qt.ui.window.session_parts import LASTING

BANNER, LEFT = "hosting", "left-hosting"
_LEFT = "The game that you host is closed. The others wait, and rejoin by themselves when you continue it."


class HostControls(QObject):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app.widget)
        self.dialog: InvitationsDialog | None = None
        self._app = app
        self._session: Session | None = None
        self._game_id = ""
        self._is_warned = False  # that only this computer can reach the game, or else there is no need
        app.widget.installEventFilter(self)

    def show_dialog(self) -> None:
        if self._app.game is None:
            return
        if (invitations := self._app.game.session.network.invitations) is None:
            spawn(self._go_online(self._app.game.session))
            return
        if self.dialog is None:
            self.dialog = InvitationsDialog(self._app, invitations)
            self.dialog.setProperty(LASTING, True)
            self.dialog.finished.connect(self._dialog_closed)
        self.dialog.show()  # not modal, so that the host can play while friends arrive
        self.dialog.raise_()
        self._refresh()

    def hear(self, game: GameContext, message: Invitations | Offline) -> None:
        session = game.session
        if isinstance(message, Offline):
            self._end()
            game.stage.close_banner(BANNER)
            if message.problem:
                again = {"Try again": self.show_dialog}
                game.stage.show_banner(BANNER, message.problem, "error", again, closable=True)
            return
        if session is not self._session:
            self._session = session
            session.status_changed.connect(self._refresh)
            session.closed.connect(lambda: QTimer.singleShot(0, self, partial(self._after, session)))
        is_new, self._game_id = self._game_id != session.game_id, session.game_id
        if is_new:
            self._is_warned = False
            self._close_dialog()
            if message.links and not moves_in(session.present.journal):
                QTimer.singleShot(0, self, self._show_if_hosting)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Only for the window's own close button, so that a signal to stop is never held up."""
        if event.type() != QEvent.Type.Close or not event.spontaneous() or not self._is_hosting():
            return False
        event.ignore()
        spawn(self._close_if_agreed())
        return True

    def _is_hosting(self) -> bool:
        return self._app.game is not None and self._app.game.session.network.invitations is not None

    def _show_if_hosting(self) -> None:
        if self._is_hosting():
            self.show_dialog()

    async def _close_if_agreed(self) -> None:
        if await may_close(self._app):
            self._app.widget.close()

    async def _go_online(self, asked_in: Session) -> None:
        dialog = GoOnlineDialog(self._app.widget, asked_in)
        dialog.setProperty(LASTING, True)
        if await answer(dialog) and (game := self._app.game) and game.session.game_id == asked_in.game_id:
            game.stage.close_banner(BANNER)
            game.session.send(requests.GoOnline(Reach(), dialog.remote()))
            self._show_if_hosting()

    def _refresh(self) -> None:
        if (game := self._app.game) is None or (invitations := game.session.network.invitations) is None:
            return
        if self.dialog is not None:
            self.dialog.refresh()
        company, text = game.session.network.company, ""
        is_alone = company is not None and 0 < len(invitations.links) == len(company.not_joined)
        self._is_warned |= bool(company and company.connected) or game.session.is_over
        if invitations.problem:
            text = f"Nobody can join just now. {invitations.problem}"
        elif (
            invitations.reach.listen == LOOPBACK and is_alone and not self._is_warned and self.dialog is None
        ):
            text = "Only this computer can reach the game, so friends cannot join yet."
        shown = game.stage.banners.get(BANNER)
        if not text:
            game.stage.close_banner(BANNER)
        elif not shown or shown.text != text:
            tone: Tone = "error" if invitations.problem else "warning"
            close = {} if invitations.problem else {"Close": self._dismiss_warning}
            game.stage.show_banner(BANNER, text, tone, {"Invitations…": self.show_dialog, **close})

    def _dismiss_warning(self) -> None:
        self._is_warned = True
        self._refresh()

    def _after(self, session: Session) -> None:
        """It has closed, for a hand-over or because the game was left."""
        game = self._app.game
        if not self._is_hosting():
            self._end()
        if game is not None and game.session.game_id == session.game_id:
            return
        if session.network.invitations and not session.is_over and (autosave := session.files.autosave):
            back = {"Continue it": partial(self._app.open_file, Path(autosave))}
            self._app.stage.show_banner(LEFT, _LEFT, "info", back, closable=True)

    def _end(self) -> None:
        self._game_id = ""
        self._close_dialog()

    def _close_dialog(self) -> None:
        if self.dialog is not None:
            self.dialog.reject()

    def _dialog_closed(self) -> None:
        if self.dialog is not None:
            self.dialog.deleteLater()
        self.dialog = None
        self._refresh()
