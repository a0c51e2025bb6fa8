"""The command that keeps the user's bots, and the banner for one that cannot play."""

from functools import partial

from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.messages import BotTrouble, BotTroubles, Message
from hotw_qt.core.tasks import spawn
from hotw_qt.plugin import Catalogue
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.feature import Command, Feature

BANNER = "bot"


async def _edit_bots(games: Catalogue, app: AppContext, name: str = "") -> None:
    from hotw_qt.ui.features.bots.dialog import edit_bots

    await edit_bots(app.widget, games, name)


def _show_trouble(games: Catalogue, game: GameContext, trouble: BotTrouble) -> None:
    from hotw_qt.ui.features.replace_player.dialog import ask_to_replace

    setup = game.session.present.setup
    name = setup.seats[trouble.seat].name

    def try_again() -> None:
        game.session.send(requests.Resume())

    async def edit() -> None:
        await _edit_bots(games, game.app, setup.bots.get(trouble.seat, ""))
        try_again()

    def give_away() -> None:
        ask_to_replace(game, trouble.seat)

    if trouble.is_unknown:
        text = f"{trouble.reason} Who should play {name}?"
        buttons = {"Choose a player…": give_away, "Add the bot…": lambda: spawn(edit())}
    else:
        text = f"{name} cannot move. {trouble.reason}"
        buttons = {"Try again": try_again, "Give the seat away…": give_away}
    game.stage.show_banner(BANNER, text, "warning" if trouble.is_unknown else "error", buttons)


def _watch(games: Catalogue, game: GameContext) -> None:
    def hear(message: Message) -> None:
        if isinstance(message, BotTroubles):
            game.stage.close_banner(BANNER)
            if message.troubles:
                _show_trouble(games, game, message.troubles[0])

    game.session.heard.connect(hear)


def feature(games: Catalogue) -> Feature:
    command = Command(
        "bots",
        "&Bots…",
        "Options",
        partial(_edit_bots, games),
        help="Add programs of your own that can play a seat.",
        opens_window=True,
        order=850,
    )
    return Feature(commands=(command,), on_session=partial(_watch, games))
