from dataclasses import replace

import pytest

from hotw_qt.core.game import View
from hotw_qt.core.journal import Entry
from hotw_qt.core.remarks import Replaced
from hotw_qt.core.seats import Computer, Seat, Setup
from hotw_qt.games.pax.ai.advisor import advise
from hotw_qt.games.pax.ai.audiences import is_timely
from hotw_qt.games.pax.engine.moves import DONE
from hotw_qt.games.pax.engine.notes import MarkerPlaced, OrdersGiven
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.standing_orders.obeying import ordered_move
from hotw_qt.games.pax.standing_orders.orders import USUAL
from tests.games.pax import hand_overs
from tests.games.pax.engine.generated_variants import shortened
from tests.games.pax.engine.situations import AMERICA, BRITAIN, FRANCE, GERMANY, Situation, variant


def view_of(situation, people, journal=()):
    state = situation.state
    seats = tuple(
        Seat(each, each, computer=None if each in people else Computer("normal")) for each in state.players
    )
    return View(situation.game, Setup(seats), situation.game.to_act(state), state, journal)


def ordered(situation, orders, *later, people=(), offers_in=0):
    """What the orders of whoever is to act do, or None if they are asked."""
    seat = situation.game.to_act(situation.state)
    given = Entry(seat, None, notes=(OrdersGiven(orders, offers_in, audience=seat),))
    move = ordered_move(view_of(situation, {situation.asked[1], *people}, (given, *later)))
    return move and str(move)


def test_one_go_ends_the_later_rounds_unless_a_rival_comes():
    situation = Situation(4).fund(BRITAIN, 20).mark(BRITAIN, "influence", "tunis").go(BRITAIN)
    assert ordered(situation, USUAL) is None
    situation.play(f"buy {BRITAIN} a1", "done").until("go", BRITAIN)
    ended = Entry(0, "done")

    def placed(marker):
        return Entry(1, "place", notes=(MarkerPlaced(FRANCE, marker, "tunis", 5),))

    assert ordered(situation, USUAL, ended, placed("interest")) == "done"
    assert ordered(situation, USUAL, ended, placed("protectorate")) is None
    assert ordered(situation, USUAL, ended, placed("interest"), Entry(0, "buy")) is None


def test_offers_are_passed_unless_asked_for_or_there_is_a_quarrel():
    situation = Situation(4).run(Phase.NEGOTIATION)
    assert ordered(situation, USUAL) == "done"
    assert ordered(situation, USUAL, Entry(0, "yes")) is None  # in the visit in which they answered
    assert ordered(situation, {"offers": "decline"}, offers_in=1) is None
    assert ordered(situation.quarrel(FRANCE, BRITAIN), USUAL) is None


def test_a_computer_s_offer_is_refused_but_a_person_s_arrives():
    situation = Situation(4).run(Phase.NEGOTIATION).play(f"propose treaty {BRITAIN} {FRANCE} peace 1")
    assert ordered(situation, {"answers": "decline"}) == "no"
    assert ordered(situation, {"answers": "decline"}, people=[BRITAIN]) is None


def test_the_peace_is_kept_unless_a_treaty_binds():
    situation = Situation(4).quarrel(BRITAIN, FRANCE).bind(FRANCE, GERMANY).run(Phase.WAR)
    assert ordered(situation, {"declaring": "decline"}) == "done"
    situation.play(f"declare {FRANCE}").until("declare", GERMANY)
    assert ordered(situation, {"declaring": "decline"}) is None


def test_a_go_in_a_war_is_not_ended_under_the_person_s_hand():
    situation = Situation(4).quarrel(BRITAIN, "spain").run(Phase.WAR).play("declare spain", dice=(6, 1))
    situation.until("manoeuvre", BRITAIN)
    while (advised := advise(situation.view(), 1)[0].move) != DONE:
        situation.play(str(advised))
    assert ordered(situation, USUAL) == "done"
    assert ordered(situation, USUAL, Entry(0, "move")) is None


def _vote_of_germany():
    situation = (
        Situation(4)
        .mark(BRITAIN, "influence", "tunis")
        .mark(FRANCE, "", "tunis", "a1", pending="protectorate")
    )
    situation.run(Phase.ADJUSTMENT).run(Phase.CONGRESS).until("call-congress", BRITAIN)
    return situation.play("yes", "propose").until("vote", GERMANY)


def test_a_promised_vote_is_not_broken():
    situation = _vote_of_germany()
    assert ordered(situation, {"other-cases": "decline"}) == "no"
    assert ordered(situation.bind(GERMANY, BRITAIN, "vote", "tunis"), {"other-cases": "decline"}) is None


def test_a_pass_that_would_bring_the_great_war_is_not_made():
    situation = _vote_of_germany().until("resolution", GERMANY)
    assert ordered(situation, USUAL) == "done"
    situation.state.tension = 98
    assert ordered(situation, USUAL) is None


def test_orders_do_not_pass_to_a_successor_and_unknown_ones_are_ignored():
    situation = Situation(4).run(Phase.NEGOTIATION)
    assert ordered(situation, USUAL, Entry(None, None, notes=(Replaced(0, "Ann", "Bob", "", ""),))) is None
    assert ordered(situation, {"offers": "advisor", "weather": "once"}) is None


@pytest.mark.parametrize(("author", "heard_by"), [(BRITAIN, [FRANCE]), (GERMANY, [AMERICA])])
def test_a_computer_approaches_only_the_person_whose_visit_is_next(author, heard_by):
    situation, people = Situation(4).run(Phase.NEGOTIATION).until("offer", author), [FRANCE, AMERICA]
    offers = {each: situation.game.parse(f"propose treaty {author} {each} peace 1") for each in people}
    view = view_of(situation, people)
    assert [each for each in people if is_timely(view, offers[each])] == heard_by
    for alone in ([], [FRANCE], [AMERICA]):
        view = replace(view, setup=view_of(situation, alone).setup)
        assert all(is_timely(view, offer) for offer in offers.values())


def test_the_usual_orders_save_hand_overs():
    rule_set = shortened(variant(), 1)
    (match, fewer), (_, more) = (hand_overs.play(rule_set, 1, orders) for orders in (USUAL, {}))
    assert match.is_over and fewer.total() < more.total()
