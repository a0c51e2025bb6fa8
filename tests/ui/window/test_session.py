from pathlib import Path

import pytest

from hotw_qt.core.processes.worker import Thinker
from hotw_qt.core.protocol import requests
from hotw_qt.core.seats import Computer
from hotw_qt.storage.autosaves import GAMES_KEPT, Autosave, autosave_folder, autosaves
from hotw_qt.ui.window.main_window import AUTOSAVE
from hotw_qt.ui.window.pacing import SPEED
from tests.reading import open_match
from tests.toy_game import toy_match
from tests.ui.windows import match_of

PATIENCE = 30_000


def moves(session):
    return [entry.move for entry in match_of(session).journal[1:]]


def autosaved(session):
    return open_match(Path(session.files.autosave))


def test_a_person_plays_a_whole_game_against_computers(play, window, qtbot):
    session = play("hcc")
    while not match_of(session).is_over:
        window.game_screen.buttons["roll"].click()
        qtbot.waitUntil(lambda: session.can_act or match_of(session).is_over, timeout=PATIENCE)
    assert len(window.game_screen.entries) == len(moves(session))
    assert window.stage.panels["closing"].widget.verdict.text().endswith(" wins")


def test_only_the_persons_secrets_are_shown_while_computers_play(play, window, qtbot):
    session = play("chc")
    session.submit("end")
    qtbot.waitUntil(lambda: session.can_act, timeout=PATIENCE)
    assert {charm for view in window.game_screen.views for charm in view.state.charms} == {
        None,
        "charm of blue",
    }


def test_a_refused_move_says_why_and_changes_nothing(play, window):
    session = play()
    assert session.submit("fly") == "Nobody can fly."
    assert [toast.text for toast in window.stage.toasts] == ["Nobody can fly."]
    assert moves(session) == []


def test_two_quick_clicks_both_count(play):
    session = play()
    assert [session.submit("step"), session.submit("step")] == [None, None]


def test_undo_and_redo_stop_at_a_die(play, window):
    session = play("hh")
    session.submit("step")
    window.action("undo").trigger()
    assert moves(session) == [] == autosaved(session).journal[1:]
    window.action("redo").trigger()
    assert moves(session) == ["step"]
    session.submit("roll")
    assert not window.action("undo").isEnabled()


def test_every_dock_shows_an_onlookers_view_until_a_gate_opens(play, window, qtbot):
    play("hh", hand_overs=True).send(requests.Enter())
    window.show_dock("spare")
    window.docking.docks["spare"].hide()
    window.session.submit("end")
    session = window.session
    assert session.waiting.seat == 1
    assert window.show_dock("spare").text() == window.show_dock("charms").text() == ""
    assert not any("charm" in row.text for row in window.show_dock("log").model.rows)
    assert session.submit("step") == "It is not your move."
    assert not session.can_undo
    session.send(requests.Enter())
    assert window.session.can_act
    assert window.show_dock("charms").text() == "charm of blue"


def test_an_automatic_move_needs_no_hand_over(play, window):
    session = play("hh")
    session.send(requests.Preferences(habits=frozenset({"second-passes"})))
    session.submit("end")
    assert session.can_act
    assert (moves(session), window.session, session.viewer) == (["end", "end"], session, 0)


def test_undo_takes_back_the_automatic_moves_that_followed(play, qtbot):
    session = play()
    session.send(requests.Preferences(habits=frozenset({"one-is-two"})))
    session.submit("step")
    assert len(moves(session)) == 2
    session.undo()
    assert moves(session) == []


def test_the_past_is_read_only_and_holds_the_computers(play, window, qtbot):
    session = play()
    past = session.view
    session.submit("end")
    session.show_past(past)
    qtbot.wait(100)
    assert window.game_screen.views[-1] is past
    assert moves(session) == ["end"]
    assert "replay" in session.submit("step")
    session.show_present()
    qtbot.waitUntil(lambda: session.can_act, timeout=PATIENCE)
    assert window.game_screen.views[-1].journal[-1].seat == 1


