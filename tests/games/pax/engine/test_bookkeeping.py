from hotw_qt.games.pax.engine import bookkeeping, movement, wording
from hotw_qt.games.pax.engine.notation import parse_clause
from hotw_qt.games.pax.engine.terms import Phase
from tests.games.pax.engine.situations import BRITAIN, FRANCE, JAPAN, Situation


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
    assert (quote.refusal, quote.cost, quote.income, quote.gain, quote.natives) == (None, 20, 20, 10, 3)
    assert (quote.net_points, quote.needs_army, quote.angers) == ((9 * 10 + 40 - 20) / 7, True, ("spain",))
    assert bookkeeping.quote(state, FRANCE, "influence", "fukien").resentment == 4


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
