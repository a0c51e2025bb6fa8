"""Puts a scenario's position, or a game under way, on the real screen."""

import tomllib
from functools import cache

from PySide6.QtCore import Qt

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.core.match import Match
from hotw_qt.core.seats import Computer, Seat, Setup
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.scenarios.staging import open_play, staged
from hotw_qt.storage import folders, rule_sets
from tests.ui.windows import match_of


def setup_of(ids, options=(), skill="fair"):
    """The first seat is the person, Ada."""
    seats = [Seat(id_, id_.title(), computer=Computer(skill)) for id_ in ids]
    return Setup((Seat(ids[0], "Ada"), *seats[1:]), frozenset(options))


@cache
def variant(name):
    return rule_sets.open_rules(folders.RESOURCES / "history" / "variants" / f"{name}.hotwrules")


def staged_match(text, rule_set=None):
    scenario = tomllib.loads(text)
    setup = setup_of(scenario["players"], scenario.get("options", ()))
    match = Match.begin(DEFINITION, rule_set or rule_sets.standard("history"), setup, seed=1)
    state = staged(scenario, match.game.rules)
    open_play(state, scenario, Context(SeededChance(1)))
    return match.branch(state, setup)


def seat_at(window, qtbot, match):
    """Computer turns are paused, so that the position holds still."""
    session = window.start(match)
    session.pacing.set_paused(True)
    qtbot.waitUntil(lambda: session.can_act)
    return window.game_screen


def click_place(qtbot, screen, place, button=Qt.MouseButton.LeftButton):
    qtbot.mouseClick(screen.map.viewport(), button, pos=screen.map.position_of(place))


def press(qtbot, widget):
    qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)


def last_move(screen):
    return match_of(screen.session).journal[-1].move


def held(screen, card):
    return next(tile for tile in screen.hand.tiles if tile.facts.card.id == card)
