"""Several people in one game: hand-overs, passwords, e-mail, private messages and replacing a player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.core.company_options import EMAIL, PASSWORDS
from hotw_qt.ui.features.game_menu import files
from hotw_qt.ui.window.feature import Command, Feature

if TYPE_CHECKING:
    from hotw_qt.ui.features.email.email_game import Post
    from hotw_qt.ui.window.main_window import MainWindow
    from hotw_qt.ui.window.session import Session

_HOST = "host"


def _is_shared(session: Session) -> bool:
    """A game for one person, with no password, needs none of this and loads none of it."""
    match = session.match
    has_remarks = any(entry.move is None for entry in match.journal[1:])
    people = sum(seat.is_human for seat in match.setup.seats)
    return people > 1 or has_remarks or bool({EMAIL.id, PASSWORDS.id} & match.setup.options)


def _host(window: MainWindow, session: Session) -> None:
    if _is_shared(session):
        from hotw_qt.ui.features.hot_seat.host import Host

        session.setProperty(_HOST, Host(window, session))


def _is_hosted(window: MainWindow) -> bool:
    return window.session is not None and window.session.property(_HOST) is not None


def _post(window: MainWindow) -> Post | None:
    return window.session.property(_HOST).post if window.session and _is_hosted(window) else None


def _is_in_play(window: MainWindow) -> bool:
    session = window.session
    return session is not None and _is_hosted(window) and not (session.match.is_over or session.in_past)


def _can_write(window: MainWindow) -> bool:
    if (session := window.session) is None or session.viewer is None or not _is_in_play(window):
        return False
    return sum(seat.is_human for seat in session.match.setup.seats) > 1


def _has_parcel(window: MainWindow) -> bool:
    return (post := _post(window)) is not None and post.has_parcel


def _show_parcel(window: MainWindow) -> None:
    if (post := _post(window)) is not None:
        post.show_card()


async def _write_message(window: MainWindow) -> None:
    from hotw_qt.ui.features.private_messages.messages import write_message

    await write_message(window)


async def _replace_player(window: MainWindow) -> None:
    from hotw_qt.ui.features.replace_player.dialog import ask_to_replace

    await ask_to_replace(window)


FEATURE = Feature(
    commands=(
        Command(
            "message",
            "Private &message…",
            "Game",
            _write_message,
            shortcut="Ctrl+Shift+M",
            help="Write to other people in this game.",
            order=800,
            enabled=_can_write,
            opens_window=True,
        ),
        Command(
            "send",
            "Send by &e-mail…",
            "Game",
            _show_parcel,
            help="Shows the file that is ready to go, and whom it is for.",
            order=820,
            enabled=_has_parcel,
            closing_screen=True,
        ),
        Command(
            "replace-player",
            "Replace a pla&yer…",
            "Game",
            _replace_player,
            help="For somebody who has dropped out or forgotten their password.",
            order=830,
            enabled=_is_in_play,
            opens_window=True,
        ),
    ),
    openers={".eml": files.open_save},
    on_session=_host,
    order=50,
)
