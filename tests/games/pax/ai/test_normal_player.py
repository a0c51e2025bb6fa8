import os
import subprocess
import sys
from dataclasses import replace

import pytest

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context, View
from hotw_qt.core.seats import Computer, Seat, Setup
from hotw_qt.games.pax.ai.advisor import advise
from hotw_qt.games.pax.ai.outlook import Outlook, Temperament
from hotw_qt.games.pax.ai.player import ranked_ideas
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.games.pax.engine.game import PaxGame
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.storage.rule_sets import standard
from tests.games.pax.ai.survey import NORMAL, pair
from tests.games.pax.engine.generated_variants import quarrelsome
from tests.games.pax.engine.situations import (
    AMERICA,
    BRITAIN,
    FRANCE,
    GERMANY,
    ITALY,
    JAPAN,
    Situation,
    standard_game,
)


def choice(table, computer=NORMAL):
    seats = tuple(Seat(player, player, computer=computer) for player in table.state.players)
    view = replace(table.view(), setup=Setup(seats, table.state.options))
    return str(DEFINITION.make_player(computer, SeededChance(1)).choose(lambda: view, view.moves()))


def play_on(table, computer=NORMAL):
    """The player's moves until somebody else is asked, or it is asked something else."""
    asked, made = table.asked, []
    while table.asked == asked:
        made.append(choice(table, computer))
        table.play(made[-1])
    return made


def test_it_takes_a_rich_colony_with_enough_force():
    table = Situation().fund(JAPAN, 20).go(JAPAN)
    assert "place japan protectorate korea with a10 from japan" in play_on(table)


def test_it_keeps_its_money_when_nothing_would_pay():
    table = Situation(turn=10).sail(JAPAN).fund(JAPAN, 99).go(JAPAN)
    assert play_on(table) == ["done"]


def test_it_reinforces_a_colony_in_unrest():
    table = Situation().fund(FRANCE, 30)
    table.state.unrest = ("cochin-china",)
    play_on(table.go(FRANCE))
    assert len(table.units(FRANCE, "cochin-china")) > 1


def test_it_cuts_upkeep_but_keeps_every_garrison():
    table = Situation().go(FRANCE)
    play_on(table)
    assert (table.units(FRANCE, "algiers"), table.units(FRANCE, "algiers/main")) == (["a1"], [])


def yellow_press(tension=0):
    table = Situation(turn=2).quarrel(AMERICA, "spain").station(AMERICA, AMERICA, "a10", "a10", "a3")
    table.station(AMERICA, "united-states/atlantic", "f10").state.tension = tension
    return table.run(Phase.WAR)


def test_it_declares_a_profitable_war_and_takes_its_prize():
    table = yellow_press()
    assert choice(table) == "declare spain"
    table.play("declare spain", dice=[6, 1] * 20)
    while table.asked:
        table.play(choice(table))
    assert table.markers("porto-rico") == {AMERICA: "possession"}


def test_it_fears_the_blame_for_the_great_war():
    table = yellow_press(tension=95)
    assert choice(table) == "done"
    assert "would start the Great War" in advise(table.view())[1].reason


def test_it_counts_the_tension_that_pending_markers_have_yet_to_add():
    def one_more_erupts(pending):
        table = Situation(turn=4).mark(FRANCE, "protectorate", "kenya", "a1", pending=pending)
        table.mark(ITALY, "interest", "kenya").state.tension = 98
        return Outlook(table.state, JAPAN, Temperament()).would_erupt(1)

    assert (one_more_erupts(""), one_more_erupts("possession")) == (False, True)


def test_it_places_no_interest_that_a_pending_possession_will_drive_out():
    def places_there(pending):
        table = Situation().mark(FRANCE, "protectorate", "egypt", "a1", pending=pending).fund(ITALY, 5)
        ideas = ranked_ideas(table.go(ITALY).state, Temperament())
        return any(str(idea.move) == "place italy interest egypt" for idea in ideas)

    assert (places_there(""), places_there("possession")) == (True, False)


def test_with_money_for_influence_it_does_not_buy_an_interest_first():
    placed = [move.split()[3] for move in play_on(Situation().fund(JAPAN, 150).go(JAPAN)) if "place" in move]
    assert len(placed) == len(set(placed)) > 3


def test_it_stays_out_of_china_when_a_rebellion_is_due():
    def enters(resentment):
        table = Situation(turn=7).fund(JAPAN, 100)
        table.state.resentment = resentment
        return any("shan-tung" in move for move in play_on(table.go(JAPAN)))

    assert (enters(0), enters(99)) == (True, False)


def test_two_landings_in_the_last_round_save_its_markers_from_a_rebellion():
    table = Situation().mark(JAPAN, "influence", "manchuria").mark(JAPAN, "influence", "shan-tung")
    table.state.resentment = 100
    table.run(Phase.RESENTMENT, Phase.WAR, dice=[6] * 4)
    while table.asked:
        table.play(choice(table))
    assert table.markers("manchuria") == {JAPAN: "influence"}


