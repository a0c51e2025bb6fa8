from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.story.takings import takings
from hotw_qt.games.pax.story.timeline import PlayedTurn
from tests.games.pax.engine.situations import BRITAIN, ITALY, RUSSIA, Situation


def test_in_a_codominion_a_marker_is_lost_to_the_partner_who_forced_it_out():
    it = Situation().mark(RUSSIA, "interest", "tanganyika").mark(BRITAIN, "protectorate", "tanganyika", "a1")
    start = it.mark(ITALY, "protectorate", "tanganyika", "a1", pending="possession").state.copy()
    it.run(Phase.ADJUSTMENT)
    found = takings(PlayedTurn(1, 0, 1, start, it.state, tuple(it.notes)))
    assert [each.rival for each in found if each.power == RUSSIA] == [ITALY]
