import os
import subprocess
import sys
from dataclasses import replace

import pytest

from hotw_qt.core.processes import cancellation
from hotw_qt.core.seats import Computer
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.engine.battle import win_chance
from hotw_qt.games.history.engine.forecast import battle_of
from tests.games.history.ai.positions import (
    choice,
    odd_variant,
    recorded,
    sample_game,
    staged_view,
    views_of,
    with_strength,
)

both_skills = pytest.mark.parametrize("skill", ["normal", "good"])


def test_the_default_opponent_is_normal():
    assert DEFINITION.skills == ("random", "fair", "normal", "good")
    assert DEFINITION.default_skill == "normal"


@both_skills
def test_it_crosses_worthless_lands_to_reach_a_valuable_area(skill):
    view = staged_view("start", epoch=4, empires={"red": "huns", "blue": "khmers"})
    opening = choice(with_strength(view, 2), skill)
    after = staged_view("start", opening, epoch=4, empires={"red": "huns", "blue": "khmers"})
    board = after.state.rules.board
    area = board.area_of[board.lands.index[choice(with_strength(after, 1), skill).split()[1]]]
    assert after.state.rules.epochs[4].area_values[area] == 3


@both_skills
def test_it_completes_a_domination_rather_than_take_an_idle_land(skill):
    view = staged_view("start", "army ganges-valley", epoch=3, empires={"red": "maurya", "blue": "han"})
    board = view.state.rules.board
    land = board.lands.index[choice(with_strength(view, 1), skill).split()[1]]
    assert board.areas.ids[board.area_of[land]] == "india"


@both_skills
def test_it_spares_its_own_capital(skill):
    view = staged_view(
        "start",
        epoch=2,
        empires={"red": "assyria", "blue": "persia"},
        past={"red": ["babylonia"]},
        lands={"middle-tigris": "babylonia 1 capital"},
    )
    for strength in range(1, 8):
        assert choice(with_strength(view, strength), skill) != "army middle-tigris"


@both_skills
@pytest.mark.parametrize(("leader", "land"), [("blue", "honshu"), ("green", "hokkaido")])
def test_of_two_like_prizes_it_destroys_the_leaders(skill, leader, land):
    view = staged_view(
        "play earthquake",
        players=("red", "blue", "green"),
        epoch=7,
        empires={"red": "netherlands", "blue": "britain", "green": "germany"},
        past={"blue": ["shang"], "green": ["aryans"]},
        hands={"red": ["earthquake"]},
        scores={"red": 150, "blue": 100, "green": 100, leader: 150},
        # Both are out of reach: a monument that it could capture would be worth sparing.
        lands={"honshu": "shang 1 monument", "hokkaido": "aryans 1 monument"},
    )
    assert choice(view, skill) == f"pick {land}"


@both_skills
def test_it_lets_a_card_expire_rather_than_harm_itself(skill):
    view = staged_view(
        epoch=7,
        empires={"red": "russia", "blue": "britain"},
        past={"red": ["shang"]},
        hands={"red": ["earthquake"]},
        lands={"yellow-river": "shang 1 monument"},
    )
    assert choice(view, skill) == "start"


@both_skills
def test_it_saves_an_attack_bonus_for_a_stronger_empire(skill):
    view = staged_view(
        "start",
        epoch=1,
        empires={"red": "babylonia", "blue": "sumeria"},
        turn="red",
        hands={"red": ["weaponry"]},
        lands={"lower-tigris": "sumeria 1 capital", "zagros": "sumeria 1"},
    )
    assert choice(view, skill).startswith("army")


def test_good_puts_no_monument_where_an_empire_is_about_to_start():
    view = staged_view(
        "start",
        "army persian-plateau",
        "army zagros",
        "army tarim-basin",
        "end",
        players=("red", "blue", "green", "yellow"),
        epoch=1,
        empires={"red": "aryans", "blue": "egypt", "green": "minoans", "yellow": "shang"},
        turn="red",
    )
    assert {str(move) for move in view.moves()} == {"pick zagros", "pick tarim-basin"}
    assert choice(view, "good") == "pick tarim-basin"


