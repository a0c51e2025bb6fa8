"""Cards that no computer player has been told about."""

import pytest

from hotw_qt.games.history.ai.advisor import advise
from hotw_qt.games.history.ai.ledger import total
from hotw_qt.games.history.engine.state import TARGET
from tests.games.history.ai.positions import choice, recorded, staged_view, views_of
from tests.games.history.engine.cards_of_parts import POSITION, with_idea
from tests.games.history.engine.invented_cards import invented


def view_of(parts, *moves, **changes):
    scenario = POSITION | {"hands": {"red": ["idea"]}} | changes
    return staged_view(*moves, rule_set=with_idea(*parts, timing="before", last_epoch=2), **scenario)


@pytest.mark.parametrize("skill", ["normal", "good"])
@pytest.mark.parametrize(
    ("parts", "is_worth_it"),
    [
        (["points count=3"], True),
        (["points change=lose"], False),
        (["points who=rivals count=3"], False),
        (["points who=rivals change=lose count=3"], True),
        (["pay count=1", "strength count=8"], True),
        (["pay count=5", "free-units unit=fort"], False),
        (["forbid owner=mine lasts=game"], True),
        (["forbid who=me lasts=game"], False),
        (["when event=scores lasts=game", "points"], True),
        (["when event=scores", "points change=lose"], False),
        (["remove-armies owner=rival dice=4"], True),
        (["remove-armies owner=mine dice=4"], False),
    ],
)
def test_a_card_is_played_if_its_parts_are_worth_it(skill, parts, is_worth_it):
    assert (choice(view_of(parts), skill) == "play idea") == is_worth_it


def test_it_takes_the_better_choice_and_looks_past_a_pick():
    parts = ["points", "or", "pick-player", "points who=picked change=lose count=9"]
    assert choice(view_of(parts, "play idea"), "normal") == "pick 2"
    assert choice(view_of(parts, "play idea", "pick 2"), "normal") == "pick blue"


def test_it_stops_picking_before_it_harms_itself():
    view = view_of(["remove-work work=monument picks=2 up_to=yes"], "play idea")
    assert choice(view, "normal") == "done"


def test_it_discards_the_card_whose_time_has_passed():
    view = view_of(["discard"], "play idea", hands={"red": ["idea", "leader", "hittites"]})
    assert choice(view, "normal") == "pick hittites"


def test_the_advisor_says_what_a_card_costs_and_brings():
    best = advise(view_of(["pay count=1", "strength count=8"]))[0]
    assert best.reason.startswith("Costs one point; adds 8 strength")


@pytest.mark.parametrize("seed", [0, 7])
def test_the_advisor_ranks_moves_among_random_cards(seed):
    variant = invented(seed)
    match = recorded(("random", "random", "random", "random"), seed, variant)
    views = [view for view in views_of(match) if view.state.phase == TARGET or view.state.turn.played]
    for view in views[:: len(views) // 8]:
        totals = [total(advice.ledger) for advice in advise(view)]
        assert totals and totals == sorted(totals, reverse=True)
