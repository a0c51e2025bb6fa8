"""The parts and the ways of joining them that the shipped variants' scenarios do not reach."""

import pytest

from hotw_qt.games.history.engine import attacks, lasting, notes, position, scoring, secrets
from hotw_qt.games.history.engine.forecast import battle_of, points_to_bank, risks_of
from hotw_qt.games.history.engine.masks import HIDDEN
from hotw_qt.games.history.engine.moves import parse_move
from tests.games.history.engine.cards_of_parts import Trial, text_of

PLAYED = "start, play idea"


@pytest.mark.parametrize(
    ("filters", "lands"),
    [
        ("owner=mine", "eastern-anatolia lower-tigris upper-tigris"),
        ("owner=empire", "upper-tigris"),
        ("owner=past", "eastern-anatolia lower-tigris"),
        ("owner=rival", "middle-tigris nile-delta zagros"),
        ("owner=leader lacks=town", "eastern-anatolia"),
        ("held_by=egypt", "nile-delta"),
        ("owner=nobody area=australia", "australia new-guinea"),
        ("holds=town", "lower-tigris middle-tigris upper-tigris"),
        ("holds=stronghold lacks=capital", "lower-tigris zagros"),
        ("holds=armies", "zagros"),
        ("owner=anyone terrain=mountain", "eastern-anatolia zagros"),
        ("owner=anyone coast_of=black-sea", "eastern-anatolia"),
        ("owner=rival coast=yes", "nile-delta"),
        ("owner=rival next_to=reach", "middle-tigris zagros"),
        ("next_to_land=ceylon", "eastern-ghats"),
    ],
)
def test_a_filter_leaves_just_the_lands_that_fit(filters, lands):
    trial = Trial(f"pick-lands picks=1 {filters}", "points").play(PLAYED)
    assert trial.targets() == set(lands.split())


@pytest.mark.parametrize(
    ("amount", "points"),
    [
        ("count=2 per=land owner=mine", 6),
        ("per=army owner=rival", 4),
        ("per=area owner=rival", 2),
        ("per=sea owner=rival", 1),
        ("count=3 per=epoch", 6),
        ("later=4 later_from=2", 4),
        ("later=4 later_from=3", 1),
        ("count=99 per=land", 99),
    ],
)
def test_amounts(amount, points):
    assert Trial(f"points {amount}").play(PLAYED).state.banked[0] == 5 + points


@pytest.mark.parametrize(
    ("condition", "is_met"),
    [
        ("if-epoch first=3", False),
        ("if-epoch last=2", True),
        ("if-empire has=no-navigation", True),
        ("if-standing standing=domination area=middle-east", True),
        ("if-standing standing=control", False),
        ("if-standing standing=none area=india", True),
        ("if-leading placing=last", False),
        ("if-count at_least=2 owner=mine holds=town", True),
        ("if-count at_most=0 owner=rival holds=fort", False),
    ],
)
def test_a_condition_decides_the_card_or_the_next_step(condition, is_met):
    assert (Trial(condition, "points").play("start").refusal("play idea") is None) == is_met
    assert (
        Trial(f"{condition} guards=step", "points", "points count=10").play(PLAYED).state.banked[0]
        == 15 + is_met
    )


def test_nobody_loses_more_points_than_they_have():
    assert Trial("points who=rivals change=lose count=4").play(PLAYED).state.banked == [5, 5, 0]


def test_a_cost_that_cannot_be_met_further_on_ends_the_card():
    trial = Trial("pay count=2", "free-units unit=army", "repeat steps=2").play(PLAYED)
    assert (trial.state.banked[0], trial.state.turn.grants) == (1, ("army", "army"))


def test_strength_gained_before_a_minor_empire_is_still_there_after_it():
    trial = Trial("strength count=3", "minor-empire empire=mayans", timing="before").play("play idea, end")
    assert trial.state.turn.strength == 8 + 3


def test_a_rival_loses_strength_as_their_turn_begins_and_only_once():
    trial = Trial("pick-player", "strength who=picked change=lose count=2").play(f"{PLAYED}, pick blue, end")
    assert trial.state.turn.strength == trial.state.rules.empires[trial.state.turn.major].strength - 2
    assert not trial.state.lasting


def test_a_roll_decides_the_next_step():
    parts = "roll needs=4", "if-succeeded", "points count=3"
    assert [Trial(*parts).play(PLAYED, die).state.banked[0] for die in "34"] == [5, 8]


def test_a_repeat_goes_on_while_it_succeeds_and_no_further_than_its_limit():
    parts = "attack picks=1 owner=rival", "repeat times=1"
    assert Trial(*parts).play(f"{PLAYED}, pick middle-tigris", "11 6").state.phase == "build"
    trial = Trial(*parts).play(f"{PLAYED}, pick middle-tigris, pick nile-delta", "61 1  61 1")
    assert (trial.state.phase, trial.land("nile-delta")) == ("build", "sumeria 1")


def test_works_are_rolled_for_one_by_one():
    trial = Trial("remove-work work=all land=lower-tigris dice=1 removed_on=2").play(PLAYED, "2 3")
    assert trial.land("lower-tigris") == "sumeria 1 city"


def test_a_bonus_for_the_next_attack_serves_one():
    trial = Trial("attack-bonus bonus=3 lasts=next-attack").play(f"{PLAYED}, army middle-tigris", "21 4")
    assert trial.land("middle-tigris") == "assyria 1 city"
    assert battle_of(trial.state, parse_move("army zagros")).bonus == 0


