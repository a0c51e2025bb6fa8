import pickle
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.journal import Entry, changes_between
from hotw_qt.core.past import DamagedJournalError, view_at
from hotw_qt.core.processes import cancellation, progress
from hotw_qt.core.story.story import Standing
from hotw_qt.core.story.swings import largest_run, takeover
from hotw_qt.games.history.ai.forecasting.forecaster import outcome_of
from hotw_qt.games.history.engine import scoring
from hotw_qt.games.history.engine.state import DRAFT
from hotw_qt.games.history.story import mistakes
from hotw_qt.games.history.story.telling import tell
from hotw_qt.games.history.story.voice import Voice
from hotw_qt.storage import rule_sets
from tests.games.history.ai.positions import odd_variant, recorded, sample_game, states_of
from tests.games.history.ways import rules_with
from tests.reading import open_match

TESTS = Path(__file__).parents[3]


@cache
def sample_story():
    """For the random player."""
    return tell(sample_game().view(0), 0)


def check_sums(story, view):
    assert [sheet.total for sheet in story.details.sheets] == view.state.banked
    for standing in (story.opening, *(turn.standing for turn in story.turns)):
        assert sum(standing.chances[team[0]] for team in view.teams) == pytest.approx(1)
    assert len(story.reviews) == len(view.setup.seats) * story.is_over
    for review in story.reviews:
        assert sum(part.points for part in review.parts) == review.margin
        for part, like in zip(review.parts, story.reviews[0].parts, strict=True):
            assert sum(share.points for share in part.shares) == part.points
            assert [share.period for share in part.shares] == [share.period for share in like.shares]


def points_of(review):
    return {part.id: part.points for part in review.parts}


def test_a_story_has_every_turn_adds_up_and_can_be_sent():
    story, view = sample_story(), sample_game().view(0)
    check_sums(story, view)
    assert [turn.period.number for turn in story.turns] == [epoch for epoch in range(1, 8) for _ in range(4)]
    assert story.latest.chances == tuple(float(seat in story.winners) for seat in range(4))
    assert pickle.loads(pickle.dumps(story)) == story


def test_a_finished_games_chances_are_those_that_an_onlooker_had_then():
    match = sample_game()
    for turn in sample_story().turns[:-1:4]:
        seen = match.game.redacted(states_of(match)[turn.after], None)
        assert turn.standing.chances == outcome_of(seen).chances


def test_the_areas_and_empires_agree_with_the_board():
    story, view = sample_story(), sample_game().view(0)
    for number in (5, 14, 26):
        state = view_at(view, story.turns[number].after).state
        for seat in range(4):
            empires = [each for each in story.details.empires if each.seat == seat]
            lands = state.held[seat].bit_count()
            assert sum(area.holds[number].lands[seat] for area in story.details.areas) == lands
            assert sum(empire.lands[number] for empire in empires) == lands
            pirates = sum(fleets[0] == (-1, seat) for fleets in state.fleets if fleets)
            points = sum(empire.points[number] for empire in empires)
            assert points == pytest.approx(scoring.holdings(state, seat), abs=pirates + 1e-9)


def test_turning_points_are_swings_of_the_chart_that_agree_with_their_cause():
    story, view = sample_story(), sample_game().view(0)
    standings = [story.opening, *(turn.standing for turn in story.turns)]
    assert 1 <= len(story.turning_points) <= 6
    for point in story.turning_points:
        chances = [standings[at].chances[point.seat] for at in (point.first_turn, point.turn + 1)]
        assert chances == [point.chance_before, point.chance_after]
        whose = "Your" if point.seat == 0 else f"{view.setup.seats[point.seat].name}’s"
        assert point.figures.startswith(f"{whose} chance ")
        assert ("−" if point.swing > 0 else "+") not in point.figures
        assert view.setup.seats[0].name not in point.headline
        if point.cause == "draft":
            assert point.deed[1] == point.deed[0] + 1 and view_at(view, point.deed[0]).state.phase == DRAFT
        if point.cause == "conquest" and point.swing < 0:
            lands = view.state.rules.board.lands.mask(point.places)
            before, after = (view_at(view, at).state.held[point.seat] for at in (point.before, point.after))
            assert lands and before & lands == lands and not after & lands


def test_turning_points_have_the_readers_fall_and_the_winners_takeover():
    story = sample_story()
    standings, [winner] = [story.opening, *(turn.standing for turn in story.turns)], story.winners
    assert any(point.seat == 0 and point.swing < -0.15 for point in story.turning_points)
    [decisive] = [point for point in story.turning_points if "stayed the favourite" in point.headline]
    assert decisive.turn == takeover(standings, winner)


def test_a_run_spans_a_slow_fall_but_not_the_calm_around_it():
    standings = [Standing((chance,), (0,)) for chance in (0.2, 0.2, 0.15, 0.16, 0.08, 0.01, 0.01)]
    assert largest_run(standings, 0, is_rise=False) == range(1, 5)


