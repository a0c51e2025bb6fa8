"""Whole games of both kinds on three screens, with long names, and a monkey at the keyboard."""

import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from hotw_qt.core.seats import LONGEST_NAME
from hotw_qt.core.verification import first_difference
from hotw_qt.games.catalogue import GAMES
from hotw_qt.ui.map.options import ANIMATIONS
from hotw_qt.ui.map.palette import Highlight
from tests.ui.layout_audit import SCREENS, faults_of, settle, unreachable
from tests.ui.people import new_match

Key = Qt.Key
KEYS = [Key.Key_Tab, Key.Key_Backtab, Key.Key_Return, Key.Key_Space, Key.Key_Escape, Key.Key_PageDown] * 2
KEYS += [Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Plus, Key.Key_Home, Key.Key_F6]
KEYS += [Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_C, Key.Key_S, Key.Key_I, Key.Key_F, Key.Key_H, Key.Key_X]


def with_long_names(game, players, seed):
    options = ("fortresses", "empire-screens") if game == "history" else ()
    match = new_match("h" + "c" * (players - 1), *options, game=game, seed=seed)
    for index, seat in enumerate(match.setup.seats):
        match.reseat(
            index, replace(seat, name=f"{seat.name} Wolfeschlegelsteinhausen von Bergerdorff"[:LONGEST_NAME])
        )
    return match


def concerned(screen):
    return {
        place for style in Highlight for place in screen.atlas.highlights.get(style, ())
    } & screen.atlas.anchors.keys()


@pytest.mark.slow
@pytest.mark.parametrize(("size", "players"), list(zip(SCREENS, (4, 7, 4), strict=True)))
@pytest.mark.parametrize("game", GAMES.ids)
def test_after_every_move_nothing_overlaps_is_clipped_or_is_out_of_reach(window, qtbot, game, size, players):
    window.resize(*SCREENS[size])
    ANIMATIONS.set(False)
    window.setUpdatesEnabled(False)  # the layout is what is checked, and painting would treble the time
    session = window.start(match := with_long_names(game, players, seed=players), autosave=False)
    chooser, faults = random.Random(players), {}

    def check():
        screen = window.game_screen
        for fault in [*faults_of(window), *unreachable(screen, concerned(screen))]:
            faults.setdefault(fault, len(match.journal))

    session.entries_added.connect(check)
    while not session.is_over:
        qtbot.waitUntil(lambda: session.can_act or session.is_over, timeout=60_000)
        if session.can_act:
            session.submit(chooser.choice(session.view.moves()))
    check()
    assert not faults
    assert (window.width(), window.height()) == SCREENS[size] and "closing" in window.stage.panels


def test_a_decision_that_cannot_have_all_its_height_stops_asking_for_it(window, qtbot, monkeypatch):
    window.resize(*SCREENS["1366×768 at 150%"])
    session = window.start(with_long_names("pax", 4, seed=4), autosave=False)
    qtbot.waitUntil(lambda: session.can_act, timeout=60_000)
    tall = QWidget(minimumHeight=2000)
    window.stage.show_panel("tall", tall).is_wanted_whole = True
    dock, asked = settle(window), []
    settle(window)
    monkeypatch.setattr(window, "resizeDocks", lambda *request: asked.append(request))
    dock.fit()
    assert dock.height() < tall.minimumHeight() and not asked


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.ids)
def test_random_clicks_and_keys_break_nothing(window, qtbot, game):
    window.resize(*SCREENS["1280×720"])
    session, chooser = (
        window.start(match := with_long_names(game, 4, seed=1), autosave=False),
        random.Random(2),
    )
    handle, top = window.windowHandle(), window.stage.y()
    for step in range(300):
        point = QPoint(chooser.randrange(window.width()), chooser.randrange(top, window.height()))
        QTest.mouseMove(handle, point)
        if step % 3:
            QTest.keyClick(handle, chooser.choice(KEYS))
        else:
            QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=point)
        for other in QApplication.topLevelWidgets():
            if other is not window and other.isVisible():
                other.close()
        if step % 10 == 0:
            session.pacing.set_paused(False)
            qtbot.waitUntil(lambda: session.can_act, timeout=60_000)
            assert not faults_of(window), step
            session.submit(chooser.choice(session.view.moves()))
    assert first_difference(match) is None and match.moves_made > 30
