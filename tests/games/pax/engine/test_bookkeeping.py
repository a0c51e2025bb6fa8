from hotw_qt.games.pax.engine import bookkeeping, movement, wording
from hotw_qt.games.pax.engine.award_gaps import GAPS, award_gap
from hotw_qt.games.pax.engine.awards import TESTS
from hotw_qt.games.pax.engine.notation import parse_clause
from hotw_qt.games.pax.engine.terms import Phase
from tests.games.pax.engine.situations import AMERICA, BRITAIN, FRANCE, ITALY, JAPAN, Situation


def test_the_forecast_is_next_turns_ledger():
    table = Situation().fund(FRANCE, 99).go(FRANCE)
    table.play("place france protectorate tunis with a3 from france", "place france influence egypt").finish()
    forecast = bookkeeping.forecast(table.state, FRANCE)
    table.run(Phase.COLONIAL_COMBAT, Phase.ADJUSTMENT, dice=[6]).run(Phase.ADMINISTRATION, dice=[1, 1, 1])
    assert forecast.ledger[1:] == table.state.ledgers[FRANCE][1:]
    assert (forecast.least_office, forecast.ledger.office, forecast.most_office) == (15, 30, 45)


def test_a_quote_gives_the_cost_the_return_and_the_trouble():
    state = Situation().fund(FRANCE, 99).state
    quote = bookkeeping.quote(state, FRANCE, "protectorate", "marocco")
    assert (quote.refusal, quote.cost, quote.gain, quote.natives) == (None, 20, 20 - 10 - 1, 3)
    assert (quote.net_points, quote.needs_army) == ((9 * 9 + 40 - 20) / 7, True)
    assert bookkeeping.quote(state, FRANCE, "influence", "fukien").resentment == 4


def test_forecasts_count_unrest_and_the_rivals_that_are_pending():
    table = Situation(options=["revised-codominions"]).mark(
        BRITAIN, "", "tunis", "a10", pending="protectorate"
    )
    table.mark(FRANCE, "influence", "tunis").mark(FRANCE, "interest", "tripoli").state.unrest = ("tripoli",)
    state = table.state
    fates = {each.area: (each.becomes, each.income) for each in bookkeeping.forecast(state, FRANCE).areas}
    assert (fates["tunis"], fates["tripoli"]) == (("interest", 5), ("", 0))
    assert bookkeeping.quote(state, ITALY, "protectorate", "tunis").worth == 9 * (16 - 10 - 1) + 2 * 16
    assert bookkeeping.quote(state, ITALY, "influence", "tunis").becomes == "interest"
    assert bookkeeping.quote(state, BRITAIN, "interest", "tripoli").net_points == -5 / 10
    foretold = {power: bookkeeping.forecast(state, power).ledger[1:] for power in state.players}
    table.run(Phase.COLONIAL_COMBAT, Phase.WAR, dice=[6]).finish().run(Phase.ADMINISTRATION, dice=[1] * 8)
    assert foretold == {power: state.ledgers[power][1:] for power in state.players}


def test_every_award_that_is_not_met_says_what_it_lacks():
    assert GAPS.keys() == TESTS.keys()
    table = Situation().mark(FRANCE, "possession", "cuba").bind(AMERICA, JAPAN)
    state, awards = table.state, table.state.rules.awards
    assert "France in Cuba" in award_gap(state, AMERICA, awards["monroe-doctrine"])
    assert award_gap(state, AMERICA, awards["alliance-web"]) == (
        "Needs 4 more partners; Japan will count from next turn"
    )
    lacking = award_gap(state, BRITAIN, awards["africa-east-west"])
    for area in state.rules.colonies:
        if state.rules.name(area) in lacking:
            assert not TESTS["chain"](state, BRITAIN, awards["africa-east-west"])
            table.mark(BRITAIN, "protectorate", area)
    assert TESTS["chain"](state, BRITAIN, awards["africa-east-west"])


def test_destinations_are_exactly_the_legal_ones():
    table = Situation().go(BRITAIN)
    rules = table.state.rules
    for unit, origin in movement.ready_units(table.state, BRITAIN):
        places = sorted([*rules.neighbours, *rules.zones_off])
        legal = [place for place in places if not table.refusal(f"move {BRITAIN} {unit} {origin} {place}")]
        assert bookkeeping.destinations(table.state, BRITAIN, (unit,), origin) == legal


def test_merchant_destinations_keep_a_link():
    state = Situation().go(JAPAN).state
    assert bookkeeping.merchant_destinations(state, JAPAN, "north-china-sea") == ["north-pacific"]


def test_clauses_read_as_sentences():
    state = Situation().state
    texts = (
        "pay great-britain italy 80",
        "treaty france italy keep-out 1 tunis",
        "withdraw italy tunis interest",
    )
    assert [wording.clause_in_words(state, parse_clause(text)) for text in texts] == [
        "Great Britain pays Italy £80, which arrives as £20",
        "Promise by France to Italy to keep out of Tunis, for 1 turn",
        "Italy withdraws from Tunis, keeping an interest",
    ]
