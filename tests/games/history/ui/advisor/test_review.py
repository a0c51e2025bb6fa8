from dataclasses import replace

from hotw_qt.games.history.ui.features.advisor.review_sheet import ClosingReview
from hotw_qt.games.history.ui.features.advisor.reviewer import BANNER, Reviewer
from hotw_qt.ui.features.advisor.controller import DOCK
from hotw_qt.ui.map.palette import Highlight
from tests.games.history.ui.screens import press
from tests.ui.charts.recorded_games import finished, on_screen, under_way
from tests.ui.windows import match_of

PATIENCE = 120_000


def test_a_finished_game_is_reviewed_and_each_decision_opens_on_the_map(window, qtbot):
    session = on_screen(window, finished("hc"))
    closing, screen = window.stage.findChild(ClosingReview), window.game_screen
    qtbot.waitUntil(lambda: bool(closing.links), timeout=PATIENCE)
    review = window.game.part(Reviewer).review
    assert len(closing.links) == 5 and closing.summary.text().startswith("Red finished")

    press(qtbot, closing.links[-1])
    sheet = window.show_dock(DOCK.id).review
    assert sheet.isVisible() and "closing" not in window.stage.panels
    qtbot.waitUntil(lambda: not sheet.mistakes.cards[-1].visibleRegion().isEmpty())
    red, blue = match_of(session).state.banked
    assert round(sum(sheet.causes.points.values()), 1) == red - blue
    for card, mistake in zip(sheet.mistakes.cards, review.mistakes, strict=True):
        press(qtbot, card.do)
        assert session.in_past and session.view.to_act == 0
        assert match_of(session).journal[len(session.view.journal)].move == str(mistake.made)
        assert session.view.game.check(session.view.state, mistake.better) is None
        assert mistake.better_title in window.stage.banners[BANNER].text
        assert bool(screen.atlas.highlights.get(Highlight.RECOMMENDED)) == bool(mistake.place)

    session.show_present()
    assert BANNER not in window.stage.banners and not screen.atlas.badges
    qtbot.keyClicks(sheet.player, "Blue")
    assert sheet.summary.text() == "The advisor is going over the game…" and not sheet.mistakes.cards
    qtbot.waitUntil(lambda: sheet.summary.text().startswith("Blue finished"), timeout=PATIENCE)
    assert round(sum(sheet.causes.points.values()), 1) == blue - red


def test_a_game_under_way_is_not_reviewed(window):
    on_screen(window, under_way())
    assert window.show_dock(DOCK.id).review.isHidden() and not window.action("advisor-review").isEnabled()


def test_a_record_that_cannot_be_followed_gets_a_message(window, qtbot):
    match = finished("hc")
    first = next(index for index, entry in enumerate(match.journal) if entry.seat == 0)
    match.journal[first] = replace(match.journal[first], move="dance")
    on_screen(window, match)
    summary = window.stage.findChild(ClosingReview).summary
    qtbot.waitUntil(lambda: "cannot be reviewed" in summary.text(), timeout=PATIENCE)
