import math
import random
from statistics import NormalDist

import pytest

from hotw_qt.core.chance import SeededChance
from hotw_qt.games.history.ai.forecasting.forecaster import outcome_of
from hotw_qt.games.history.ai.forecasting.hidden_empires import empire_odds
from hotw_qt.games.history.ai.forecasting.usual import usual_points
from hotw_qt.games.history.ai.forecasting.winning import chances_of_highest
from hotw_qt.games.history.engine import secrets
from hotw_qt.games.history.engine.state import DRAFT
from tests.games.history.ai.positions import game, odd_variant, recorded, sample_game, staged_view, states_of


def empire(id_):
    return game().rules.empire_names.index[id_]


def test_two_players_chances_are_close_to_the_normal_curves():
    first, _ = chances_of_highest([10, 4], [3, 4])
    assert first == pytest.approx(NormalDist(0, 5).cdf(6), abs=0.025)


def test_many_players_chances_agree_with_sampling():
    means, spreads, dice, wins = [200, 195, 190, 170, 198], [0.1, 8, 12, 20, 0.1], random.Random(1), [0] * 5
    for _ in range(4000):
        scores = list(map(dice.gauss, means, spreads))
        wins[scores.index(max(scores))] += 1 / 4000
    assert chances_of_highest(means, spreads) == pytest.approx(wins, abs=0.03)


def test_a_finished_game_is_certain():
    match = sample_game()
    scores, chances = outcome_of(match.state)
    assert list(scores) == match.state.banked
    assert [seat for seat, chance in enumerate(chances) if chance] == match.game.winners(match.state)


def test_a_new_game_is_nearly_anybodys_and_its_scores_are_the_usual_ones():
    scores, chances = outcome_of(secrets.redacted(states_of(sample_game())[0], None))
    assert chances == pytest.approx([0.25] * 4, abs=0.03)
    assert all(200 < score < 240 for score in scores)  # four `normal` players average about 220


def test_a_lead_counts_for_more_as_the_end_nears():
    def chance(epoch, **empires):
        scores = {"red": 125, "blue": 100}
        ahead, level = (staged_view(epoch=epoch, empires=empires, scores=each) for each in (scores, {}))
        return outcome_of(ahead.state).chances[0] - outcome_of(level.state).chances[0]

    assert 0 < chance(2, red="assyria", blue="persia") < chance(7, red="russia", blue="britain")


def test_an_onlookers_forecast_does_not_depend_on_secrets():
    for state in states_of(sample_game())[::40]:
        seen = secrets.redacted(state, None)
        other = secrets.redacted(secrets.imagine(seen, SeededChance(7)), None)
        assert outcome_of(other) == outcome_of(seen)


def test_a_kept_empire_is_probably_better_than_one_that_was_passed_by_choice():
    edges = {True: [], False: []}
    for state in states_of(sample_game()):
        if state.phase == DRAFT and state.draft_step == 1:
            receiver = next(player for player, giver in enumerate(state.givers) if giver >= 0)
            odds = empire_odds(secrets.redacted(state, None))
            assert [sum(row.values()) for row in odds.values()] == pytest.approx([1] * 4)
            points = {p: sum(c * usual_points(state.rules, e, 4) for e, c in odds[p].items()) for p in odds}
            edges[state.givers[receiver] == receiver].append(points[receiver] - sum(points.values()) / 4)
    assert min(edges[True]) > 0 > max(edges[False])


def test_an_empires_usual_points_follow_its_strength_and_its_epoch():
    points = [
        usual_points(game().rules, empire(id_), 6) for id_ in ("egypt", "sassanids", "romans", "britain")
    ]
    assert points == sorted(points)


@pytest.mark.parametrize("seed", range(6))
def test_odd_variants_get_a_forecast_in_every_position(seed):
    match = recorded(("random",) * 3, seed, odd_variant(seed))
    for state in states_of(match)[::5]:
        for seen in (state, secrets.redacted(state, None), secrets.redacted(state, 0)):
            scores, chances = outcome_of(seen)
            assert all(map(math.isfinite, scores)) and min(chances) >= 0
            assert sum(chances) == pytest.approx(1)
