"""P6.4, P10 and P11: support, offers, treaties and the Congress."""

import pytest

from hotw_qt.games.pax.engine import clauses, congress, notes, victory
from hotw_qt.games.pax.engine.moves import Cede
from hotw_qt.games.pax.engine.terms import Phase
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


def tunis(italian="influence"):
    """France has taken Tunis over an Italian marker."""
    table = Situation().mark(FRANCE, "", "tunis", "a1", pending="protectorate")
    return table.mark(ITALY, "", "tunis", "a1", pending=italian).run(Phase.ADJUSTMENT)


def marocco():
    return (
        Situation()
        .mark(FRANCE, "", "marocco", "a1", pending="protectorate")
        .run(Phase.ADJUSTMENT, Phase.NEGOTIATION)
    )


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ("", "needs a clause"),
        ("pay great-britain france 11", "only £10"),
        ("pay great-britain france 6; pay great-britain italy 6", "only £4"),
        ("pay great-britain spain 1", "two different players"),
        ("withdraw great-britain fiji none", "only in a disputed area"),
        ("withdraw spain marocco none", "Nobody supports Spain"),
        ("cede tunis france italy", "only at the Congress"),
        ("codominion guiana france,great-britain", "disputed area"),
        ("codominion tunis germany", "needs influence"),
        ("codominion tunis italy", "cannot pay the £10"),
        ("drop france italy tunis", "no such casus belli"),
        ("treaty france italy defensive 1", "from 2 to 3"),
        ("treaty france italy offensive 1 italy", "as its target"),
        ("treaty france italy keep-out 1", "names an area"),
        ("cancel france italy peace", "no such treaty"),
        ("; ".join(["pay great-britain france 1"] * 7), "at most 6"),
    ],
)
def test_an_illegal_offer_says_why(terms, reason):
    assert reason in tunis().fund(BRITAIN, 10).run(Phase.NEGOTIATION).refusal(f"propose {terms}")


def test_everybody_bound_must_accept_and_one_refusal_ends_the_offer():
    table = tunis().fund(BRITAIN, 50).run(Phase.NEGOTIATION)
    offer = "propose pay great-britain italy 40; codominion tunis italy"
    assert table.play(offer, "no").asked == ("offer", BRITAIN)
    assert table.state.treasury[BRITAIN] == 50
    assert table.play(offer, "yes", "yes").asked == ("offer", FRANCE)
    assert table.markers("tunis") == {FRANCE: "protectorate", ITALY: "protectorate"}
    assert (table.state.treasury[ITALY], table.claims(), table.state.tension) == (0, set(), 0)


def test_an_offer_that_binds_only_its_author_executes_at_once():
    table = tunis().run(Phase.NEGOTIATION).until("offer", ITALY).play("propose drop italy france tunis")
    assert (table.markers("tunis")[ITALY], table.state.tension) == ("interest", 1)


def test_clauses_execute_together_so_both_rivals_can_withdraw():
    table = tunis("protectorate").run(Phase.NEGOTIATION).until("offer", FRANCE)
    table.play("propose withdraw france tunis interest; withdraw italy tunis none", "yes")
    assert (table.markers("tunis"), table.state.tension) == ({FRANCE: "interest"}, 2 + 3)


def test_in_a_codominion_the_possession_is_blamed_for_the_interests_that_it_drives_out():
    table = Situation().mark(FRANCE, "protectorate", "kenya", "a1", pending="possession")
    table.mark(ITALY, "protectorate", "kenya", "a1").mark(JAPAN, "interest", "kenya").run(Phase.ADJUSTMENT)
    assert [rise.blamed for rise in table.told(notes.TensionRose)] == [FRANCE]


def test_negotiation_ends_after_a_round_without_an_offer():
    assert Situation().run(Phase.NEGOTIATION).finish().state.moves_made == 7


def test_a_supporter_bargains_for_its_minor_and_its_opponent_cannot_support_it():
    table = marocco()
    assert table.play("done").asked == ("support", GERMANY)
    table.play("support spain").until("offer", FRANCE).play("propose codominion marocco spain")
    assert table.asked == ("answer", GERMANY)
    assert table.play("yes").markers("marocco") == {FRANCE: "protectorate", "spain": "protectorate"}


def test_a_renewed_treaty_keeps_its_age_and_expires_on_time():
    table = Situation(turn=2).bind(FRANCE, BRITAIN, last_turn=2).bind(JAPAN, ITALY, "peace", last_turn=2)
    table.run(Phase.NEGOTIATION).play("propose treaty great-britain france defensive 2", "yes").finish()
    victory.final_record(table.state, table.context)
    assert [(treaty.kind, treaty.since, treaty.last_turn) for treaty in table.state.treaties] == [
        ("defensive", 1, 3)
    ]


def test_a_keep_out_treaty_allows_an_interest_and_is_broken_by_influence():
    table = Situation().bind(FRANCE, ITALY, "keep-out", "tunis").fund(FRANCE, 10).go(FRANCE)
    assert table.play("place france interest tunis").state.treaties
    table.play("place france influence tunis")
    assert (table.state.treaties, table.claims(), table.state.tension) == ((), {(ITALY, FRANCE)}, 5)


def in_congress(italian="influence"):
    return tunis(italian).run(Phase.CONGRESS).play("yes")


def test_only_europeans_and_parties_vote():
    table = in_congress()
    assert congress.voters(table.state, table.state.decision) == [BRITAIN, FRANCE, GERMANY, RUSSIA, ITALY]
    table = Situation().quarrel(AMERICA, "spain").run(Phase.CONGRESS).play("yes")
    assert AMERICA in congress.voters(table.state, table.state.decision)
    assert "only be dismissed" in table.refusal("propose withdraw spain cuba none")


def test_a_resolution_keeps_to_its_area_and_parties():
    table = in_congress()
    assert "in Tunis" in table.refusal("propose withdraw spain marocco none")
    assert "not a party" in table.refusal("propose cede tunis france great-britain")


def test_a_majority_and_compliance_carry_out_a_free_codominion():
    table = in_congress().play("propose codominion tunis italy", "no", "yes", "no", "yes", "yes", "yes")
    assert table.markers("tunis") == {FRANCE: "protectorate", ITALY: "protectorate"}
    assert (table.state.tension, table.claims(), table.units(ITALY, "tunis")) == (3, set(), ["a1"])


def test_defiance_voids_a_resolution_and_gives_its_voters_a_casus_belli():
    table = in_congress().play("propose cede tunis france italy", "no", "yes", "no", "yes", "no", "yes")
    assert table.markers("tunis") == {FRANCE: "protectorate", ITALY: "influence"}
    assert table.claims() == {(BRITAIN, FRANCE), (GERMANY, FRANCE), (ITALY, FRANCE)}
    assert table.state.tension_causes == {"congress": 3, "defiance": 2, "unresolved": 3}


def test_voting_stops_once_a_resolution_cannot_pass():
    assert in_congress().play("propose", "no", "no", "no").asked == ("resolution", FRANCE)


def test_a_mutual_quarrel_left_open_counts_once_against_the_later_player():
    table = in_congress("protectorate").finish()
    assert [(rise.cause, rise.blamed) for rise in table.told(notes.TensionRose)] == [
        ("congress", FRANCE),
        ("unresolved", ITALY),
    ]


def test_not_even_the_congress_gives_a_supporter_its_minors_marker():
    state = Situation().state
    state.supporters["spain"] = FRANCE
    assert "may not take" in clauses.clauses_refusal(state, (Cede("cuba", "spain", FRANCE),), "resolution")
