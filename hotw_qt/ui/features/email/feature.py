"""A game by e-mail in the window."""

from hotw_qt.core.company_options import EMAIL
from hotw_qt.core.protocol.messages import AwaitingMail
from hotw_qt.ui.features.game_menu.files import open_save
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature, Opener


def _watch(game: GameContext) -> None:
    if EMAIL.id in game.session.present.setup.options:
        from hotw_qt.ui.features.email.sending import Sending

        game.part(Sending)


def _show_parcel(game: GameContext) -> None:
    from hotw_qt.ui.features.email.sending import Sending

    game.part(Sending).show_card()


def _has_parcel(game: GameContext) -> bool:
    return isinstance(game.session.waiting, AwaitingMail)


FEATURE = Feature(
    game_commands=(
        Command(
            "send",
            "Send by &e-mail…",
            "Game",
            _show_parcel,
            help="Shows the file that is ready to go, and whom it is for.",
            order=820,
            is_occasional=True,
            enabled=_has_parcel,
            closing_screen=True,
        ),
    ),
    openers=(Opener(".eml", b"", open_save),),
    on_session=_watch,
    order=50,
)
