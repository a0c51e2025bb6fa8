import sys

import pytest

from hotw_qt.storage import rule_sets
from hotw_qt.ui.window import catalogue
from tests import toy_game


@pytest.fixture
def toy(monkeypatch):
    """Makes the toy the application's only game, with only the shell's basic features."""
    monkeypatch.setattr(games, "GAME_IDS", ("toy",))
    monkeypatch.setitem(sys.modules, "hotw_qt.toy.definition", toy_game)
    monkeypatch.setitem(sys.modules, "hotw_qt.toy.ui.table", toy_table)
    monkeypatch.setattr(rule_sets, "standard", lambda game_id: toy_game.RULES)

    basic = [module.FEATURE for module in (closing, game_menu, log, options, playback)]
    monkeypatch.setattr(catalogue, "shell_features", lambda: list(basic))
    return basic


@pytest.fixture
def play(toy, window, qtbot):
    """Starts a toy game, and waits for a person's move if it has people."""

    def start(players="hc", **options):
        session = window.start(toy_game.toy_match(players), **options)
        if "h" in players:
            qtbot.waitUntil(lambda: session.can_act, timeout=30_000)
        return session

    return start
