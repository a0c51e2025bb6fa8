import math
import multiprocessing
import random

import pytest

from hotw_qt.editor.changes.rows import put
from hotw_qt.editor.playtest import figures
from hotw_qt.editor.playtest.games import Played
from hotw_qt.storage import rule_sets
from hotw_qt.storage.folders import RESOURCES
from tests.editor.ui_driver import click, pick, retype, row, turn_to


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
    assert sumeria.baseline is not None
    page._sheet.verticalScrollBar().setValue(300)
    assert (
        page.plot.viewport().visibleRegion().contains(page.plot.heading.toRect())
        and page.plot.heading.top() == 300
    )
    for tab in range(1, page.tabs.count() - 1):
        page.tabs.setCurrentIndex(tab)
        assert page.plot.rows and page.plot.isVisible() and not page.plot.grab().isNull()
    assert sum(band.variant.mean for band in page.plot.rows) == pytest.approx(100)

    retype(turn_to(editor, "Constants").fields["army_cost"].widget, "2")
    assert "has changed since" in turn_to(editor, "Playtest").status.text()


def played(page, qtbot):
    click(page.start_button)
    qtbot.waitUntil(page.start_button.isEnabled, timeout=120_000)


def test_a_suggested_strength_is_applied_and_compared_with_the_last_run(edit, qtbot):
    short = rule_sets.open_rules(rule_sets.variant_files("history")[2])
    editor = edit(put(short, "empires", {"id": "sumeria"}, strength=30))
    while len(editor.document.rows("epochs")) > 1:
        last = len(editor.document.rows("epochs")) - 1
        editor.document.edit(
            "", lambda rules, last=last: editor.document.operations.delete(rules, "epochs", last)
        )
    page = turn_to(editor, "Playtest")
    pick(page.against, "The last run")
    retype(page.games, "30")
    played(page, qtbot)
    assert "no earlier run" in page.status.text()
    page.tabs.setCurrentIndex(page.tabs.count() - 1)
    (verdict,) = page.verdicts.verdicts
    assert verdict.headline == "Sumeria is strong for Epoch I" and verdict.remedy.value < 20
    page.everything.setChecked(True)
    concerns = [each.concern for each in page.verdicts.verdicts]
    assert concerns == sorted(concerns, reverse=True) and len(set(concerns)) > 1
    page.everything.setChecked(False)
    click(page.verdicts.rows[0].button)
    assert row(editor, "empires", id="sumeria")["strength"] == verdict.remedy.value
    assert not page.verdicts.rows[0].button.isEnabled()

    played(page, qtbot)
    page.tabs.setCurrentIndex(0)
    assert page.run.total == 30 and "from the last run: Sumeria · I −" in page.findings.text()
    editor.document.undo()
    assert row(editor, "empires", id="sumeria")["strength"] == 30


def test_another_map_is_compared_with_nothing_until_the_user_chooses(edit, qtbot):
    editor = edit(rule_sets.open_rules(RESOURCES / "history" / "variants" / "mediterranean.hotwrules"))
    page = turn_to(editor, "Playtest")
    assert page.against.currentText() == "No comparison"
    pick(page.skill, "Random")
    retype(page.games, "2")
    played(page, qtbot)
    assert page.run.total == 2 and page.plot.rows and "change" not in page.plot.accessibleDescription()
    pick(page.against, "Standard")
    turn_to(editor, "Overview")
    assert turn_to(editor, "Playtest").against.currentText() == "Standard"


def test_the_number_of_players_comes_back_after_an_undo(editor):
    page, document = turn_to(editor, "Playtest"), editor.document
    document.edit("change", lambda rules: document.operations.set_constant(rules, "max_players", 4))
    document.check()
    assert page.players.value() == 4
    document.undo()
    document.check()
    assert page.players.value() == 6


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
        shifted = [value + shift for value in sorted(values)]
        return figures.Comparison("", figures.averaged("", "", shifted), figures.averaged("", "", values))

    assert compared(3, 40).is_clear
    assert not compared(0.5, 40).is_clear and not compared(99, 3).is_clear


def test_the_interval_of_a_change_holds_the_truth_when_games_share_their_luck():
    rng, held, margins = random.Random(1), 0, []
    for _ in range(400):
        luck = [rng.gauss(0, 5) for _ in range(30)]
        sides = (
            {game: shift + each + rng.gauss(0, 2) for game, each in enumerate(luck) if rng.random() < 0.85}
            for shift in (3, 0)
        )
        both = figures.Comparison("", *(figures.averaged("", "", side) for side in sides))
        held += abs(both.change - 3) <= both.margin
        margins.append(both.margin / math.hypot(both.variant.margin, both.baseline.margin))
    assert 0.93 < held / 400 < 0.99 and sum(margins) / 400 < 0.6


def test_finishing_places_are_averaged_over_the_games():
    games = [Played({"a": 10, "b": 4}), Played({"a": 6, "b": 20})]
    means = {each.label: each.mean for each in figures.by_finishing_place(None, games)}
    assert means == {"Winner": 15, "Place 2": 5, "Winner’s lead": 10, "First to last": 10}
