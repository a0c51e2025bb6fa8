from dataclasses import replace

from hotw_qt.storage.high_scores import read_high_scores
from hotw_qt.ui.features.high_scores.dialog import HighScoresDialog
from tests.ui.charts.recorded_games import begun, finished, on_screen, play_until, under_way


def finish_in(window, **origin):
    """Only the last move is made in the window."""
    whole = play_until(begun("hh"))
    match = play_until(begun("hh"), lambda match: len(match.journal) == len(whole.journal) - 1)
    match.origin = replace(match.origin, **origin)
    on_screen(window, match).submit(match.game.parse(whole.journal[-1].move))
    assert match.is_over
    return match


def test_finishing_a_game_in_the_window_enters_it_and_the_dialog_shows_it(window, qtbot):
    match = finish_in(window)
    window.action("high-scores").trigger()
    qtbot.waitUntil(lambda: window.findChild(HighScoresDialog) is not None)
    dialog = window.findChild(HighScoresDialog)
    assert [row[2].value for row in dialog.list.sheet_model.rows] == sorted(
        match.game.scores(match.state), reverse=True
    )
    assert dialog.players.currentText() == "2 players"
    dialog.reject()


def test_a_branched_or_unfinished_game_is_not_entered(window):
    finish_in(window, branched=True)
    on_screen(window, under_way())
    window.show_title()
    assert read_high_scores().scores == []


def test_a_finished_game_that_is_only_looked_at_is_not_entered(window):
    on_screen(window, finished())
    assert read_high_scores().scores == []
