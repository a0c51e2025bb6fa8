from collections import Counter
from dataclasses import replace

import pytest

from hotw_qt.core.journal import Slot, notes_in, position_after
from hotw_qt.core.past import view_at
from hotw_qt.games.history.engine.notes import Fought, Scored
from hotw_qt.games.history.ui.reports.charts import CHARTS
from hotw_qt.host.branching import branch_at
from hotw_qt.storage import rule_sets
from hotw_qt.ui.charts.chart import LEAD, ChartMaker
from tests.ui.charts.recorded_games import begun, finished, play_until, under_way

SEATS = (0, 1, 2)
WORKS = {
    "cities": "city",
    "capitals": "capital",
    "forts": "fort",
    "fortresses": "fortress",
    "monuments": "monument",
}


def pieces_in(position):
    """Counted from the journal's plain values, without the engine."""
    counts = Counter()
    for slot, value in position.items():
        if slot.kind == "land" and "empire" in value:
            owner = position[Slot("empire", value["empire"])]["player"]
            counts["army", owner] += value["armies"]
            counts.update((work, owner) for work in value["works"])
        elif slot.kind == "water":
            counts.update(("fleet", owner) for _, owner in value)
    return counts


def lines(view, chart_id, **options):
    return ChartMaker(CHARTS).history(view, chart_id, SEATS, **options).figure


def bars(view, chart_id, seats=SEATS):
    return ChartMaker(CHARTS).summary(view, chart_id, seats).figure


@pytest.mark.parametrize(("chart_id", "piece"), {"armies": "army", "fleets": "fleet", **WORKS}.items())
def test_pieces_are_those_of_the_positions_in_the_journal(chart_id, piece):
    view = finished().view(None)
    chart = lines(view, chart_id)
    counted = [pieces_in(position_after(view.journal[: mark.entry + 1])) for mark in chart.marks]
    assert [part.values for part in chart.parts] == [
        [each[piece, seat] for each in counted] for seat in SEATS
    ]
    assert any(value for part in chart.parts for value in part.values)
    assert list(bars(view, chart_id).parts[0].values) == [counted[-1][piece, seat] for seat in SEATS]


@pytest.mark.parametrize("options", [("fortresses",), ("auto-select",)])
def test_an_epoch_ends_on_what_was_banked_and_no_empire_counts_before_its_turn(options):
    view = finished(options=options).view(None)
    scores, strengths = (lines(view, chart_id, by_period=True) for chart_id in ("score", "strength"))
    empires = {empire.id: empire for empire in view.state.rules.empires}
    for seat in SEATS:
        own = [note for note in notes_in(view.journal, Scored) if note.player == seat]
        printed = [empires[note.empire].strength for note in own]
        assert scores.parts[seat].values == [0, *(note.total for note in own)]
        assert strengths.parts[seat].values == [sum(printed[:epoch]) for epoch in range(8)]


def test_within_an_epoch_the_score_is_the_one_that_was_shown():
    view = finished().view(None)
    chart = lines(view, "score")
    assert sum(mark.seat is not None for mark in chart.marks) == 21
    for point, mark in enumerate(chart.marks):
        position = position_after(view.journal[: mark.entry + 1])
        shown = [position[Slot("score", seat.id)] for seat in view.setup.seats]
        assert mark.ends_period or [part.values[point] for part in chart.parts] == shown


def test_the_lead_is_the_score_less_the_average_of_the_others():
    view = finished().view(None)
    red, blue, green = view.game.scores(view.state)
    assert lines(view, LEAD).parts[0].values[-1] == red - (blue + green) / 2


def test_the_sources_add_up_to_the_score_even_with_bonuses_or_after_a_branch():
    rule_set = rule_sets.standard("history")
    pool = [{"position": number, "points": 5} for number in range(1, 9)]
    match = play_until(begun(rule_set=replace(rule_set, tables=rule_set.tables | {"pre_eminence": pool})))
    for game, last_source in (
        (match, "Pre-eminence"),
        (play_until(branch_at(match, 200)), "Before the branch"),
    ):
        parts = bars(game.view(None), "sources").parts
        assert parts[-1].name == last_source
        assert [sum(part.values[seat] for part in parts) for seat in SEATS] == game.game.scores(game.state)


def test_lands_by_area_cover_every_land_held():
    view = finished().view(None)
    assert [sum(part.values) for part in bars(view, "areas").parts] == [
        held.bit_count() for held in view.state.held
    ]


def test_every_die_is_tallied_once_and_for_one_player():
    view = finished().view(None)
    rolled = Counter(die for entry in view.journal for die in entry.dice)
    tally = bars(view, "dice")
    assert tally.parts[0].values == [rolled[face] for face in range(1, 7)]
    assert tally.expected == [rolled.total() / 6] * 6
    assert sum(sum(bars(view, "dice", [seat]).parts[0].values) for seat in SEATS) == rolled.total()


def test_each_battle_is_one_win_and_one_expected_win():
    view = finished().view(None)
    battles, luck = notes_in(view.journal, Fought), bars(view, "luck")
    assert sum(luck.parts[0].values) == len(battles) == pytest.approx(sum(luck.expected))
    attacking = sum(each.odds for each in battles if each.player == 0)
    defending = sum(1 - each.odds for each in battles if each.defender == 0)
    assert luck.expected[0] == pytest.approx(attacking + defending)


def test_no_chart_depends_on_who_is_looking():
    match = under_way()

    def every_chart(seat):
        maker, view = ChartMaker(CHARTS), match.view(seat)
        histories = [maker.history(view, chart_id, SEATS, focus=0) for chart_id in maker.histories]
        return histories + [maker.summary(view, chart_id, SEATS) for chart_id in maker.summaries]

    assert every_chart(0) == every_chart(1) == every_chart(None)


def test_following_a_game_gives_the_chart_of_reading_it_afresh():
    view, follower = finished().view(None), ChartMaker(CHARTS)
    for entry in (0, 1, 40, 200, 120, 300):
        earlier = view_at(view, entry)
        assert follower.history(earlier, "score", SEATS).figure == lines(earlier, "score")
