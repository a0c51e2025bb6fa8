"""A whole game of each variant: the layout holds, and every total adds up."""

import random

import pytest

from hotw_qt.core.past import seen_by, view_at
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.moves import END_MOVE, PLAY
from hotw_qt.games.history.engine.state import TARGET
from hotw_qt.games.history.ui.recap.digest import absence, digest
from hotw_qt.games.history.ui.reports.tables import reports
from hotw_qt.games.history.ui.reports.tallies import TALLIES
from hotw_qt.games.history.ui.ui_driver import make_move
from hotw_qt.ui.map.options import ANIMATIONS
from tests.games.history.ui.screens import variant
from tests.games.history.ui.variants.positions import EDITION, INVENTION
from tests.ui.layout_audit import SCREENS, faults_of
from tests.ui.people import new_match


@pytest.mark.parametrize("name", [INVENTION, EDITION])
def test_a_person_plays_every_card_that_they_can(window, qtbot, name, kinds="hc", seed=2):
    window.resize(*SCREENS["1280×720"])
    ANIMATIONS.set(False)
    window.setUpdatesEnabled(False)  # the layout is what is checked, and painting would treble the time
    session = window.start(match := new_match(kinds, seed=seed, rules=variant(name)), autosave=False)
    chooser, faults = random.Random(seed), set()
    session.entries_added.connect(lambda: faults.update(faults_of(window)))
    while not session.is_over:
        qtbot.waitUntil(lambda: session.can_act or session.is_over, timeout=60_000)
        if session.can_act:
            legal, step = session.view.moves(), len(match.journal)
            move = chooser.choice([each for each in legal if each.verb == PLAY] or legal)
            if move.verb == PLAY or session.view.state.phase == TARGET:
                make_move(window.game, move)
            else:  # builds are slow, and other tests click them
                session.submit(move := END_MOVE if END_MOVE in legal and chooser.random() < 0.3 else move)
            assert match.journal[step].move == str(move)
    assert not faults
    check_totals(window.game_screen, match)


def check_totals(screen, match):
    final = match.view(None)
    seats = range(len(final.setup.seats))
    sources = TALLIES[0].read(final, seats)
    assert "Before the branch" not in [part.name for part in sources.parts]
    for seat in seats:
        chapters = sum(chapter.points for chapter in screen.career(final, seat))
        assert chapters + sum(final.state.pre_eminence[seat]) == final.state.banked[seat]
    for index, entry in enumerate(match.journal):
        if (began := entry.last(notes.TurnBegan)) and began.epoch > 1:
            view = view_at(seen_by(final, began.player), index)
            start, end = absence(view)
            then = match.journal[start].last(notes.Scored).total
            assert digest(view, start, end).banked == view.state.banked[began.player] - then
    for report in reports(match.origin.rule_set):
        sheet = report.read(final)
        assert all(len(row) == len(sheet.headings) for row in sheet.rows)
