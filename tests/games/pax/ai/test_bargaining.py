"""Computers as diplomats: their prices, their trust, their votes and their reasons."""

from dataclasses import replace

import pytest

from hotw_qt.core.seats import Computer
from hotw_qt.games.pax.ai.bargaining.appraisal import Appraiser
from hotw_qt.games.pax.ai.bargaining.explanations import objection, pitch
from hotw_qt.games.pax.ai.bargaining.trust import GOOD_NAME, trust
from hotw_qt.games.pax.ai.outlook import Outlook, Temperament
from hotw_qt.games.pax.ai.player import NormalPlayer, ranked_ideas
from hotw_qt.games.pax.engine import treaties
from hotw_qt.games.pax.engine.moves import DONE, Pay, Propose, Sign
from hotw_qt.games.pax.engine.negotiation import players_bound
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.engine.victory import standing
from tests.games.pax.ai import tricks
from tests.games.pax.engine.situations import (
    AMERICA,
    BRITAIN,
    FRANCE,
    GERMANY,
    ITALY,
    JAPAN,
    RUSSIA,
    Situation,
)

REVISED = ("revised-codominions",)


def choice(table):
    return next(ranked_ideas(table.state.copy(), Temperament())).move


def offers(table):
    ideas = ranked_ideas(table.state.copy(), Temperament())
    return [str(idea.move) for idea in ideas if isinstance(idea.move, Propose)]


def why(table):
    return objection(table.state, Temperament())


def ahead(table, player, points=500):
    table.state.points[player, "treasury"] = points
    return table


def negotiating(table, player=BRITAIN):
    return table.run(Phase.NEGOTIATION).until("offer", player)


def worth(table, player, text):
    clauses = table.game.parse(f"propose {text}").clauses
    return Appraiser(Outlook(table.state, player, Temperament())).worth(player, clauses)


def betray(table, breaker, victim):
    table.bind(breaker, victim, "peace")
    treaties.breach(table.state, treaties.between(table.state, breaker, victim), breaker, table.context)
    table.state.casus_belli = ()
    return table


def test_it_completes_the_alliances_of_a_laggard_and_not_those_of_the_leader():
    def asked(leader):
        table = ahead(Situation(turn=9), leader).fund(BRITAIN, 200).fund(AMERICA, 200)
        for partner in (FRANCE, JAPAN, RUSSIA):
            table.bind(AMERICA, partner)
        ahead(table, GERMANY, 300)
        offer = "propose treaty united-states germany defensive 2; pay united-states germany 16"
        return negotiating(table, AMERICA).play(offer)

    assert str(choice(asked(ITALY))) == "yes"
    table = asked(AMERICA)
    lead = standing(table.state, AMERICA) - standing(table.state, GERMANY)
    assert str(choice(table)) != "yes"
    assert why(table).startswith(f"You lead by {lead}, and this would complete your alliances, for 20 VP.")


def test_a_breach_is_held_most_by_its_victim_and_fades():
    state = betray(Situation(turn=3), BRITAIN, ITALY).state
    victim, bystander = trust(state, ITALY, BRITAIN), trust(state, JAPAN, BRITAIN)
    assert victim < bystander < trust(state, ITALY, FRANCE) == GOOD_NAME
    state.turn = 7
    assert bystander < trust(state, ITALY, BRITAIN) < GOOD_NAME


def test_it_refuses_a_breaker_of_treaties_and_names_the_year():
    offer = "propose treaty france russia defensive 3"
    assert str(choice(negotiating(ahead(Situation(turn=3), ITALY), FRANCE).play(offer))) == "yes"
    table = betray(ahead(Situation(turn=3), ITALY), FRANCE, RUSSIA)
    betray(table, FRANCE, RUSSIA)
    table = negotiating(table.bind(FRANCE, JAPAN), FRANCE).play(offer)
    assert str(choice(table)) != "yes"
    assert why(table).startswith("You broke a treaty with us in 1888.")


def test_it_pays_a_part_of_what_a_treaty_scores_and_less_to_the_leader():
    def price(leader):
        table = negotiating(ahead(Situation(turn=4), leader).fund(FRANCE, 100).bind(FRANCE, RUSSIA))
        return tricks.best_sale(table.state, Sign(BRITAIN, FRANCE, "defensive", 3))[0]

    assert 0 < price(BRITAIN) < price(GERMANY) < 6 * 7 * 0.75


