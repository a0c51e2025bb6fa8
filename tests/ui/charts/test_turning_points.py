from hotw_qt.core.seats import Seat, Setup
from hotw_qt.ui.charts.declaration import Mark
from hotw_qt.ui.charts.turning_points import TurningPoint, turning_points

SETUP = Setup((Seat("red", "Ada"), Seat("blue", "Bo")))


def story(scores, seat=0, is_over=True):
    marks = [Mark(10 * point, "Epoch I", f"turn {point}", point % 2) for point in range(len(scores))]
    return turning_points(marks, scores, SETUP, seat, is_over)


def test_the_loser_is_told_the_best_turn_and_the_one_that_lost_the_game():
    assert story([(0, 0), (9, 0), (9, 14), (12, 14)]) == [
        TurningPoint(0, 10, "Epoch I, turn 1 (Bo)", "Ada gains 9 on the field, their best advance."),
        TurningPoint(
            10,
            20,
            "Epoch I, turn 2 (Ada)",
            "Ada falls back 14 against the field, their worst loss. Bo takes the lead for good. "
            "Ada loses the lead, never to regain it.",
        ),
    ]


def test_nothing_is_for_good_until_the_game_is_over():
    assert story([(0, 0), (0, 3)], seat=1, is_over=False)[0].what.endswith(
        "Bo takes the lead and still has it."
    )


def test_a_level_game_has_no_turning_point():
    assert story([(0, 0)]) == story([(0, 0), (4, 4)]) == []
