from dataclasses import replace

import pytest

from hotw_qt.core.verification import first_difference
from hotw_qt.games.pax.ai.advisor import advise
from hotw_qt.games.pax.engine.moves import MoveUnits
from hotw_qt.games.pax.ui.ui_driver import make_move
from tests.games.pax.engine.situations import AMERICA
from tests.games.pax.ui.screens import high_scores, new_match, sit_down, texts_in
from tests.ui.windows import match_of


def in_any_order(move):
    return replace(move, units=tuple(sorted(move.units))) if isinstance(move, MoveUnits) else move


@pytest.mark.slow
def test_a_person_plays_a_power_through_a_whole_game_by_the_widgets(window, qtbot):
    screen = sit_down(window, qtbot, new_match(AMERICA, seed=3))
    session, match, verbs = screen.session, match_of(screen.session), set()
    window.setUpdatesEnabled(False)  # painting every move would double the time
    while not match.is_over:
        move, step = advise(session.view, 1)[0].move, len(match.journal)
        make_move(window.game, move)
        assert in_any_order(match.game.parse(match.journal[step].move)) == in_any_order(move)
        verbs.add(str(move).split()[0])
        if not (session.can_act or match.is_over):
            window.action("skip").trigger()
        qtbot.wait(0)
        qtbot.waitUntil(lambda: session.can_act or match.is_over, timeout=60_000)
    assert {"place", "buy", "merchant", "propose", "done"} <= verbs
    assert first_difference(match) is None

    qtbot.waitUntil(lambda: "closing" in screen.stage.panels)
    closing, best = texts_in(screen.stage.panels["closing"]), screen.standings(session.view)[0]
    assert best.score == max(match.game.scores(match.state))
    assert (
        best.detail in screen.stage.panels["closing"].widget.standings.tiles[0].toolTip()
        and "Treasury" in best.detail
    )
    ending = "peace of Europe held until" if match.state.great_war is None else "Great War broke out in"
    assert f"{ending} {match.state.year}" in closing
    assert window.action("story").isVisible()

    assert [score["name"] for score in high_scores()] == ["Player 4"]