def test_a_promise_is_worth_only_what_it_spares():
    table = negotiating(ahead(Situation(turn=2), GERMANY).mark(ITALY, "influence", "egypt"))

    def promise(area):
        return worth(table, ITALY, f"treaty great-britain italy keep-out 3 {area}")

    assert promise("egypt") > 0 > max(promise("tibet"), promise("algiers"))


def test_it_counters_with_its_price_which_it_then_stands_by():
    def asked(terms):
        return negotiating(Situation(turn=4).fund(ITALY, 150), ITALY).play(terms)

    counter = choice(asked("propose treaty italy great-britain defensive 3"))
    treaty, payment = counter.clauses
    assert (treaty, payment.payer) == (Sign(ITALY, BRITAIN, "defensive", 3), ITALY)
    assert str(choice(asked(str(counter)))) == "yes"


def test_it_names_a_price_that_cannot_be_paid():
    table = negotiating(ahead(Situation(turn=4), ITALY), ITALY).play(
        "propose treaty italy great-britain defensive 3"
    )
    assert str(choice(table)) == "no"
    assert why(table).endswith("which is more than you can pay.")


def test_it_counters_without_the_bad_clause():
    table = negotiating(ahead(Situation(), ITALY).mark(RUSSIA, "influence", "persia"), FRANCE)
    table.play("propose treaty france russia defensive 3; withdraw russia persia none")
    assert str(choice(table)) == "propose treaty france russia defensive 3"


def test_it_gives_a_reason_for_its_offer_and_never_repeats_one_that_was_refused():
    table = negotiating(ahead(Situation(), ITALY), FRANCE)
    offer = "propose treaty france russia defensive 3"
    assert offer in offers(table)
    assert pitch(table.play(offer).state, Temperament()) == "We would both score by it every turn."
    table.play("no")
    for turn in (1, 6):
        table.state.turn, table.state.approaches = turn, {}
        assert offer not in offers(negotiating(table, FRANCE))


def test_nobody_is_approached_more_than_twice_in_a_turn():
    table, asked = Situation(turn=9).run(Phase.NEGOTIATION), []
    for player in table.state.players:
        table.fund(player, 100)
    while step := table.state.decision:
        move = choice(table)
        if step.kind == "offer" and isinstance(move, Propose):
            asked += [each for each in players_bound(table.state, move.clauses) if each != step.player]
        table.play(str(move))
    assert max(map(asked.count, asked)) == 2


def egypt_in_dispute():
    """Italy's case, which the others would rather lose than see it gain."""
    table = ahead(Situation(turn=3), ITALY).mark(FRANCE, "", "egypt", "a1", pending="protectorate")
    table.mark(ITALY, "", "egypt", "a1", pending="protectorate")
    return table.run(Phase.ADJUSTMENT)


def test_it_keeps_a_promised_vote_unless_breaking_it_pays():
    def vote_of(voter, has_promised):
        table = ahead(Situation(turn=3), ITALY).mark(FRANCE, "", "togoland", "a1", pending="protectorate")
        table.mark(ITALY, "", "togoland", "a1", pending="protectorate").run(Phase.ADJUSTMENT)
        if has_promised:
            table.bind(voter, ITALY, "vote", "togoland")
        table.run(Phase.CONGRESS).play("yes").until("resolution", ITALY).play(
            "propose withdraw france togoland interest"
        )
        while table.asked != ("vote", voter):
            table.play("yes")
        return str(choice(table))

    assert (vote_of(FRANCE, False), vote_of(FRANCE, True)) == ("no", "yes")
    table = egypt_in_dispute().bind(FRANCE, ITALY, "vote", "egypt").run(Phase.CONGRESS).play("yes")
    table.until("resolution", ITALY).play("propose cede egypt france italy", "yes")
    assert str(choice(table)) == "no" and why(table).endswith("That outweighs our promise.")


