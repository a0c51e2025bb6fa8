"""A turning point is named by what befell the power whose chance moved."""

from hotw_qt.core.story.story import Stake, Standing
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.story.timeline import PlayedTurn
from hotw_qt.games.pax.story.turning_points import TurningPoints
from hotw_qt.games.pax.story.voice import Voice
from tests.games.pax.engine.situations import AMERICA, FRANCE, Situation

READER = 3


def investor(*zones):
    it = Situation(players=4).mark(AMERICA, "influence", "brasil").mark(AMERICA, "influence", "argentina")
    return it.sail(AMERICA, *zones).go(AMERICA)


def point(start, end, was, became, *told):
    """Of one turn, in which France's chance moved the other way from the reader's."""
    standings = [Standing((0.2, 0.6 - each, 0.2, each), (100,) * 4) for each in (was, became)]
    turn = PlayedTurn(1, 0, 1, start.state, end.state, told)
    return TurningPoints([turn], standings, Voice.of(end.state, READER)).chosen([READER], ())[0]


def linked():
    return investor("north-atlantic", "south-atlantic")


def test_a_link_lost_or_regained_is_a_cause_and_shows_on_the_maps():
    cut_off = investor("north-atlantic", "mediterranean")
    fall, rise = point(linked(), cut_off, 0.35, 0.1), point(cut_off, linked(), 0.1, 0.35)
    assert fall.headline == "You cut off Brasil and Argentina by moving a merchant fleet"
    assert rise.headline == "You opened a link to Brasil and Argentina"
    colour = cut_off.state.rules.liveries.colour(AMERICA)
    assert Stake("brasil", colour, False) in fall.stakes and Stake("brasil", colour, True) in rise.stakes


def test_a_rival_s_deed_is_told_as_what_it_did_to_the_reader():
    end = linked().mark(FRANCE, "protectorate", "egypt", "a1")
    found = point(linked(), end, 0.35, 0.1, notes.MarkerEstablished(FRANCE, "protectorate", "egypt"))
    assert found.headline == "You were outpaced by France, which expanded in Egypt"


def test_a_great_conquest_is_a_turning_point_though_the_chance_hardly_moved():
    areas, end = ("hawaii", "mexico"), linked()
    for area in areas:
        end.mark(AMERICA, "protectorate", area, "a1")
    gains = (notes.MarkerGained(AMERICA, "protectorate", area, "spain") for area in areas)
    assert point(linked(), end, 0.2, 0.21, *gains).headline.startswith("You took ")


def test_a_score_that_did_not_move_is_not_called_plus_nothing():
    end = linked()
    end.state.points[FRANCE, "treasury"] = 30
    assert point(linked(), end, 0.35, 0.1).headline == "Your score stood still, while France’s rose by 30"