def test_a_bonus_ends_after_its_losses():
    trial = Trial("attack-bonus bonus=1 losses=2").play(f"{PLAYED}, army middle-tigris", "11 6")
    assert battle_of(trial.state, parse_move("army zagros")).bonus == 1
    assert battle_of(trial.play("army middle-tigris", "11 6").state, parse_move("army zagros")).bonus == 0


@pytest.mark.parametrize(
    ("lasts", "epochs"), [("turn", ""), ("epoch", "2"), ("next-epoch", "23"), ("game", "234567")]
)
def test_an_areas_value_changes_for_as_long_as_the_card_says(lasts, epochs):
    trial = Trial(f"area-value area=middle-east count=2 lasts={lasts}").play("start")
    before = scoring.holdings(trial.state, 0)
    assert scoring.holdings(trial.play("play idea").state, 0) == before + 2 * 2
    state = trial.play("end").state
    raised = (
        epoch
        for epoch in range(2, 8)
        if lasting.area_values(state, epoch) != state.rules.epochs[epoch].area_values
    )
    assert "".join(map(str, raised)) == epochs


def test_a_ban_binds_cards_as_well_as_builds_and_says_whose_it_is():
    trial = Trial("forbid who=everyone holds=capital").play(PLAYED)
    assert trial.refusal("army middle-tigris") == "Idea forbids you to attack Middle Tigris."
    assert (
        "middle-tigris"
        not in Trial("forbid who=me holds=capital", "attack picks=1 owner=rival").play(PLAYED).targets()
    )


def test_a_defence_serves_against_cards_and_wears_out():
    trial = Trial("defence-bonus dice=3 lasts=next-attack").play(
        f"{PLAYED}, end, start, army eastern-anatolia", "11 116"
    )
    assert battle_of(trial.state, parse_move("army eastern-anatolia")).defence_dice == 1


def test_a_trigger_works_on_the_land_of_the_battle_and_no_more_often_than_it_may():
    trial = Trial("when event=loses times=1", "remove-work work=fort same=yes", "points").play(PLAYED)
    trial.play("army zagros, army zagros", "11 66  11 66")
    assert (trial.land("zagros"), trial.state.banked[0]) == ("babylonia 2", 6)


def test_drawn_cards_are_told_to_their_owner_alone():
    trial = Trial("draw who=rivals group=2").play(PLAYED)
    assert [note.audience for note in trial.context.notes if isinstance(note, notes.CardsSeen)] == [1, 2]
    assert secrets.redacted(trial.state, 0).hands[1:] == [(HIDDEN,) * 3, (HIDDEN,)]


def test_a_rival_discards_in_the_open():
    state = Trial("pick-player", "discard who=picked").play(f"{PLAYED}, pick blue").state
    assert [len(state.hands[1]), len(secrets.redacted(state, 2).discards[1])] == [1, 1]


def test_a_forecast_sees_the_rolls_of_later_steps():
    trial = Trial("pick-waters picks=1", "remove-armies next_to=before dice=2").play(PLAYED)
    risks = risks_of(trial.state, parse_move("pick black-sea"))
    assert risks == {trial.state.rules.board.lands.index["eastern-anatolia"]: pytest.approx(11 / 36)}


def test_a_position_in_the_middle_of_a_card_is_stored_whole():
    parts = "pick-player", "defence-bonus bonus=1", "pick-lands picks=1", "attack picks=2 next_to=before"
    state = Trial(*parts).play(f"{PLAYED}, pick blue, pick ceylon").state
    again = position.restore(position.position(state), state.rules, state.players, state.options)
    assert (again.turn, again.lasting) == (state.turn, state.lasting) and state.turn.step == 3


def test_a_card_writes_its_own_text():
    assert text_of(
        "if-leading placing=not-leading", "pay count=2 means=strength", "pick-player", "discard who=picked"
    ) == (
        "Only if you are not leading. Pay 2 strength. Pick a rival. That player discards one card at random."
    )
    assert text_of("when event=conquers coast=yes lasts=game", "place-work work=fort same=yes") == (
        "For the rest of the game, whenever your empire conquers a coastal land from a rival: "
        "place a fort in that land."
    )
    assert "whenever your empire conquers a rival’s land:" in text_of("when event=conquers", "points")


def test_a_monument_with_no_site_is_not_counted_among_the_points_to_bank():
    trial = Trial("monument-price resources=1", "place-work work=monument owner=empire")
    state = trial.play("start, army levant, play idea").state
    assert points_to_bank(state, 0) == trial.play("end").state.banked[0] - 5


def test_a_bonus_against_one_player_serves_at_sea_too():
    parts = "pick-player", "attack-bonus bonus=1 owner=picked"
    state = Trial(*parts).play(f"{PLAYED}, pick green").state
    assert [attacks.fleet_battle(state, 1, defender).bonus for defender in (1, 2)] == [0, 1]
    assert "against that player, your empire's armies and fleets" in text_of(*parts)


def test_a_stored_card_at_a_step_that_it_does_not_have_is_refused():
    state = Trial("points", "pick-player").play(PLAYED).state
    slots = position.position(state)
    slots[position.TURN]["step"] = 2
    with pytest.raises(ValueError, match="a step that it does not have"):
        position.restore(slots, state.rules, state.players, state.options)