def test_it_does_not_pay_for_a_share_that_it_cannot_garrison():
    def accepts(*armies):
        table = Situation().mark(FRANCE, "", "egypt", "a1", pending="protectorate")
        table.mark(ITALY, "influence", "egypt").clear(ITALY, ITALY).station(ITALY, ITALY, *armies)
        table.fund(ITALY, 10).run(Phase.ADJUSTMENT, Phase.NEGOTIATION).until("offer", FRANCE)
        return choice(table.play("propose codominion egypt italy"))

    assert (accepts("a1"), accepts()) == ("yes", "no")


def test_it_will_not_fight_a_much_stronger_navy():
    table = Situation().mark(ITALY, "protectorate", "kenya", "a1").quarrel(ITALY, BRITAIN).run(Phase.WAR)
    assert choice(table) == "done"


def test_france_courts_an_ally_and_takes_no_for_an_answer():
    table = Situation().run(Phase.NEGOTIATION).until("offer", FRANCE)
    offer = choice(table)
    assert offer.startswith("propose treaty france")
    assert choice(table.play(offer)) == "yes"
    assert choice(table.play("no")) != offer


@pytest.mark.parametrize(
    ("terms", "answer"), [("pay great-britain italy 9", "yes"), ("pay italy great-britain 9", "no")]
)
def test_it_takes_a_gift_and_makes_none(terms, answer):
    table = Situation().fund(BRITAIN, 9).fund(ITALY, 9).run(Phase.NEGOTIATION).play(f"propose {terms}")
    assert choice(table) == answer


def test_it_votes_for_its_gain_and_against_its_loss():
    table = (
        Situation().mark(FRANCE, "", "kenya", "a1", pending="protectorate").mark(ITALY, "influence", "kenya")
    )
    table.run(Phase.ADJUSTMENT).run(Phase.CONGRESS).play("yes", "propose cede kenya france italy")
    assert choice(table) == "no"
    assert choice(table.play("no", "yes", "yes")) == "yes"


def test_it_does_not_start_the_great_war_by_calling_the_congress():
    table = Situation(turn=4)
    for area in ("kenya", "nigeria", "egypt"):
        table.mark(FRANCE, "", area, "a1", pending="protectorate")
        table.mark(GERMANY, "", area, "a1", pending="protectorate")
    table.run(Phase.ADJUSTMENT).state.tension = 99
    assert choice(table.run(Phase.CONGRESS).until("call-congress", GERMANY)) == "no"


def test_caution_shuns_a_gamble_that_daring_takes():
    def gambles(risk):
        table = Situation(turn=6).clear(GERMANY, GERMANY).station(GERMANY, GERMANY, "a3").fund(GERMANY, 20)
        for area in table.state.rules.colonies:
            if area != "tunis":
                table.mark("spain", "possession", area)
        ideas = ranked_ideas(table.go(GERMANY).state, Temperament.of(Computer("normal", risk=risk)))
        return any("protectorate tunis" in str(idea.move) for idea in ideas)

    assert (gambles("cautious"), gambles("daring")) == (False, True)


def test_aggression_decides_a_marginal_war():
    def declares(aggression):
        table = Situation(turn=7).quarrel(AMERICA, "spain").station(AMERICA, AMERICA, "a3").run(Phase.WAR)
        table.state.tension = 70
        return choice(table, Computer("normal", aggression)) == "declare spain"

    assert (declares("passive"), declares("aggressive")) == (False, True)


def test_it_outscores_random_play():
    normal, random = pair(standard_game(), 1)
    assert normal > random


def test_advice_is_legal_explained_and_the_same_after_a_reload():
    game = PaxGame(quarrelsome())
    setup = Setup(tuple(Seat(each, each) for each in game.seat_ids(5)))
    context = Context(SeededChance(2))
    state = game.begin(setup, context)
    while (seat := game.to_act(state)) is not None:
        advice = advise(View(game, setup, seat, state))
        assert advice == advise(View(game, setup, seat, game.restore(game.position(state), setup)))
        assert all(game.check(state, each.move) is None and each.title and each.reason for each in advice)
        assert advise(View(game, setup, None, state)) == []
        for place, each in enumerate(advice):
            assert bool(each.drawback) == any(above.points < each.points for above in advice[:place])
        game.apply(state, advice[0].move, context)


def test_a_seed_gives_the_same_game_whatever_the_hash_seed():
    script = (
        "from tests.games.pax.ai.survey import *;"
        "from tests.games.pax.engine.generated_variants import quarrelsome;"
        "print(play(DEFINITION.load(quarrelsome()), [NORMAL, NORMAL, RANDOM, NORMAL, NORMAL], 5)[1])"
    )
    standard("pax")  # built once, for both
    logs = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    }
    assert len(logs) == 1
