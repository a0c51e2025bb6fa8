import multiprocessing

import pytest

from hotw_qt.editor.playtest import figures
from hotw_qt.editor.playtest.games import Played
from hotw_qt.storage import rule_sets
from tests.editor.ui_driver import click, pick, retype, turn_to


def test_a_playtest_charts_the_variant_beside_the_standard_and_can_be_cancelled(edit, qtbot):
    editor = edit(rule_sets.open_rules(rule_sets.variant_files("history")[1]))
    page, others = turn_to(editor, "Playtest"), set(multiprocessing.active_children())
    pick(page.skill, "Random")
    retype(page.games, "5000")
    click(page.start_button)
    qtbot.waitUntil(lambda: page.progress.value() >= 12, timeout=120_000)
    click(page.stop_button)
    assert page.start_button.isEnabled() and set(multiprocessing.active_children()) <= others
    assert "has ended" in editor.faults.remark.text()

    sumeria = page.plot.rows[0]
    points = [
        turn.points for game in page.variant.games for turn in game.observed if turn.empire == "sumeria"
    ]
    assert sumeria.label == "Sumeria · I" and sumeria.variant.mean == pytest.approx(sum(points) / len(points))
    assert sumeria.standard is not None
    for tab in range(1, page.tabs.count()):
        page.tabs.setCurrentIndex(tab)
        assert page.plot.rows and page.plot.isVisible() and not page.plot.grab().isNull()
    assert sum(band.variant.mean for band in page.plot.rows) == pytest.approx(100)

    retype(turn_to(editor, "Constants").fields["army_cost"].widget, "2")
    assert "has changed since" in turn_to(editor, "Playtest").status.text()


def test_a_playtest_ends_and_says_so_when_one_of_its_processes_is_killed(edit, qtbot):
    editor = edit(rule_sets.open_rules(rule_sets.variant_files("history")[1]))
    page, others = turn_to(editor, "Playtest"), set(multiprocessing.active_children())
    pick(page.skill, "Good")
    click(page.start_button)
    (set(multiprocessing.active_children()) - others).pop().kill()
    qtbot.waitUntil(page.start_button.isEnabled, timeout=30_000)
    assert "was stopped" in page.status.text() and set(multiprocessing.active_children()) <= others


def test_an_error_bar_is_students_interval():
    estimate = figures.averaged("id", "label", [2, 4, 4, 4, 5, 5, 7, 9])
    assert (estimate.mean, estimate.margin) == pytest.approx((5, 1.7875), abs=0.005)


def test_a_difference_is_clear_only_beyond_luck_and_with_enough_games():
    def compared(shift, games):
        values = [number % 5 for number in range(games)]
        shifted = [value + shift for value in values]
        return figures.Comparison("", figures.averaged("", "", shifted), figures.averaged("", "", values))

    assert compared(3, 40).is_clear
    assert not compared(0.5, 40).is_clear and not compared(99, 3).is_clear


def test_finishing_places_are_averaged_over_the_games():
    games = [Played({"a": 10, "b": 4}), Played({"a": 6, "b": 20})]
    means = {each.label: each.mean for each in figures.by_finishing_place(None, games)}
    assert means == {"Winner": 15, "Place 2": 5, "Winner’s lead": 10, "First to last": 10}