def test_it_buys_the_votes_that_it_lacks_and_then_calls_the_congress():
    table = (
        ahead(Situation(turn=3, options=REVISED), AMERICA).mark(ITALY, "influence", "egypt").fund(ITALY, 100)
    )
    table.mark(FRANCE, "", "egypt", "a1", pending="protectorate").run(Phase.ADJUSTMENT)
    negotiating(table, ITALY)
    while bids := [each for each in offers(table) if " italy vote 1 egypt; pay" in each]:
        assert str(choice(table.play(bids[0]))) == "yes"
        table.play("yes")
    assert any(treaty.kind == "vote" for treaty in table.state.treaties)
    assert str(choice(table.run(Phase.CONGRESS))) == "yes"
    table.play("yes").until("resolution", ITALY)
    while table.state.decision:
        table.play(str(choice(table)))
    assert table.markers("egypt")[ITALY] == "protectorate" and not table.state.breaches


def test_it_pays_nothing_for_a_vote_on_no_case():
    assert worth(negotiating(egypt_in_dispute()), ITALY, "treaty great-britain italy vote 1 tibet") < 0


def test_it_sells_a_share_in_a_colony_only_for_much_of_the_buyers_profit():
    table = negotiating(Situation(turn=4, options=REVISED).fund(BRITAIN, 900))
    table.play("propose codominion algiers france,great-britain; pay great-britain france 5")
    _, payment = choice(table).clauses
    assert payment == Pay(BRITAIN, FRANCE, payment.pounds) and payment.pounds > 50


def test_the_early_round_is_used_for_promises_to_keep_out():
    table = Situation(turn=6, options=("early-offers",)).mark(GERMANY, "influence", "kenya")
    for player in table.state.players:
        table.fund(player, 60)
    made = [
        each
        for player in table.state.players
        for each in offers(table.run(Phase.MOVEMENT).until("offer", player))
    ]
    assert made and all("keep-out" in each for each in made)


def test_it_explains_why_it_fights_on():
    table = Situation().quarrel(BRITAIN, FRANCE).run(Phase.WAR).play("declare france", dice=[6, 1])
    table.until("peace", BRITAIN).play("propose cede algiers france great-britain")
    assert str(choice(table)) == "no"
    assert "poorer in Algiers" in why(table) and why(table).endswith("VP more.")


@pytest.mark.parametrize("trick", ["promises", "sales"])
def test_a_trick_earns_britain_little_in_a_turn(trick):
    table = ahead(Situation(turn=4), BRITAIN, 100).fund(BRITAIN, 20)
    for player in tricks.others(table.state):
        table.fund(player, 50)
    table.run(Phase.NEGOTIATION)
    while step := table.state.decision:
        table.play(
            str((tricks.TRICKS[trick] if step.player == BRITAIN else tricks.honest)(table.state.copy()))
        )
    assert any(BRITAIN in treaty[:2] for treaty in table.state.treaties)
    assert table.state.treasury[BRITAIN] < 50


def test_two_powers_combine_against_a_leader_that_neither_would_fight_alone():
    table = ahead(Situation(turn=3), FRANCE).quarrel(ITALY, FRANCE).station(ITALY, ITALY, "a10", "a10", "a3")
    for area in ("egypt", "kenya", "indochina"):
        table.mark(FRANCE, "protectorate", area, "a1")
    pact = "propose treaty italy great-britain offensive 1 france"
    assert str(choice(table.run(Phase.WAR))) == "done"
    offer = next(each for each in offers(negotiating(table, ITALY)) if each.startswith(pact))
    assert str(choice(table.play(offer))) == "yes"
    assert str(choice(table.play("yes").run(Phase.WAR))) == "declare france"


def test_a_person_is_offered_what_a_computer_would_not_be():
    table = ahead(Situation(turn=5, options=REVISED).fund(AMERICA, 95), FRANCE)
    table = negotiating(table.sail(AMERICA, *table.state.rules.oceans))
    table.state.agenda[-1] = table.state.agenda[-1]._replace(number=1)
    table.state.approaches = {each: 2 for each in table.state.players if each != AMERICA}

    def chosen(people):
        view, computer = table.view(), Computer("normal")
        seats = (
            replace(seat, computer=None if player in people else computer)
            for seat, player in zip(view.setup.seats, table.state.players, strict=True)
        )
        view = replace(view, setup=replace(view.setup, seats=tuple(seats)))
        return NormalPlayer(computer).choose(lambda: view, [])

    assert chosen(()) == DONE
    offer = chosen((AMERICA,))
    assert players_bound(table.state, offer.clauses) == [BRITAIN, AMERICA]
    assert Appraiser(Outlook(table.state, AMERICA, Temperament())).worth(AMERICA, offer.clauses) > 0
