from pathlib import Path

import pytest

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.match import Match
from hotw_qt.core.verification import first_difference
from hotw_qt.games.history.ai.fair import FairPlayer
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.ui.ui_driver import make_move
from hotw_qt.storage import rule_sets
from tests.games.history.ui.screens import setup_of
from tests.reading import open_match
from tests.ui.windows import match_of


@pytest.mark.slow
def test_a_person_plays_all_seven_epochs_by_clicking_and_carries_on_from_a_save(window, qtbot):
    setup = setup_of(
        ("red", "blue", "green"), {"fortresses", "preserved-culture", "empire-screens"}, "random"
    )
    window.start(Match.begin(DEFINITION, rule_sets.standard("history"), setup, seed=4))
    brain, verbs, reloaded = FairPlayer(SeededChance(1)), set(), False
    while True:
        session = window.session
        qtbot.waitUntil(lambda session=session: session.can_act or match_of(session).is_over, timeout=60_000)
        if match_of(session).is_over:
            break
        view, step = session.view, len(match_of(session).journal)
        if view.state.epoch == 4 and not reloaded:
            reloaded, autosave = True, Path(session.files.autosave)
            window.show_title()
            window.open_file(autosave)
            qtbot.waitUntil(lambda: window.session is not None)
            assert len(window.match.journal) == step
            continue
        move = brain.choose(lambda view=view: view, view.moves())
        make_move(window.game, move)
        assert match_of(session).journal[step].move == str(move)
        verbs.add(move.verb)

    assert verbs >= {"start", "army", "fleet", "play", "pick", "end"} and verbs & {"keep", "pass"}
    qtbot.waitUntil(lambda: "closing" in window.stage.panels)
    assert window.game_screen.standings(session.view)[0].seat == 0
    assert first_difference(open_match(Path(session.files.autosave))) is None
