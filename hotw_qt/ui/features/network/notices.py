"""What a game over a network adds to the window: who is here, what they say, and the state of the line."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QToolButton

from hotw_qt.core.journal import Entry, entries_kept, moves_in
from hotw_qt.core.protocol import messages, requests
from hotw_qt.core.remarks import PrivateMessage
from hotw_qt.core.seats import id_in_words
from hotw_qt.ui.features.network import company
from hotw_qt.ui.features.network.absences import Absences
from hotw_qt.ui.features.network.chat_dock import open_chat
from hotw_qt.ui.features.network.conversation import Conversation, Line
from hotw_qt.ui.features.network.feature import CHAT, INVITATIONS
from hotw_qt.ui.features.network.leaving import forget_game
from hotw_qt.ui.features.network.your_move import YourMove
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.notice import Buttons
from hotw_qt.ui.widgets.text import icon_button, literal, tooltip
from hotw_qt.ui.window import remark_words
from hotw_qt.ui.window.context import GameContext

CONTACT, MISSED = "contact", "missed"


class OnlineNotices(QObject):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game.session)
        session = self._session = game.session
        self._game, self._stage, self._dock = game, game.stage, game.docking.docks[CHAT.id]
        self._conversation = game.part(Conversation)
        self._journal_told = session.present.journal
        self.presence = icon_button("users", "Who is connected", self._show_company)
        self.chat = icon_button("chat-circle", "Chat", partial(open_chat, game))
        for each in (self.presence, self.chat):
            _keep_in_sight(game, each)
        game.part(YourMove)
        game.part(Absences)
        session.heard.connect(self._hear)
        session.status_changed.connect(self._refresh)
        session.moved.connect(self._moved)
        self._conversation.arrived.connect(self._announce)
        self._conversation.unread_changed.connect(self._show_unread)
        self._dock.visibilityChanged.connect(self._show_unread)
        self._dock.action.triggered.connect(self._give_keyboard)
        self._refresh()
        self._show_unread()
        if session.network.is_guest:
            QTimer.singleShot(0, self, self._announce_seat)  # after the news of the opening position

    def _hear(self, message: messages.Message) -> None:
        match message:
            case messages.Contact():
                self._show_contact(message)
            case messages.CatchUp(start) if self._session.network.is_online:
                self._offer_replay(start)
            case messages.Update():
                self._announce_changes()

    def _refresh(self) -> None:
        session = self._session
        self.presence.setText(literal(company.at_a_glance(session)))
        self.presence.setToolTip(tooltip("\n".join(company.in_full(session))))
        self.presence.setAccessibleDescription(". ".join(company.in_full(session)))
        for each in (self.presence, self.chat):
            each.setVisible(session.network.is_online)

    def _show_company(self) -> None:
        if self._session.network.is_guest:
            self._stage.toast("; ".join(company.in_full(self._session)), key="company")
        else:
            self._game.app.action(INVITATIONS).trigger()

    def _show_unread(self) -> None:
        if (unread := self._conversation.unread) and self._dock.in_sight:
            self._conversation.mark_read()
            return
        self._dock.setWindowTitle(f"{CHAT.title} ({unread})" if unread else CHAT.title)
        self.chat.setText(str(unread or ""))
        self.chat.setIcon(icon("chat-circle-dots-fill", "accent") if unread else icon("chat-circle"))

    def _give_keyboard(self) -> None:
        if not self._dock.isHidden():
            self._dock.content().setFocus()

    def _announce(self, line: Line) -> None:
        if not self._dock.in_sight:
            self._stage.toast(f"{line.speaker}: {' '.join(line.text.split())}", key=CHAT.id)

    def _announce_seat(self) -> None:
        seat, seats = self._session.viewer, self._session.present.setup.seats
        who = "an onlooker"
        if seat is not None:
            name, part = seats[seat].name, id_in_words(seats[seat].id)
            who = name if name == part else f"{name} ({part})"
        self._stage.toast(f"You have joined as {who}.", "good")

    def _announce_changes(self) -> None:
        """Such as a seat that the host has given to somebody else."""
        view = self._session.present
        told, self._journal_told = self._journal_told, view.journal
        if (seat := _who_took_back(told, view.journal)) is not None and seat != view.seat:
            self._stage.toast(f"{view.setup.seats[seat].name} takes back a move.", key="undo")
        for entry in view.journal[len(told) :]:
            for line in remark_words.messages(entry, view):
                if line.kind != PrivateMessage.kind:
                    self._stage.toast(line.text)

    def _show_contact(self, contact: messages.Contact) -> None:
        shown = self._stage.banners.get(CONTACT)
        if contact.state == "joined" or self._session.is_over:
            self._stage.close_banner(CONTACT)
            if shown and contact.state == "joined":
                self._stage.toast("You are connected again.", "good")
            return
        rejoin = partial(self._session.send, requests.Rejoin())
        if contact.is_withdrawn:
            forget = {"Forget this game": partial(forget_game, self._game)}
            self._stage.show_banner(CONTACT, contact.reason, "error", forget)
            return
        if contact.state == "ended":
            buttons: Buttons = {"Try again": rejoin, "Leave": self._game.app.action("title").trigger}
            self._stage.show_banner(CONTACT, contact.reason, "error", buttons)
            return
        waits = " A move that you make meanwhile waits, and is sent then." * (
            self._session.viewer is not None
        )
        text = f"{contact.reason} The game rejoins by itself.{waits}"
        if not shown or shown.text != text:
            self._stage.show_banner(CONTACT, text, "warning", {"Try now": rejoin})

    def _offer_replay(self, start: int) -> None:
        def watch() -> None:
            from hotw_qt.ui.features.replay.opening import catch_up

            self._stage.close_banner(MISSED)
            catch_up(self._game, start)

        if self._session.is_over:
            return
        self._game.screen.show_digest()
        count = moves_in(self._session.present.journal[start + 1 :])
        text = f"{'One move was' if count == 1 else f'{count:,} moves were'} made while you were away."
        self._stage.show_banner(MISSED, text, buttons={"Watch the replay": watch}, closable=True)

    def _moved(self, seat: int) -> None:
        if seat == self._session.viewer or self._session.is_over:
            self._stage.close_banner(MISSED)


def _who_took_back(before: Sequence[Entry], after: Sequence[Entry]) -> int | None:
    """Only the moves are compared, since the end of a game sends them all again with their secrets."""
    kept = entries_kept(before, after)
    was, now = (
        [(each.seat, each.move) for each in journal[kept:] if each.move] for journal in (before, after)
    )
    return None if now[: len(was)] == was else was[-1][0]


def _keep_in_sight(game: GameContext, button: QToolButton) -> None:
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the menus lead to the same
    game.stage.news.keep_beside(button)
