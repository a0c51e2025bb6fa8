"""Leads a newcomer to the guide, and says on the closing screen how the game ended."""

from PySide6.QtWidgets import QWidget

from hotw_qt.core.journal import Note, notes_in
from hotw_qt.games.pax.story.ending import ending
from hotw_qt.games.pax.story.voice import Voice
from hotw_qt.games.pax.ui.features.guide.reference import GUIDE, page_for_the_pointer, strategy_page
from hotw_qt.games.pax.ui.phrases import viewed_player
from hotw_qt.games.pax.ui.preferences import INTRODUCTION
from hotw_qt.games.pax.ui.screen import PaxScreen
from hotw_qt.ui.widgets.text import label
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature

BANNER = "introduction"
_AIM = (
    "Place markers to earn income. Money that is left at the end of a turn buys victory points, "
    "and the most points win."
)


def _open(game: GameContext, link: str) -> None:
    from hotw_qt.ui.features.help.opening import show_help

    show_help(game.app, link)


def _open_guide(game: GameContext) -> None:
    _open(game, GUIDE)


def _own_page(game: GameContext) -> str:
    view = game.session.present
    return strategy_page(view.state, viewed_player(view))


def _open_strategy(game: GameContext) -> None:
    _open(game, _own_page(game))


def _look_up(game: GameContext) -> None:
    _open(game, page_for_the_pointer(game.screen_as(PaxScreen)))


def _introduce(game: GameContext) -> None:
    session, people = game.session, game.session.people_here
    has_begun = any(entry.move and entry.seat in people for entry in session.view.journal)
    if not INTRODUCTION.value or session.view.state.turn > 1 or has_begun or not people:
        return

    def dismiss() -> None:
        INTRODUCTION.set(False)
        game.stage.close_banner(BANNER)

    def make_way(seat: int) -> None:
        if seat in people:
            game.stage.close_banner(BANNER)

    buttons = {"How to play": lambda: _open_guide(game)}
    if _own_page(game):
        buttons["Your power’s strategy"] = lambda: _open_strategy(game)
    buttons["Got it"] = dismiss
    game.stage.show_banner(BANNER, _AIM, buttons=buttons)
    session.moved.connect(make_way)


def _ending(game: GameContext) -> QWidget:
    view = game.session.present
    words = ending(view.state, notes_in(view.journal, Note), Voice.of(view.state, None))
    return label(words, "prompt", wrap=True)


FEATURE = Feature(
    game_commands=(
        Command("pax-guide", "How to play &Pax Britannica", "Help", _open_guide, order=53, opens_window=True),
        Command(
            "pax-strategy",
            "Strate&gy for your power",
            "Help",
            _open_strategy,
            icon="compass",
            help="Its strengths, its awards and its first turns.",
            order=53,
            enabled=lambda game: bool(_own_page(game)),
            toolbar=True,
            opens_window=True,
        ),
        Command(
            "pax-look-up",
            "Loo&k up what is under the pointer",
            "Help",
            _look_up,
            shortcut="F2",
            help="The manual’s page for a place, a power or a gauge.",
            order=60,
            opens_window=True,
        ),
    ),
    on_session=_introduce,
    closing_footer=_ending,
    order=100,
)
