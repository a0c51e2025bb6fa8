"""Private messages between people."""

from PySide6.QtCore import QTimer

from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature


def _can_write(game: GameContext) -> bool:
    session = game.session
    is_in_play = not (session.is_over or session.in_past)
    return is_in_play and session.viewer is not None and len(session.present.setup.people) > 1


async def _write(game: GameContext) -> None:
    from hotw_qt.ui.features.network.chat_dock import write_privately
    from hotw_qt.ui.features.private_messages.messages import write_message

    if game.session.network.is_online:
        write_privately(game)
    else:
        await write_message(game)


def _greet(game: GameContext) -> None:
    """Announces what is unread, as soon as the person can act. Over a network the chat does, at once."""
    session, has_greeted = game.session, False

    def announce() -> None:
        nonlocal has_greeted
        if session.can_act and not has_greeted:
            from hotw_qt.ui.features.private_messages.messages import announce_unread

            has_greeted = True
            announce_unread(game)

    def announce_soon() -> None:
        if session.can_act and not has_greeted:
            QTimer.singleShot(0, session, announce)  # a replay of what they missed may be about to begin

    if not session.network.is_online and any(entry.move is None for entry in session.present.journal[1:]):
        session.status_changed.connect(announce_soon)


FEATURE = Feature(
    game_commands=(
        Command(
            "message",
            "Private &message…",
            "Game",
            _write,
            shortcut="Ctrl+Shift+M",
            help="Write to other people in this game.",
            order=800,
            is_occasional=True,
            enabled=_can_write,
            opens_window=True,
        ),
    ),
    on_session=_greet,
)
