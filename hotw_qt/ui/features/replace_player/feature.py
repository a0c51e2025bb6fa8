"""The command that gives a seat to somebody else."""

from hotw_qt.core.company_options import PASSWORDS
from hotw_qt.core.journal import notes_in
from hotw_qt.core.remarks import Replaced
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature


def _replace(game: GameContext) -> None:
    from hotw_qt.ui.features.replace_player.dialog import ask_to_replace

    ask_to_replace(game)


def _can_replace(game: GameContext) -> bool:
    """Not in a game that one person has played alone, with no password to forget."""
    session, view = game.session, game.session.present
    if session.is_over or session.in_past or session.network.is_guest:
        return False
    if view.setup.bots or (session.network.is_online and view.setup.people):
        return True
    remarks = (entry for entry in view.journal if entry.move is None)
    return (
        len(view.setup.people) > 1 or PASSWORDS.id in view.setup.options or bool(notes_in(remarks, Replaced))
    )


FEATURE = Feature(
    game_commands=(
        Command(
            "replace-player",
            "Replace a player…",
            "Game",
            _replace,
            help="For somebody who has dropped out, or who cannot get back in.",
            order=830,
            is_occasional=True,
            enabled=_can_replace,
            opens_window=True,
        ),
    ),
)
