import random
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from hotw_qt.core.protocol import requests
from hotw_qt.core.seats import Computer
from hotw_qt.games.history.engine.moves import END_MOVE, KEEP_MOVE
from hotw_qt.games.history.ui.features.tutor.lesson import LESSON
from hotw_qt.games.history.ui.ui_driver import make_move
from hotw_qt.storage import folders
from hotw_qt.ui.features.tutor.strip import TutorStrip
from hotw_qt.ui.map.options import ANIMATIONS, SMOOTH_SCROLLING
from hotw_qt.ui.window.title_page import TitlePage
from tests.games.history.ui.screens import click_place, press
from tests.games.history.ui.tutor.learner import PATIENCE, Learner
from tests.reading import open_match
from tests.ui.charts.recorded_games import on_screen, under_way
from tests.ui.windows import match_of

LAST = LESSON[-1].title


@pytest.fixture
def learner(window, qtbot):
    SMOOTH_SCROLLING.set(False)
    ANIMATIONS.set(False)
    return Learner(window, qtbot)


def leave(learner, choice):
    next(action for action in learner.strip.leave.menu().actions() if choice in action.text()).trigger()


def has_tutor(window):
    return any(strip.isVisible() for strip in window.findChildren(TutorStrip))


def test_a_newcomer_who_follows_the_arrow_learns_the_whole_game_and_plays_on(learner, qtbot):
    learner.go_to("Your own choice")
    assert learner.moves_made == [
        "keep",
        "play civil-service",
        "start",
        "army nubia",
        "army libya",
        "fleet eastern-mediterranean",
        "army levant",
        "army upper-tigris",
        "play weaponry",
        "army upper-tigris",
        "end",
    ]
    assert learner.read["A setback"].startswith("Bad luck! Your best die was 3 against Sumeria’s 5")
    assert learner.read["After the battle"].startswith("Victory!")
    assert learner.read["Scoring"].startswith("You bank 8 points")
    assert "2 for domination in North Africa" in learner.read["Scoring"]

    make_move(learner.window.game, KEEP_MOVE)
    learner.go_to("The advisor").follow_arrow()
    learner.go_to("Forts").follow_arrow()
    learner.follow_arrow()
    assert learner.moves_made[-1].startswith("fort ")
    learner.go_to(LAST)
    assert [step.title for step in LESSON if step.title not in learner.read] == [
        "Sumeria rises",
        "The epoch closes",
        "Epoch II",
    ]

    session = learner.session
    assert session.files.autosave is None
    press(qtbot, learner.strip.play_on)
    qtbot.waitUntil(lambda: session.can_act, timeout=PATIENCE)
    assert not has_tutor(learner.window)
    assert open_match(Path(session.files.autosave)).origin.branched


@pytest.mark.parametrize("seed", [1, 2])
def test_the_second_epoch_can_be_played_in_any_way_and_in_a_small_window(learner, seed):
    learner.window.resize(1024, 640)
    chooser = random.Random(seed)
    learner.go_to("Your own choice")
    if seed == 1:
        make_move(
            learner.window.game, next(move for move in learner.session.view.moves() if move != KEEP_MOVE)
        )
        learner.wait()
    while learner.title != LAST:
        if learner.guide.step.is_reading:
            learner.take_step()
        legal = learner.session.view.moves()
        cards = [move for move in legal if move.verb == "play"]
        assert learner.session.submit(chooser.choice(cards or legal)) is None
        learner.wait()
    assert match_of(learner.session).state.epoch >= 2 and learner.moves_made.count(str(END_MOVE)) >= 2


def test_every_other_move_is_turned_back_at_every_step_of_the_first_turn(learner):
    learner.wait()
    while learner.title != "The epoch closes" and match_of(learner.session).state.epoch == 1:
        step, made = learner.guide.step, learner.moves_made
        for move in learner.session.view.moves():
            if move != step.move:
                assert learner.session.submit(move).endswith("Next first." if step.is_reading else step.task)
        assert (learner.guide.step, learner.moves_made) == (step, made)
        learner.take_step()
        learner.wait()


def test_a_wrong_click_says_what_to_do_until_it_is_done(learner, qtbot):
    learner.go_to("Building")
    click_place(qtbot, learner.screen, "libya")
    assert learner.toast == "Good thought, but follow the arrow for now. Click Nubia to build an army there."
    click_place(qtbot, learner.screen, "lower-tigris")
    assert learner.toast.startswith("Lower Tigris is out of reach")

    press(qtbot, learner.screen.decision.units["fort"])
    learner.follow_arrow()
    assert learner.toast.startswith("The Fort button was down")
    learner.follow_arrow()
    assert learner.moves_made[-2:] == ["start", "army nubia"]
    assert not learner.window.stage.toasts


def test_a_wrong_click_brings_back_a_target_that_is_out_of_sight(learner, qtbot):
    learner.go_to("Building")
    learner.screen.map.set_zoom(6)
    learner.screen.map.centre_on("yellow-river", smooth=False)
    click_place(qtbot, learner.screen, "yellow-river")
    learner.follow_arrow()
    assert learner.moves_made[-1] == "army nubia"


def test_undo_goes_back_a_step(learner):
    learner.go_to("Areas")
    learner.window.action("undo").trigger()
    assert learner.title == "Building"
    learner.go_to("Fleets")


def test_the_first_turn_can_be_played_by_keyboard(learner, qtbot):
    learner.wait()
    while learner.title != "Scoring":
        step = learner.guide.step
        if step.title == "Building":  # the first arrow key only shows the map's cursor
            qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Left)
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Space)
        assert learner.guide.step is not step
        learner.wait()


def test_it_says_so_when_the_rivals_are_paused(learner):
    learner.go_to("The order of play")
    learner.session.pacing.set_paused(True)
    learner.take_step()
    assert learner.strip.task.text() == "Your rivals are paused. Press P to let them play."


@pytest.mark.parametrize("title", ["Welcome", "The order of play", "Combat"])
def test_leaving_gives_an_ordinary_game(learner, qtbot, title):
    session = learner.go_to(title).session
    leave(learner, "Play on")
    qtbot.waitUntil(lambda: session.can_act, timeout=PATIENCE)
    assert not has_tutor(learner.window) and not session.vetoes
    assert session.submit(session.view.moves()[-1]) is None
    assert len(open_match(Path(session.files.autosave)).journal) == len(match_of(session).journal)


def test_giving_ones_seat_to_a_computer_gives_an_ordinary_game(learner, window, qtbot):
    learner.session.pacing.set_paused(True)
    learner.session.send(requests.Replace(0, "Athena", Computer("fair")))
    qtbot.waitUntil(lambda: window.session.files.autosave is not None)
    assert not has_tutor(window) and learner.toast.startswith("The game is yours now")


def test_leaving_for_the_title_page_keeps_the_game_that_was_open(window, qtbot):
    own = match_of(on_screen(window, under_way()))
    learner = Learner(window, qtbot).go_to("The order of play")
    learner.take_step()  # so that the rivals are thinking
    leave(learner, "title page")
    assert isinstance(window.stage.content, TitlePage) and not has_tutor(window)
    assert len(list(folders.data_folder().glob("autosaves/*.hotw"))) == 1
    press(qtbot, window.stage.content.entries["continue"])
    qtbot.waitUntil(lambda: window.session is not None)
    assert window.match.origin.game_id == own.origin.game_id and not has_tutor(window)
