"""The Help menu, and the welcome tip."""

from functools import partial

from hotw_qt.storage.rule_sets import DEFAULT_GAME
from hotw_qt.ui.features.help.options import WELCOME_TIPS
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.window.context import AppContext
from hotw_qt.ui.window.feature import Command, Feature


def _open(link: str, app: AppContext) -> None:
    from hotw_qt.ui.features.help.opening import show_help

    show_help(app, link)


def _open_rules(app: AppContext) -> None:
    _open(f"{app.game.session.definition.id if app.game else DEFAULT_GAME}-rules.md", app)


def _search(app: AppContext) -> None:
    from hotw_qt.ui.features.help.opening import show_help

    if browser := show_help(app):
        browser.begin_search()


def _show_tip(app: AppContext) -> None:
    from hotw_qt.ui.features.help.tips import show_tip

    show_tip(app.stage)


def _welcome(app: AppContext) -> None:
    if WELCOME_TIPS.value and app.game is None:
        _show_tip(app)


async def _show_system(app: AppContext) -> None:
    from hotw_qt.ui.features.help.system import SystemInformation

    await answer(SystemInformation(app))


async def _show_about(app: AppContext) -> None:
    from hotw_qt.ui.features.help.about import About

    await answer(About(app.widget, partial(_open, "credits.md", app)))


_window = partial(Command[AppContext], menu="Help", opens_window=True)

FEATURE = Feature(
    commands=(
        _window(
            "help",
            "&Help",
            run=partial(_open, ""),
            shortcut="F1",
            help="The manual: how to play, the full rules, and strategy.",
            order=50,
        ),
        _window("help-search", "&Search the help", run=_search, shortcut="Shift+F1", order=52),
        _window("help-rules", "&Rules of the game", run=_open_rules, order=54),
        Command("tip", "Show a t&ip", "Help", _show_tip, order=76),
        _window("support", "S&upport", run=partial(_open, "support.md"), order=800),
        _window("system-information", "S&ystem information", run=_show_system, order=810),
        _window("credits", "&Credits", run=partial(_open, "credits.md"), order=900),
        _window("about", "&About", run=_show_about, order=910),
    ),
    game_commands=(
        Command(
            "rules-in-play",
            "&Rules of this game",
            "Rules",
            lambda game: _open_rules(game.app),
            order=50,
            opens_window=True,
        ),
    ),
    settings=(WELCOME_TIPS,),
    on_launch=_welcome,
)