def test_a_veto_refuses_a_legal_move_and_an_observer_hears_the_rest(play):
    session = play()
    heard = []
    session.vetoes.append(lambda view, move: "Step first." if move == "roll" else None)
    session.moved.connect(lambda seat, move: heard.append((seat, move)))
    assert session.submit("roll") == "Step first."
    session.submit("step")
    assert heard == [(0, "step")]


def test_pausing_stops_the_computers_and_skipping_repaints_seldom(play, window, qtbot):
    SPEED.set(1)
    session = play("cccc")
    window.action("pause").trigger()
    qtbot.wait(100)
    assert moves(session) == []
    window.action("skip").trigger()
    qtbot.waitUntil(lambda: match_of(session).is_over, timeout=PATIENCE)
    assert len(window.game_screen.views) < len(moves(session)) == len(window.game_screen.entries)
    assert not session.pacing.skipping


def test_when_skipping_ends_the_controls_are_told_of_the_latest_position(play, qtbot):
    session, behind = play("cccc"), []

    def note():
        if not session.pacing.skipping:
            behind.append(len(match_of(session).journal) - len(session.present.journal))

    session.pacing.skip()
    session.status_changed.connect(note)
    qtbot.waitUntil(lambda: session.is_over, timeout=PATIENCE)
    assert set(behind) == {0}


def test_a_seeded_game_is_the_same_however_it_is_paced(play, qtbot):
    played = []
    for skip in (False, True):
        session = play("cc")
        if skip:
            session.pacing.skip()
        qtbot.waitUntil(lambda session=session: match_of(session).is_over, timeout=PATIENCE)
        played.append(moves(session))
    assert played[0] == played[1]


def test_a_computer_takes_over_a_persons_seat(play, window, qtbot):
    session = play()
    session.send(requests.Replace(0, "Stand-in", Computer("random")))
    assert window.session.view.seat is None
    qtbot.waitUntil(lambda: match_of(session).is_over, timeout=PATIENCE)


def test_each_move_is_autosaved(play):
    session = play()
    for made in (1, 2):
        session.submit("step")
        assert autosaved(session).state.scores[0] == made


def test_leaving_saves_the_game_even_with_autosave_off(play, window):
    AUTOSAVE.set(False)
    session = play()
    session.submit("step")
    assert autosaves() == []
    window.close()
    assert autosaved(session).state.scores[0] == 1


def test_a_game_that_cannot_be_saved_is_not_left_without_a_warning(play, window):
    autosave_folder().write_text("in the way")
    session = play()
    assert "Autosave failed" in window.stage.banners["file"].text
    assert not window.close()
    assert window.session is session
    assert window.close()


def test_only_the_latest_games_are_kept():
    for _ in range(GAMES_KEPT + 2):
        (autosave := Autosave(toy_match())).write()
        autosave.close()
    assert len(autosaves()) == GAMES_KEPT


def test_a_computer_that_cannot_decide_is_reported_and_the_game_goes_on(play, window, qtbot):
    async def nonsense(thinker, view, computer, seed):
        return "fly"

    session = play()
    patch = pytest.MonkeyPatch()
    patch.setattr(Thinker, "choose", nonsense)
    with qtbot.captureExceptions() as errors:
        session.submit("end")
        qtbot.waitUntil(lambda: session.pacing.paused)
    assert "Nobody can fly" in str(errors[0][1])
    assert "could not decide" in window.stage.banners["undecided"].text
    patch.undo()
    window.action("pause").trigger()
    qtbot.waitUntil(lambda: session.can_act, timeout=PATIENCE)


def test_a_seat_given_to_a_computer_at_a_hand_over_shows_none_of_its_secrets(play, window, qtbot):
    play("hh", hand_overs=True).send(requests.Enter())
    viewers = []
    window.session_changed.connect(lambda: viewers.append(window.session and window.session.viewer))
    window.session.submit("end")
    window.session.send(requests.Replace(1, "Stand-in", Computer("random")))
    window.skip_hand_overs()
    qtbot.waitUntil(lambda: window.session.can_act, timeout=PATIENCE)
    assert set(viewers) == {None, 0}
