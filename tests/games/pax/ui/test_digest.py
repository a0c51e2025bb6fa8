"""What a player is told of the moves that they missed."""

from hotw_qt.games.pax.engine.moves import DONE
from hotw_qt.games.pax.ui.news import NEWS
from hotw_qt.games.pax.ui.pages.digest import QUARREL, RIVAL, digest
from tests.games.pax.engine.situations import BRITAIN, FRANCE
from tests.games.pax.ui.screens import new_match, sit_down

EVERYBODY = (BRITAIN, FRANCE, "germany", "united-states")


def go_of(match, player, *moves):
    while match.state.decision.player != player:
        match.play(match.to_act, DONE)
    for move in (*moves, "done"):
        match.play(match.to_act, match.game.parse(move))


def contested():
    """France has influence in Tanganyika, and Germany has since placed control there."""
    match = new_match(*EVERYBODY)
    go_of(match, FRANCE, "place france influence tanganyika")
    go_of(match, "germany", "place germany protectorate tanganyika with a10 from germany")
    return match


def seen_by_france(match):
    return digest(match.view(match.state.players.index(FRANCE)))


def test_passes_are_not_worth_a_digest():
    match = new_match(*EVERYBODY)
    go_of(match, FRANCE, "place france interest brasil")
    go_of(match, "germany", "place germany interest brasil")
    found = seen_by_france(match)
    assert not found.is_weighty and not found.own


def test_a_rival_s_control_is_a_threat_and_then_a_quarrel():
    match = contested()
    found = seen_by_france(match)
    assert found.is_weighty and found.tags == {"tanganyika": RIVAL}
    assert "Germany claims Tanganyika." in [line.text for line in found.abroad]
    while not match.state.casus_belli:
        match.play(
            match.to_act, match.game.candidates(match.state)[0] if match.view(0).refusal(DONE) else DONE
        )
    found = seen_by_france(match)
    assert found.tags == {"tanganyika": QUARREL}
    assert found.own[0].text.startswith("France gains a casus belli against Germany")


def test_it_opens_for_whoever_is_asked_and_goes_once_they_have_moved(window, qtbot):
    match = contested()
    while match.state.decision.player != FRANCE:
        match.play(match.to_act, DONE)
    screen = sit_down(window, qtbot, match)
    assert "beside your marker in Tanganyika" in screen.stage.panels[NEWS].widget.page.text()
    screen.session.submit(match.game.parse("place france interest brasil"))
    assert NEWS not in screen.stage.panels
    screen.show_digest()
    assert screen.stage.panels[NEWS].widget.page.text() == "Nothing of note has happened."
