import re

import pytest

from hotw_qt.games.history.ai.advisor import advise
from hotw_qt.games.history.ai.ledger import CARDS, LATER, REST, RIVALS, SCORE, comparison, rounded, total
from hotw_qt.games.history.engine import building
from hotw_qt.games.history.engine.forecast import forecast
from hotw_qt.games.history.engine.moves import BUILDS
from tests.games.history.ai.positions import (
    odd_variant,
    of_each_phase,
    recorded,
    sample_game,
    staged_view,
    views_of,
)

FIGURE = r"(\d+\.\d)"


def tenths_in(text):
    return sum(int(figure.replace(".", "")) for figure in re.findall(FIGURE, text))


def check_comparison(advice, best):
    gap = total(best.ledger) - total(advice.ledger)
    verdict, _, account = advice.comparison.partition(":")
    assert verdict.rstrip(".") == (f"{gap / 10:.1f} worse" if gap else "As good")
    assert account or not gap
    if tenths_in(account) and "that much" not in account:
        gains, _, losses = account.rpartition(", but")
        assert tenths_in(losses) - tenths_in(gains) == gap


def check_build(state, advice):
    """No part makes up for another: each is nought when it has nothing to stand for."""
    ledger, exact = advice.ledger, forecast(state, advice.move)
    assert ledger.get(SCORE, 0) == pytest.approx(10 * exact.chance * exact.points, abs=0.51)
    if exact.battle and exact.points > 0:
        assert f"odds, for {exact.points} point" in advice.reason
    is_last = state.turn.strength == building.cost(state, advice.move.verb) and not state.turn.grants
    if is_last and "can follow" not in advice.reason:
        assert not ledger.get(REST) and not ledger.get(CARDS)
    if state.epoch == state.rules.last_epoch:
        assert not ledger.get(LATER)


def check_ledgers(view):
    best, *others = advices = advise(view)
    totals = [total(advice.ledger) for advice in advices]
    assert totals == sorted(totals, reverse=True)
    assert 0 < len(best.ledger) <= 5 and not best.comparison
    for advice in others:
        assert list(advice.ledger) == list(best.ledger)
        check_comparison(advice, best)
    for advice in advices:
        assert not re.search("[+−]", advice.reason)
        if advice.move.verb in BUILDS:
            check_build(view.state, advice)


def test_ledgers_add_up_to_the_ranking_throughout_a_game():
    for view in of_each_phase(views_of(sample_game()), 10):
        check_ledgers(view)


def test_ledgers_add_up_to_the_ranking_in_an_odd_variant():
    for view in of_each_phase(views_of(recorded(("random", "fair"), 23, odd_variant(23), ["fortresses"])), 8):
        check_ledgers(view)


def test_rounding_keeps_the_sum_and_the_exact_score():
    parts = {SCORE: 2.76, LATER: 0.26, RIVALS: 0.16, REST: 1.06}
    assert rounded(parts, 4.24) == {SCORE: 28, LATER: 3, RIVALS: 2, REST: 9}


@pytest.mark.parametrize(
    ("figures", "words"),
    [
        (
            (20, 12, 80, 0),
            "0.8 worse: gains 1.2 more by itself, but leaves 2.0 less for the rest of the turn.",
        ),
        ((10, 5, 100, 0), "0.5 worse: scores less in later epochs."),
        ((0, 0, 130, -15), "0.5 worse: gains 1.0 more over the turn, but spends 1.5 more in cards."),
        (
            (30, 10, 80, 0),
            "As good: scores 2.0 more now, but leaves that much less for the rest of the turn.",
        ),
        ((10, 10, 100, 0), "As good."),
    ],
)
def test_a_comparison_says_what_explains_the_gap(figures, words):
    parts = SCORE, LATER, REST, CARDS
    ledger, best = (dict(zip(parts, each, strict=True)) for each in (figures, (10, 10, 100, 0)))
    assert comparison(ledger, best) == words


def test_a_card_for_battles_is_played_before_the_attack_and_can_follow_a_march():
    view = staged_view(
        "start",
        epoch=2,
        empires={"red": "assyria", "blue": "persia"},
        past={"blue": ["babylonia"]},
        hands={"red": ["weaponry"]},
        lands=dict.fromkeys(("middle-tigris", "zagros", "levant"), "babylonia 2 capital"),
    )
    advices = {advice.title: advice for advice in advise(view, 9)}
    order = list(advices)
    assert order.index("Play Weaponry") < order.index("Attack Middle Tigris")
    assert "Weaponry" not in advices["Attack Middle Tigris"].reason
    assert advices["March into Eastern Anatolia"].reason.endswith("Weaponry can follow.")
