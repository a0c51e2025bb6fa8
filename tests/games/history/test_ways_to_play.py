from dataclasses import replace

import pytest

from hotw_qt.cli.main import main
from hotw_qt.core.chance import SeededChance
from hotw_qt.core.journal import notes_in
from hotw_qt.core.seats import Computer
from hotw_qt.core.verification import first_difference
from hotw_qt.games.history.ai import advisor, ledger
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.draft_orders import move_without_asking, next_draw
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.masks import HIDDEN
from hotw_qt.games.history.engine.position import GAME
from hotw_qt.games.history.engine.rule_checks import check_rules
from hotw_qt.storage.saves.writing import SaveWriter
from rules_db.writing import write_rule_set
from tests.games.history.engine.random_play import play_random_game
from tests.games.history.ways import match_with, play, rules_with, staged_with
from tests.reading import match_in

SKILLS = ("fair", "normal", "good")
TEAMS = {"team_size": 2}


def choice_of(skill, match):
    view = match.view(match.to_act)
    return str(DEFINITION.make_player(Computer(skill), SeededChance(1)).choose(lambda: view, view.moves()))


def with_constants(rule_set, **values):
    rows = [row | {"value": values.get(row["name"], row["value"])} for row in rule_set.tables["constants"]]
    return replace(rule_set, tables={**rule_set.tables, "constants": rows})


@pytest.mark.parametrize(
    ("seed", "settings"),
    [(0, {"draft": "auction", "deal": "epoch", "team_size": 2, "highest_bid": 4}), (1, {"draft": "open"})],
)
def test_a_random_game_keeps_every_invariant_and_replays_from_its_save(seed, settings):
    match = play_random_game(rules_with(**settings), seed, 25)
    [ended] = notes_in(match.journal, notes.GameEnded)
    assert [ended.player, *ended.mates] == match.game.winners(match.state)
    assert first_difference(match_in(SaveWriter(match).to_bytes(), "a.hotw")) is None


def test_an_auction_is_public_and_a_bid_can_be_undone_and_saved():
    match = match_with("hhh", draft="auction")
    first, second, _ = match.state.draft_order
    play(match, "bid egypt 2")
    before = match.game.position(match.state)
    play(match, "bid egypt 3")
    for state in (match.view(None).state, match_in(SaveWriter(match).to_bytes(), "a.hotw").state):
        assert state.rules.empires[state.empires[second]].id == "egypt"
        assert (state.bids[first], state.bids[second], state.draft_order[-1]) == (0, 3, first)
    assert match.can_undo(second)
    match.undo()
    assert match.game.position(match.state) == before


def test_a_saved_draft_that_leaves_a_player_out_is_refused():
    match = match_with("hhh", draft="open")
    position = match.game.position(match.state)
    position[GAME]["draft_order"].pop()
    with pytest.raises(ValueError, match="every player one empire"):
        match.game.restore(position, match.setup)


def test_an_epochs_deal_is_secret_and_is_imagined_from_cards_that_could_have_been_dealt():
    match = match_with("hhh", deal="epoch", cards_per_epoch=3)
    view = match.view(0)
    assert view.state.hands[1:] == [(HIDDEN,) * 3] * 2
    assert [note.player for note in notes_in(view.journal, notes.CardsSeen)] == [0]
    hands = match.game.imagine(view.state, SeededChance(1)).hands
    assert [match.game.rules.cards[card].first_epoch for hand in hands for card in hand] == [1] * 9


def test_a_short_deck_is_warned_of_and_shared_equally():
    settings = {"deal": "epoch", "cards_per_epoch": 9}
    assert any("too few to deal 9" in fault.message for fault in check_rules(rules_with(**settings)))
    [size] = set(map(len, match_with("h" * 7, **settings).state.hands))
    assert 0 < size < 9


@pytest.mark.parametrize("dealt", [0, 5])
def test_the_deal_at_the_start_limits_nothing_when_cards_are_dealt_in_each_epoch(dealt):
    rule_set = with_constants(rules_with(deal="epoch"), cards_per_group=dealt)
    assert check_rules(rule_set) == check_rules(rules_with())
    assert DEFINITION.load(rule_set).player_counts() == range(2, 8)


def test_teams_that_fit_no_number_of_players_are_an_error():
    faults = check_rules(with_constants(rules_with(team_size=3), max_players=5))
    assert [fault.table for fault in faults if fault.severity == "error"] == ["settings"]


def test_simulate_says_why_a_number_of_players_does_not_fit(tmp_path, capsys):
    write_rule_set(rules_with(**TEAMS), path := tmp_path / "teams.hotwrules")
    assert main(["simulate", "--rules", str(path), "--players", "5"]) == 2
    assert "seat 4 or 6 players, in teams of 2, not 5" in capsys.readouterr().err


def test_a_wish_list_takes_the_first_empire_left_but_never_bids():
    match = match_with("hhh", "email", draft="auction")
    first = match.to_act
    assert next_draw(match.view(first)) == 1
    match.remark(first, notes.WishList(1, ("egypt", "aryans", "shang"), audience=first))
    assert move_without_asking(match.view(first)) is None
    play(match, "bid egypt 1", "bid egypt 2", "bid sumeria 0")
    assert str(move_without_asking(match.view(first))) == "take aryans"
    assert not notes_in(match.view(None).journal, notes.WishList)


@pytest.mark.parametrize("skill", SKILLS)
def test_a_computer_takes_the_best_empire_and_pays_no_more_than_it_must(skill):
    assert choice_of(skill, staged_with("hh", {"draft": "open"}, epoch=3)) == "take romans"
    rich = {"epoch": 3, "scores": {"red": 90, "blue": 80}}
    assert choice_of(skill, staged_with("hh", {"draft": "auction"}, "bid romans 1", **rich)) == "bid romans 2"
    other = choice_of(skill, staged_with("hh", {"draft": "auction"}, "bid romans 59", **rich))
    assert "romans" not in other and other.endswith(" 0")


@pytest.mark.parametrize("skill", SKILLS)
def test_a_computer_spares_a_team_mates_capital_that_it_would_take_from_a_rival(skill):
    def attacks(owner):
        match = staged_with(
            "hhhh",
            TEAMS,
            "start",
            epoch=2,
            empires={"red": "assyria"},
            past={owner: ["babylonia"]},
            lands={"middle-tigris": "babylonia 1 capital monument"},
        )
        return choice_of(skill, match) == "army middle-tigris"

    assert attacks("blue") and not attacks("green")


def test_the_advisor_gives_one_bid_for_each_empire_with_its_price_and_chance():
    match = staged_with("hhhh", {"draft": "auction", **TEAMS}, epoch=3, scores={"red": 41, "blue": 40})
    advice = advisor.advise(match.view(match.to_act))
    assert len({each.move.target.split()[0] for each in advice}) == 3
    assert advice[0].title.startswith("Bid ") and "to you" in advice[0].reason
    assert advice[0].ledger[ledger.PRICE] < 0 and ledger.TEAM in advice[0].ledger
