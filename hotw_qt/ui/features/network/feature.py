"""Play over a network: its commands, its chat and its notices."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from hotw_qt.core.protocol.messages import Invitations, Message, Offline
from hotw_qt.storage.joined_games import joined_games
from hotw_qt.ui.features.network.your_move import YOUR_MOVE
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.feature import Command, Feature
from hotw_qt.ui.window.placing import MAIN_DOCK, Dock

CHAT = Dock("chat", "Chat", visible=False, tab_with=MAIN_DOCK, shortcut="Ctrl+Shift+C")
INVITATIONS = "invitations"
_GO_ONLINE = "Play over a net&work…"


def _join(app: AppContext, text: str | None = None) -> None:
    from hotw_qt.ui.features.network.join_dialog import ask_to_join

    ask_to_join(app, text)


def _list_joined(app: AppContext, menu: QMenu) -> None:
    from hotw_qt.ui.features.network.join_dialog import list_joined

    list_joined(app, menu)


def _invite(game: GameContext) -> None:
    from hotw_qt.ui.features.network.host_controls import HostControls

    game.app.part(HostControls).show_dialog()


def _can_invite(game: GameContext) -> bool:
    session = game.session
    if session.network.is_online:
        return not session.network.is_guest
    return len(session.present.setup.people) > 1 and not session.is_over


async def _give_up(game: GameContext) -> None:
    from hotw_qt.ui.features.network.leaving import give_up_seat

    await give_up_seat(game)


def _can_give_up(game: GameContext) -> bool:
    session, network = game.session, game.session.network
    return network.is_guest and session.viewer is not None and not (network.is_cut_off or session.is_over)


def _build_chat(game: GameContext) -> QWidget:
    from hotw_qt.ui.features.network.chat_dock import ChatDock

    return ChatDock(game)


def _closing_line(game: GameContext) -> QWidget | None:
    if not game.session.network.is_online:
        return None
    from hotw_qt.ui.features.network.leaving import closing_line

    return closing_line(game)


def _follow(game: GameContext) -> None:
    """A game that stays at one computer loads nothing more."""
    is_online, dock = game.session.network.is_online, game.docking.docks[CHAT.id]
    dock.action.setVisible(is_online)
    if is_online == dock.isHidden():
        front = [each for each in game.docking.docks.values() if each.in_sight and each is not dock]
        dock.setVisible(is_online)
        for each in front:
            each.raise_()
    game.app.action(INVITATIONS).setText("Invitations…" if is_online else _GO_ONLINE)
    if is_online:
        from hotw_qt.ui.features.network.notices import OnlineNotices

        game.part(OnlineNotices)


def _hear(game: GameContext, message: Message) -> None:
    if isinstance(message, Invitations | Offline):
        from hotw_qt.ui.features.network.host_controls import HostControls

        if game.session.network.is_online != game.docking.docks[CHAT.id].action.isVisible():
            game.session.pacing.set_paused(False)
            _follow(game)
        game.app.part(HostControls).hear(game, message)


def _begin(game: GameContext) -> None:
    _follow(game)
    game.session.heard.connect(partial(_hear, game))


FEATURE = Feature(
    commands=(
        Command(
            "joined",
            "Joined &games",
            "Game",
            submenu=_list_joined,
            help="The unfinished games that you have joined over a network.",
            order=11,
            enabled=lambda app: app.game is None and bool(joined_games()),
            is_occasional=True,
            title_page=True,
        ),
        Command(
            "join",
            "&Join a game…",
            "Game",
            _join,
            help="Paste a friend’s invitation, and play over a network.",
            order=33,
            title_page=True,
            opens_window=True,
        ),
        Command(
            "paste-link", "Paste a link", None, _join, shortcut="Ctrl+V", enabled=lambda app: not app.game
        ),
    ),
    game_commands=(
        Command(
            INVITATIONS,
            _GO_ONLINE,
            "Game",
            _invite,
            help="A link for each person who plays at another computer.",
            order=825,
            enabled=_can_invite,
            is_occasional=True,
            opens_window=True,
        ),
        Command(
            "give-up-seat",
            "Give up my seat…",
            "Game",
            _give_up,
            help="Leave this game for good, so that the others need not wait for you.",
            order=835,
            enabled=_can_give_up,
            is_occasional=True,
            opens_window=True,
        ),
    ),
    docks={CHAT: _build_chat},
    settings=(YOUR_MOVE,),
    open_link=_join,
    on_session=_begin,
    closing_footer=_closing_line,
    order=210,
)
