"""The story of Pax Britannica, told of real games: kept saves, and short games under generated rules."""

import json
import random
from pathlib import Path

import pytest

from hotw_qt.cli.main import main
from hotw_qt.core.journal import Note, notes_in
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.story.ending import ending, last_act
from hotw_qt.games.pax.story.forecast import forecast, prospects_of, turns_to_come
from hotw_qt.games.pax.story.telling import tell
from hotw_qt.games.pax.story.voice import Voice
from hotw_qt.games.pax.story.weights import WEIGHTS
from hotw_qt.storage.saves.writing import write_save
from tests.core.invariants import new_match
from tests.games.pax.engine.generated_variants import quarrelsome, variant
from tests.games.pax.engine.situations import BRITAIN, FRANCE, GERMANY, standard_rules

KEPT = Path(__file__).parents[3] / "formats"


def played_out(match, seed):
    rng = random.Random(seed)
    while not match.is_over:
        match.play(match.to_act, rng.choice(match.game.candidates(match.state)))
    return match


@pytest.fixture(scope="module", params=[(7, 4), (4, 5)])
def finished(request):
    players, seed = request.param
    return played_out(new_match(DEFINITION, quarrelsome(), players, seed), seed)


def test_every_turn_has_chances_and_the_last_goes_to_the_winners(finished):
    story = tell(finished.view(None))
    assert [turn.period.number for turn in story.turns] == list(range(1, finished.state.turn + 1))
    assert all(sum(turn.standing.chances) == pytest.approx(1) for turn in story.turns)
    assert all(min(turn.standing.chances) > 0 for turn in story.turns[:-1])
    assert [seat for seat, chance in enumerate(story.latest.chances) if chance] == list(story.winners)
    for point in story.turning_points:
        assert point.chance_after == story.turns[point.turn].standing.chances[point.seat]
    assert all(set(point.places) <= finished.state.rules.areas.keys() for point in story.turning_points)


def test_each_review_adds_up_and_the_great_war_costs_only_its_culprit(finished):
    state, reviews = finished.state, tell(finished.view(None)).reviews
    for review, player in zip(reviews, state.players, strict=True):
        assert review.average + sum(part.points for part in review.parts) == state.score(player)
        assert all(sum(share.points for share in part.shares) == part.points for part in review.parts)
        assert all(share.title for part in review.parts for share in part.shares)
        assert (review.parts[-1].points < 0) == (player == state.great_war)


def test_the_summary_names_powers_and_counts_the_tension(finished):
    state, story = finished.state, tell(finished.view(None))
    assert state.rules.name(state.players[story.winners[0]]) in story.summary.partition(" won ")[0]
    assert f"Of {state.tension} tension" in story.summary
    assert ("The Great War broke out" in story.summary) == bool(
        notes_in(finished.journal, notes.GreatWarErupted)
    )
    assert tell(finished.view(None), story.winners[0]).summary.startswith("You won")


def test_a_journal_that_begins_in_the_middle_of_a_game_still_adds_up():
    match, rng = new_match(DEFINITION, quarrelsome(), 4, 5), random.Random(5)
    while match.state.turn < 2:
        match.play(match.to_act, rng.choice(match.game.candidates(match.state)))
    branch = played_out(match.branch(match.state.copy(), match.setup), 5)
    story = tell(branch.view(None))
    assert story.turns[0].period.number == 2
    assert all(sum(part.points for part in review.parts) == review.margin for review in story.reviews)


def test_points_raise_a_power_s_chance_and_tension_shortens_the_game():
    state = new_match(DEFINITION, standard_rules(), 4, 1).state
    richer, tense, seat = state.copy(), state.copy(), state.players.index(FRANCE)
    richer.points[FRANCE, "treasury"], tense.tension = 30, 95
    assert forecast(richer, WEIGHTS).chances[seat] > forecast(state, WEIGHTS).chances[seat]
    by_tension = WEIGHTS._replace(turns=(0, 1))
    assert (turns_to_come(tense, by_tension), turns_to_come(state, by_tension)) == (0.5, 9)
    assert prospects_of(state, FRANCE).room > 0


def test_analyse_tells_of_kept_saves_and_numbers_the_turns(finished, tmp_path, capsys):
    write_save(finished, tmp_path / "over.hotw")
    saves = [tmp_path / "over.hotw", *sorted(KEPT.glob("release-1.0/pax/*.hotw"))]
    assert main(["analyse", "--json", *map(str, saves)]) == 0
    told = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(told) == len(saves) > 1
    assert [turn["epoch"] for turn in told[0]["turns"]] == list(range(1, finished.state.turn + 1))
    assert told[0]["winners"] == finished.game.winners(finished.state)


def test_the_act_that_brought_the_great_war_is_told_and_is_a_turning_point():
    finished = played_out(new_match(DEFINITION, variant(great_war_tension=6), 4, 5), 5)
    state, story = finished.state, tell(finished.view(None))
    assert state.great_war is not None
    act = last_act(state, notes_in(finished.journal, Note), Voice.of(state, None)).words
    last = story.turning_points[-1]
    assert act and act in story.summary and act in last.headline and "took the blame" in last.headline
    assert last.turn == len(story.turns) - 1


def ended_by(*losses):
    """Each loss adds a point of tension, blamed on France, and the last brings the Great War."""
    state = new_match(DEFINITION, standard_rules(), 4, 1).state.copy()
    state.tension, state.great_war, told = 100, FRANCE, []
    for total, (power, area, reason) in enumerate(losses, 101 - len(losses)):
        told.append(notes.MarkerLost(power, area, "influence", "", reason))
        told.append(notes.TensionRose(1, total, "downgrade", FRANCE, area))
    return ending(state, told, Voice.of(state, None))


def test_markers_forced_down_in_one_area_are_one_act():
    losses = [(GERMANY, "kongo"), (GERMANY, "tanganyika"), (BRITAIN, "tanganyika")]
    assert (
        "France forced down 2 rival markers in Tanganyika, which took tension from 98 to 100. France took"
    ) in ended_by(*((*each, "displaced") for each in losses))


@pytest.mark.parametrize(
    ("power", "reason", "words"),
    [
        (FRANCE, "withdrawn", "France withdrew from Panama, which"),
        (GERMANY, "withdrawn", "Germany withdrew from Panama in favour of France, which"),
        (GERMANY, "ceded", "Germany lost Panama to France, which"),
    ],
)
def test_the_last_act_says_whose_marker_went_and_how(power, reason, words):
    assert words in ended_by((power, "panama", reason))