@both_skills
def test_it_keeps_a_great_empire_and_gives_a_feeble_one_to_the_leader(skill):
    view = staged_view(
        players=("red", "blue", "green", "yellow"),
        epoch=4,
        scores={"red": 60, "blue": 45, "green": 85, "yellow": 45},
        accumulated={"red": 10, "blue": 30, "green": 30, "yellow": 30},
    )
    empires = view.state.rules.empire_names.index
    view.state.drawn = empires["arabs"]
    assert choice(view, skill) == "keep"
    view.state.drawn = empires["khmers"]
    assert choice(view, skill) == "pass green"


def _attacks(computer):
    """The odds of each attack that it chooses, over the same positions of one game."""
    odds = []
    for view in _building_views():
        if battle := battle_of(view.state, view.game.parse(choice(view, computer))):
            odds.append(win_chance(battle))
    return odds


def _building_views():
    views = [view for view in views_of(sample_game()) if view.state.phase == "build"]
    return [view for view in views if 0 < view.state.turn.strength <= 4]


def test_aggression_changes_how_often_it_fights():
    passive, normal, aggressive = (len(_attacks(f"normal:{a}")) for a in ("passive", "normal", "aggressive"))
    assert passive < normal < aggressive


def test_risk_changes_how_often_it_takes_long_odds():
    cautious, normal, daring = (
        sum(chance < 0.6 for chance in _attacks(f"normal:normal:{risk}"))
        for risk in ("cautious", "normal", "daring")
    )
    assert cautious < normal < daring


def test_it_treats_humans_and_computers_alike():
    for view in views_of(sample_game())[::25]:
        seats = tuple(replace(seat, computer=None, name="Ann") for seat in view.setup.seats)
        among_humans = replace(view, setup=replace(view.setup, seats=seats))
        assert choice(view, "normal") == choice(among_humans, "normal")


def test_it_leaves_no_strength_unspent_and_outscores_the_yardstick():
    match = sample_game()
    planners = [seat for seat, each in enumerate(match.setup.seats) if each.computer == Computer("normal")]
    for view in views_of(match):
        if view.seat in planners and view.state.phase == "build" and view.state.turn.strength:
            assert choice(view, "normal") != "end" or len(view.moves()) == 1
    scores = match.state.banked
    assert sum(scores[seat] for seat in planners) / 2 > max(scores[0], scores[3])


@pytest.mark.parametrize("seed", range(8))
def test_it_plays_any_variant_that_the_checker_passes(seed):
    options = [option.id for bit, option in enumerate(DEFINITION.options) if seed * 3 >> bit & 1]
    players = ("good:aggressive:daring", "normal:passive:cautious", "normal")[: 2 + seed % 2]
    assert recorded(players, seed, odd_variant(seed), options).is_over


def test_a_search_stops_when_it_is_cancelled(monkeypatch):
    class Raised:
        def is_set(self):
            return True

    monkeypatch.setattr(cancellation, "_flag", Raised())
    with pytest.raises(cancellation.ThinkingCancelledError):
        choice(staged_view("start", epoch=3, empires={"red": "romans", "blue": "sassanids"}), "good")


def test_a_fresh_process_with_another_hash_seed_plays_the_same_game():
    code = (
        "from tests.games.history.ai.positions import odd_variant, recorded;"
        "print([entry.move for entry in recorded(('good', 'normal'), 2, odd_variant(2)).journal])"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "12345", "PYTHONPATH": os.pathsep.join(sys.path)}
    other = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, check=True)
    here = [entry.move for entry in recorded(("good", "normal"), 2, odd_variant(2)).journal]
    assert other.stdout.decode().strip() == str(here)
