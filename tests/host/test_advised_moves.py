from dataclasses import replace

from hotw_qt.core.protocol import requests
from hotw_qt.core.verification import first_difference
from hotw_qt.host.email.histories import compare
from hotw_qt.storage.saves.writing import SaveWriter
from tests.host.test_messages import heard
from tests.reading import match_in
from tests.ui.charts.recorded_games import play_until
from tests.ui.people import new_match


def choosers(journal):
    return [entry.chosen_by for entry in journal if entry.move]


def test_the_mark_is_undone_and_redone_with_its_move(worker):
    hosted, _ = heard(match := new_match("hc", "auto-select", seed=1), worker)
    seen = []
    advised, own = requests.Move(1, "start", is_advised=True), requests.Move(1, "start")
    for request in (advised, requests.Undo(), requests.Redo(), requests.Undo(), own):
        hosted.send(request)
        seen.append(choosers(match.journal))
    assert seen == [["advisor"], [], ["advisor"], [], ["player"]]
    hosted.close()


def test_the_mark_is_saved_and_other_seats_see_it_only_at_the_end():
    match = new_match("hh", "auto-select", seed=1)
    match.play(0, match.game.parse("start"), "advisor")
    match = match_in(SaveWriter(match).to_bytes(), "saved")
    assert first_difference(match) is None
    assert [choosers(match.share(seat)) for seat in (0, 1, None)] == [["advisor"], ["player"], ["player"]]
    assert choosers(play_until(match).share(1))[0] == "advisor"


def test_a_file_that_has_lost_its_marks_to_release_1_0_has_the_same_history():
    known, arrived = (new_match("hh", "auto-select", seed=1) for _ in range(2))
    entry = known.play(0, known.game.parse("start"), "advisor")
    arrived.journal.append(replace(entry, chosen_by="player"))
    assert compare(known, arrived).verdict == "behind"
