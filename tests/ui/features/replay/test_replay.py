from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt

from hotw_qt.bench.seek_timing import measure_seeks
from hotw_qt.core.protocol import messages, requests
from hotw_qt.games.history.engine.masks import HIDDEN
from hotw_qt.host.email.email_game import Arrival
from hotw_qt.host.local_game import LocalGame
from hotw_qt.storage.email_record import EmailRecord, Players
from hotw_qt.ui.features.replay import opening
from hotw_qt.ui.features.replay.replay import REPLAY_SPEED, end_of_last_turn
from tests.toy_game import toy_match
from tests.ui.charts.recorded_games import finished, hand_over, on_screen, under_way

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def bar_for(window, qtbot):
    def open_bar(match):
        REPLAY_SPEED.set(7)
        on_screen(window, match)
        bar = window.show_dock("replay")
        qtbot.wait(1)
        return bar

    return open_bar


def hidden_hands(window):
    return [HIDDEN in hand for hand in window.session.view.state.hands]


def choose(qtbot, box, row):
    while box.currentIndex() != row:
        qtbot.keyClick(box, Qt.Key.Key_Down if box.currentIndex() < row else Qt.Key.Key_Up)


def test_the_buttons_go_by_step_turn_and_epoch(bar_for, window, qtbot):
    bar = bar_for(finished())
    replay = bar.replay
    epochs = [mark.entry for mark in replay.marks if mark.ends_period]
    draft = next(mark.entry for mark in replay.marks if mark.entry > epochs[0])
    for button, entry in (
        (bar.back["game"], 0),
        (bar.forward["period"], epochs[0]),
        (bar.forward["turn"], draft),
        (bar.forward["step"], draft + 1),
        (bar.back["step"], draft),
        (bar.back["turn"], epochs[0]),
        (bar.forward["game"], replay.last),
        (bar.back["period"], epochs[-2]),
    ):
        qtbot.mouseClick(button, LEFT)
        assert len(window.session.view.journal) - 1 == bar.timeline.value() == entry


def test_the_timeline_drags_both_ways(bar_for, qtbot):
    bar = bar_for(finished())
    timeline = bar.timeline
    qtbot.mousePress(timeline, LEFT, pos=QPoint(round(timeline.x_of(100)), 20))
    for entry in (250, 30):
        qtbot.mouseMove(timeline, QPoint(round(timeline.x_of(entry)), 20))
        assert bar.replay.entry == pytest.approx(entry, abs=1)
    qtbot.mouseRelease(timeline, LEFT)


def test_playing_one_turn_describes_its_moves_and_stops(bar_for, window, qtbot):
    bar = bar_for(finished())
    replay = bar.replay
    start, end = (mark.entry for mark in replay.marks[1:3])
    replay.seek(start)
    choose(qtbot, bar.until, 2)
    qtbot.mouseClick(bar.play, LEFT)
    qtbot.waitUntil(lambda: not replay.is_playing, timeout=30_000)
    assert replay.entry == end
    assert window.stage.toasts[-1].text in [window.game_screen.situation(window.session.view)] + [
        each.text
        for entry in window.session.view.journal[-4:]
        for each in window.game_screen.messages(entry, window.session.view)
    ]
    assert "scored" in str([tile.facts.remark for tile in window.game_screen.track.tiles])


def test_a_game_in_progress_is_replayed_as_its_viewer_saw_it_and_then_goes_on(bar_for, window, qtbot):
    bar = bar_for(under_way())
    qtbot.mouseClick(bar.back["game"], LEFT)
    bar.replay.look_through(1)
    assert hidden_hands(window) == [False, True, True]
    assert not window.session.can_act and not bar.eyes.isVisible()
    qtbot.mouseClick(bar.leave, LEFT)
    assert window.session.can_act and not bar.isVisible()


def test_a_finished_game_shows_every_secret_or_one_players(bar_for, window, qtbot):
    bar = bar_for(finished())
    bar.replay.seek(1)
    assert hidden_hands(window) == [False, False, False]
    choose(qtbot, bar.eyes, 2)
    assert hidden_hands(window) == [True, False, True] and window.session.view.seat == 1


def test_the_menu_replays_from_the_game_the_epoch_or_ones_last_turn(bar_for, window):
    match = under_way()
    replay, menu = bar_for(match).replay, window.action("replay-from").menu()
    menu.aboutToShow.emit()
    notes = [(index, note) for index, entry in enumerate(match.journal) for note in entry.notes]
    epoch = max(index for index, note in notes if note.kind == "epoch")
    turn = max(index for index, note in notes if note.kind == "scored" and note.player == 0)
    for action, start in zip(menu.actions(), (0, epoch, turn), strict=True):
        action.trigger()
        assert (replay.entry, replay.is_playing) == (start, True)


def test_what_a_player_missed_is_played_once_they_have_come_in(window, qtbot):
    REPLAY_SPEED.set(7)
    match = under_way("hhh")
    match.setup = replace(match.setup, options=match.setup.options | {"email"})
    EmailRecord(match).keep(Players(seen={"red": len(match.journal) - 3}))
    window.play(LocalGame(match, window.worker, arrival=Arrival(entries=len(match.journal))))
    assert isinstance(window.session.waiting, messages.HandOver)
    assert not window.session.in_past
    window.session.send(requests.Enter())
    session = window.session
    qtbot.waitUntil(lambda: session.in_past)
    assert session.view.seat == 0
    qtbot.waitUntil(lambda: session.can_act)
    assert window.docking.docks["replay"].isHidden()


def test_nothing_of_one_players_replay_stays_for_the_next(bar_for, window):
    bar_for(under_way("hhh"))
    drew = next(
        n
        for n, entry in enumerate(window.session.view.journal)
        if any(note.kind == "drew" for note in entry.notes)
    )
    opening.watch(window.game, drew, drew + 5)
    hand_over(window)
    bar = window.show_dock("replay")
    assert not bar.replay.is_playing and not window.session.in_past
    assert bar.status.text().startswith("This is the present")
    assert [news.text for news in window.stage.toasts] == [
        window.game_screen.situation(window.session.present)
    ]
    bar.replay.seek(drew)
    assert hidden_hands(window) == [True, True, True]


def test_a_position_can_be_played_on_as_a_new_game(bar_for, window):
    match = finished()
    bar = bar_for(match)
    bar.replay.seek(120)
    scores = match.game.scores(window.session.view.state)
    bar.branches.aboutToShow.emit()
    next(action for action in bar.branches.actions() if "Blue" in action.text()).trigger()
    branch = window.match
    assert branch.origin.branched and branch.game.scores(branch.state) == scores
    assert [seat.is_human for seat in branch.setup.seats] == [False, True, False]
    assert window.docking.docks["replay"].isHidden()


def test_measuring_seeks_leaves_the_game_at_its_end(bar_for, window):
    bar_for(finished())
    assert measure_seeks(window.game, 3).median_ms > 0
    assert not window.session.in_past


def test_without_turns_of_ones_own_the_last_run_of_moves_counts():
    match = toy_match("hh")
    for move in ("step", "end", "step", "end", "step"):
        match.play(match.to_act, move)
    assert [end_of_last_turn(match.view(seat), [], seat) for seat in (0, 1)] == [2, 4]


def test_playing_on_is_not_offered_while_other_people_are_playing(bar_for):
    assert not bar_for(under_way("hhc")).branch.isVisible()
