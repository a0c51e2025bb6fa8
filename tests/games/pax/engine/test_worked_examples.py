"""The twelve worked examples of docs/manual/pax-rules.md."""

import pytest

from hotw_qt.games.pax.ai.advisor import advise
from hotw_qt.games.pax.ai.judgement import Judge
from hotw_qt.games.pax.ai.outlook import Outlook, Temperament
from hotw_qt.games.pax.engine import administration, bookkeeping, clauses, events, notes
from hotw_qt.games.pax.engine.moves import NO, Pay
from hotw_qt.games.pax.engine.records import Ledger
from hotw_qt.games.pax.engine.terms import Phase
from tests.games.pax.engine.situations import BRITAIN, FRANCE, GERMANY, ITALY, JAPAN, RUSSIA, Situation


def after_events(*names):
    table = Situation()
    for name in names:
        events.happen(table.state, table.state.rules.events[name], table.context)
    return table.run(Phase.ADMINISTRATION, dice=[3, 3, 3])


def test_1_britain_nets_62_in_1880_or_49_under_the_liberals():
    state = after_events().state
    assert state.ledgers[BRITAIN] == Ledger(25, 425, 330, 53, 5)
    assert state.treasury[BRITAIN] == 62
    assert after_events("liberal-victory").state.treasury[BRITAIN] == 49


def test_2_both_german_agitations_multiply_the_office():
    state = after_events("navy-league", "colonial-league").state
    assert (state.treasury[GERMANY], state.tension) == (150, 2)


def test_3_influence_in_tunis_becomes_a_protectorate_for_10_and_nets_7():
    table = Situation().mark(FRANCE, "influence", "tunis").fund(FRANCE, 10).go(FRANCE)
    table.play("place france protectorate tunis with a3 from france")
    assert table.state.treasury[FRANCE] == 0
    assert [line.net for line in bookkeeping.forecast(table.state, FRANCE).areas if line.area == "tunis"] == [
        7
    ]


def colonial_battle(area, army, die):
    table = Situation().mark(FRANCE, "", area, army, pending="protectorate")
    table.run(Phase.COLONIAL_COMBAT, dice=[die]).finish()
    (battle,) = table.told(notes.Fought)
    return table, (battle.table, battle.ratio, battle.result)


def test_4_an_army_takes_tunis_and_keeps_7():
    table, battle = colonial_battle("tunis", "a10", 1)
    assert battle == (1, (3, 1), "ex")
    assert table.units(FRANCE, "tunis") == ["a1", "a3", "a3"]
    assert table.markers("tunis") == {FRANCE: "protectorate"}


def test_5_mutual_ruin_leaves_no_protectorate():
    table, battle = colonial_battle("tunis", "a3", 3)
    assert battle == (1, (1, 1), "ex")
    assert (table.units(FRANCE, "tunis"), table.markers("tunis")) == ([], {})


def test_6_a_half_exchange_in_egypt_costs_3():
    table, battle = colonial_battle("egypt", "a10", 2)
    assert battle == (2, (2, 1), "hx")
    assert table.units(FRANCE, "egypt") == ["a1", "a3", "a3"]
    assert table.markers("egypt") == {FRANCE: "protectorate"}


def test_7_marocco_is_settled_by_default_for_3_tension():
    table = (
        Situation().mark(FRANCE, "", "marocco", "a3", pending="possession").mark(ITALY, "interest", "marocco")
    )
    table.run(Phase.ADJUSTMENT, Phase.NEGOTIATION).finish()
    assert (table.markers("marocco"), table.state.tension) == ({FRANCE: "possession"}, 3)


def test_8_manchuria_korea_and_hong_kong_make_12_resentment():
    table = Situation().fund(JAPAN, 30).go(JAPAN)
    table.play(
        "place japan influence manchuria", "place japan protectorate korea with a10 from japan"
    ).finish()
    table.run(Phase.COLONIAL_COMBAT, Phase.RESENTMENT, dice=[6]).finish()
    assert table.state.resentment == 12


def test_9_the_host_takes_hong_kong_and_keeps_17():
    table = Situation().clear(BRITAIN, "hong-kong").station(BRITAIN, "hong-kong", "a10", "a3")
    table.mark(BRITAIN, "interest", "fukien").state.resentment = 100
    table.run(Phase.RESENTMENT, Phase.WAR, dice=[1]).play("done")
    (battle,) = table.told(notes.Fought)
    assert (battle.attack, battle.table, battle.ratio, battle.result) == (31, 2, (2, 1), "ex")
    assert (table.markers("hong-kong"), table.units(BRITAIN, "hong-kong")) == ({}, [])
    assert table.state.rising.host == 17


def test_10_italy_would_get_20_of_80_and_refuses_to_leave_tunis():
    table = Situation(turn=3).mark(ITALY, "influence", "tunis").fund(BRITAIN, 80).run(Phase.NEGOTIATION)
    assert clauses.amount_received(table.state, Pay(BRITAIN, ITALY, 80)) == 20
    table.play("propose pay great-britain italy 80; withdraw italy tunis none")
    assert advise(table.view())[0].move == NO
    outlook = Outlook(table.state, ITALY, Temperament())
    outlook.turns = 7  # the example counts every later turn in full
    judge = Judge(outlook)
    change = judge.change(ITALY, judge.after(table.state.proposal.clauses, "offer"), judge.present)
    assert change.total == pytest.approx(-14, abs=1.5)  # the computer also allows for unrest


def test_11_a_french_fleet_starts_the_great_war_in_1900():
    table = Situation(turn=6).fund(FRANCE, 30)
    table.state.tension = 98
    state = table.go(FRANCE).play("buy france f10").state
    assert (state.tension, state.decision) == (101, None)
    assert {player: state.points[player, "great-war"] for player in state.players} == dict.fromkeys(
        state.players, -40
    ) | {FRANCE: -120}


def test_12_russia_scores_47_in_1916():
    table = Situation(turn=10).fund(RUSSIA, 24).bind(RUSSIA, FRANCE)
    table.mark(RUSSIA, "protectorate", "korea", "a1").mark(RUSSIA, "influence", "anatolia")
    assert administration.player_income(table.state, RUSSIA) == 46
    table.mark(BRITAIN, "protectorate", "egypt", "a1").run(Phase.VICTORY_POINTS, Phase.FINAL_RECORD)
    assert table.state.score(RUSSIA) == 47
