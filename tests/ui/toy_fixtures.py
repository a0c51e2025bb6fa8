"""The window with a toy as its only game, and only the basic features."""

import pytest

from hotw_qt.games.catalogue import GAMES
from hotw_qt.plugin import Catalogue, GamePlugin
from hotw_qt.storage import rule_sets
from hotw_qt.ui.features.closing import feature as closing
from hotw_qt.ui.features.game_menu import feature as game_menu
from hotw_qt.ui.features.hot_seat import feature as hot_seat
from hotw_qt.ui.features.log import feature as log
from hotw_qt.ui.features.new_game import feature as new_game
from hotw_qt.ui.features.options import feature as options
from hotw_qt.ui.features.playback import feature as playback
from hotw_qt.ui.window.feature import GameWindow
from tests import toy_game
from tests.ui.toy_screen import ToyScreen

TOY_WINDOW = GameWindow(toy_game.DEFINITION, ToyScreen)
TOY_GAMES = Catalogue([GamePlugin("toy", lambda: toy_game.DEFINITION, lambda: TOY_WINDOW, None, None, None)])


@pytest.fixture
def toy(monkeypatch):
    """Gives the features, which a test may add to before it asks for the window."""
    monkeypatch.setattr(rule_sets, "standard", lambda game_id: toy_game.RULES)
    monkeypatch.setitem(GAMES._plugins, "toy", TOY_GAMES["toy"])  # so that its saves can be read
    basic = [module.FEATURE for module in (game_menu, closing, hot_seat, log, options, playback)]
    return [*basic, new_game.feature(TOY_GAMES)]


@pytest.fixture
def play(toy, window, qtbot):
    """Starts a toy game, and waits for a person's move if it has people."""

    def start(players="hc", hand_overs=False, **options):
        window.start(toy_game.toy_match(players), **options)
        if players.count("h") > 1 and not hand_overs:
            window.skip_hand_overs()
        if "h" in players and not hand_overs:
            qtbot.waitUntil(lambda: window.session.can_act, timeout=30_000)
        return window.session

    return start
