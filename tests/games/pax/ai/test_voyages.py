"""Where `normal` sends its merchant fleets, and the wars on minors that they open."""

from hotw_qt.games.pax.ai.spoils import conquest_pounds
from tests.games.pax.ai.test_normal_player import play_on
from tests.games.pax.ai.test_strategy import at, ideas, outlook
from tests.games.pax.engine.situations import AMERICA


def with_a_new_fleet(turn, *zones):
    table = at(turn, 5 * turn).mark(AMERICA, "influence", "panama")
    return table.sail(AMERICA, "north-pacific", *zones, "").fund(AMERICA, 100)


def voyages(table):
    return [move.split()[2:] for move in play_on(table.go(AMERICA)) if move.startswith("merchant")]


def test_an_old_fleet_moves_on_so_that_the_new_one_can_round_the_cape():
    assert voyages(with_a_new_fleet(2, "caribbean")) == [
        ["south-pacific", "from", "caribbean"],
        ["south-atlantic"],
    ]


def test_it_keeps_the_link_to_the_prizes_of_this_turns_war():
    made = voyages(with_a_new_fleet(2, "caribbean").quarrel(AMERICA, "spain"))
    assert len(made) == 1 and "caribbean" not in made[0]


def test_it_keeps_the_link_to_a_colony():
    made = voyages(with_a_new_fleet(2, "caribbean").mark(AMERICA, "protectorate", "venezuela", "a1"))
    assert len(made) == 1 and "caribbean" not in made[0]


def test_a_voyage_gains_by_reaching_a_pretext_for_a_war_that_pays():
    def worth(*takers):
        table = with_a_new_fleet(7, "south-pacific", "south-atlantic")
        for minor in takers:
            table.mark(minor, "", "mauretania", "a1", pending="protectorate")
        return ideas(table.go(AMERICA))["merchant united-states north-atlantic"].points

    assert worth("spain") > worth() + 5


def test_a_conquest_that_the_next_fleet_can_link_is_worth_nearly_as_much():
    def worth(turn, *zones):
        table = at(turn).sail(AMERICA, "north-pacific", *zones)
        return conquest_pounds(outlook(table, AMERICA), AMERICA, "cuba", ["spain"])

    assert worth(3, "caribbean") > worth(3) > worth(3, "caribbean") / 2
    assert worth(2) == 0
