"""The first page of the story, on the real map."""

from itertools import pairwise

from hotw_qt.games.pax.engine.moves import DONE, NO
from hotw_qt.games.pax.story.telling import tell
from hotw_qt.ui.charts.chances import flags
from hotw_qt.ui.features.story.chances_page import ChancesPage
from tests.games.pax.engine.situations import AMERICA, Situation
from tests.games.pax.ui.screens import match_of, seat_at


def test_the_opening_is_in_paragraphs_and_a_lost_link_shows_on_the_maps(window, qtbot):
    it = Situation(players=4).sail(AMERICA, "north-atlantic", "south-atlantic")
    for area in ("brasil", "argentina", "kongo", "nigeria"):
        it.mark(AMERICA, "influence", area)
    it.state.points[AMERICA, "treasury"] = 50  # so that it has a chance to lose
    match = match_of(seat_at(window, qtbot, it.go(AMERICA)).session)
    match = match.branch(match.state.copy(), match.setup)
    match.play(3, match.game.parse("merchant united-states mediterranean from south-atlantic"))
    while match.state.turn == 1:
        match.play(match.to_act, NO if match.view(match.to_act).refusal(DONE) else DONE)
    page = ChancesPage(tell(match.view(None), 3), match.view(None), window.game.screen)
    qtbot.addWidget(page)
    page.show_seat(3)
    assert len(page.paragraphs) > 1 and not any("\n" in each.text() for each in page.paragraphs)
    assert {each.place for each in page.maps.change.stakes if not each.is_gained} >= {"brasil", "kongo"}
    assert "Stripes" in page.maps.toolTip() and not page.grab().isNull()

    # A scroll bar that appears narrows the turning points, whose rows must grow to hold their text.
    points, flag = page.points, flags(tell(match.view(None), 3))[0]
    page.resize(1280, 660)
    page.show()
    qtbot.wait(200)  # Qt lays the rows out after a delay
    points.show_flags([flag._replace(what="i " * count) for count in range(30, 120)], points.inks)
    qtbot.waitUntil(points.verticalScrollBar().isVisible)
    rows = [points.model().index(row) for row in range(len(points.flags))]
    qtbot.waitUntil(lambda: not any(a.intersects(b) for a, b in pairwise(map(points.visualRect, rows))))