def test_only_the_reader_is_called_you(no_search):
    story = tell(sample_game().view(0), None)
    words = [story.summary, *(point.text for point in story.turning_points)]
    assert not re.search(r"\byour?\b", " ".join(words + [each.summary for each in story.reviews]), re.I)
    assert [each.summary.startswith("You ") for each in sample_story().reviews] == [True, False, False, False]


def test_an_empire_has_an_article_if_it_needs_one():
    rules = sample_game().game.rules
    said = {Voice(rules, (), None).empire(empire) for empire in range(len(rules.empires))}
    assert {"the Mongols", "the Han Dynasty", "Britain", "the United States", "Persia"} <= said


def test_a_careless_player_is_blamed_for_their_decisions_and_shown_the_worst():
    match, (careless, *others) = sample_game(), sample_story().reviews
    parts = points_of(careless)
    assert list(parts) == ["draft", "dice", "decisions", "rivals"]
    assert parts["decisions"] == min(parts.values()) < min(points_of(o)["decisions"] for o in others) - 30
    weakest = careless.weakest_turns
    assert len(weakest) == 3 and all(match.journal[each.turn[1]].seat == 0 for each in weakest)
    costs = [mistake.cost for mistake in careless.mistakes]
    assert costs == sorted(costs, reverse=True) and costs[0] > 5
    for review in (careless, *others):
        for mistake in review.mistakes:
            assert match.journal[mistake.entry].seat == review.seat
            assert mistake.cost >= 3 and mistake.better != mistake.made


def test_secrets_change_nothing_in_a_game_that_goes_on():
    match = sample_game()
    whole = view_at(match.view(1), len(match.journal) // 2)
    seen = view_at(replace(whole, journal=[entry.seen_by(1) for entry in whole.journal]), len(whole.journal))
    other = match.game.imagine(seen.state, SeededChance(1))
    swap = Entry(None, None, changes=changes_between(*map(match.game.position, (whole.state, other))))
    assert other.hands != whole.state.hands
    story = tell(seen, 1)
    assert story == tell(whole, 1) == tell(replace(whole, state=other, journal=[*whole.journal, swap]), 1)
    assert not story.reviews and not story.winners
    assert story.turns == sample_story().turns[: len(story.turns)] != ()
    check_sums(story, seen)


@pytest.mark.parametrize("moves_left", [0, 45])
def test_a_record_that_begins_late_is_reviewed_from_there(moves_left):
    view = sample_game().view(None)
    first = len(view.journal) - 1 - moves_left
    layout = changes_between({}, view.game.position(view_at(view, first).state))
    late = replace(view, journal=[Entry(None, None, changes=layout), *view.journal[first + 1 :]])
    story = tell(late)
    check_sums(story, late)
    assert points_of(story.reviews[0])["start"] < -20
    assert story.details.sheets[0].others[0].kind == "earlier"


@pytest.mark.parametrize(
    ("players", "options", "settings", "part"),
    [
        (4, (), {"team_size": 2, "draft": "auction"}, "mates"),
        (2, ("auto-select",), {}, "draft"),
    ],
)
def test_other_ways_to_play_add_up(players, options, settings, part, no_search):
    view = recorded(["random"] * players, 3, rules_with(**settings), options).view(None)
    story = tell(view)
    check_sums(story, view)
    assert points_of(story.reviews[0])[part]
    for team in view.teams:
        assert {story.reviews[seat].score for seat in team} == {sum(story.scores[seat] for seat in team)}


def test_the_2001_editions_secret_bonuses_are_a_part_of_their_own(no_search):
    rules = rule_sets.open_rules(TESTS.parent / "resources/history/variants/edition-2001.hotwrules")
    view = recorded(["random"] * 3, 1, rules).view(None)
    story = tell(view)
    check_sums(story, view)
    drawn = [sum(bonuses) for bonuses in view.state.pre_eminence]
    parts = [points_of(review)["bonuses"] for review in story.reviews]
    assert parts == pytest.approx([points - sum(drawn) / 3 for points in drawn], abs=1.2)


@pytest.mark.parametrize("seed", [20, 21])
def test_an_odd_variant_has_a_story(seed, monkeypatch):
    monkeypatch.setattr(mistakes, "_SEARCHES", 4)
    view = recorded(("random", "fair"), seed, odd_variant(seed), ["fortresses"]).view(None)
    check_sums(tell(view), view)


def test_release_1_0s_saves_have_stories():
    for path in sorted((TESTS / "formats/release-1.0/cards").iterdir())[::8]:
        view = open_match(path).view(None)
        check_sums(tell(view), view)


def test_it_reports_its_progress_and_can_be_cancelled(monkeypatch):
    class Impatient(list):
        def is_set(self):
            return len(self) == 3

    shares = Impatient()
    monkeypatch.setattr(progress, "_listener", shares.append)
    monkeypatch.setattr(cancellation, "_flag", shares)
    with pytest.raises(cancellation.ThinkingCancelledError):
        tell(sample_game().view(None))
    assert 0 < shares[0] < shares[1] < shares[2] < 1


def test_a_past_that_makes_no_sense_is_refused():
    view = sample_game().view(None)
    with pytest.raises(DamagedJournalError):
        tell(replace(view, journal=view.journal[1:]))
