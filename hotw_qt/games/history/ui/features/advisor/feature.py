"""The Advisor menu and dock, and the review on the closing screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.games.history.ui.features.advisor.controller import DOCK, counsel_of
from hotw_qt.games.history.ui.features.advisor.dock import AdvisorDock
from hotw_qt.games.history.ui.features.advisor.options import COMMENTS
from hotw_qt.games.history.ui.features.advisor.review_sheet import ClosingReview
from hotw_qt.games.history.ui.features.advisor.reviewer import reviewer_of
from hotw_qt.ui.window.feature import Command, Dock, Feature

if TYPE_CHECKING:
    from hotw_qt.ui.window.main_window import MainWindow
    from hotw_qt.ui.window.session import Session

_MOVE, _PLAY_OUT, _PLAN, _FLAGS = "advisor-move", "advisor-play-out", "advisor-plan", "advisor-flags"


def _can_act(window: MainWindow) -> bool:
    return window.session is not None and window.session.can_act


def _can_play_out(window: MainWindow) -> bool:
    counsel = counsel_of(window)
    return counsel.is_own_turn or counsel.deputy.is_playing


def _is_over(window: MainWindow) -> bool:
    return window.session is not None and window.session.present.to_act is None


def _is_on(window: MainWindow) -> bool:
    return not _is_over(window)


def _take_seat(window: MainWindow, _session: Session) -> None:
    assert window.docking is not None
    counsel, dock = counsel_of(window), window.docking.docks[DOCK]
    move, play_out, plan, flags = map(window.action, (_MOVE, _PLAY_OUT, _PLAN, _FLAGS))

    def tick() -> None:
        play_out.setChecked(counsel.deputy.is_playing)
        plan.setChecked(counsel.shows_plan)
        flags.setChecked(counsel.shows_flags)

    for action in (move, play_out, plan, flags):
        action.setCheckable(action is not move)
        action.setAutoRepeat(False)  # a key held down must not play on into the next epoch
    counsel.changed.connect(tick)
    dock.visibilityChanged.connect(counsel.set_in_sight)
    counsel.set_in_sight(dock.in_sight)


FEATURE = Feature(
    commands=(
        Command(
            _MOVE,
            "&Make the advisor’s move",
            "Advisor",
            lambda window: counsel_of(window).make_move(),
            shortcut="A",
            help="It plays the event, starts the empire or builds the unit.",
            order=100,
            enabled=_can_act,
        ),
        Command(
            _PLAY_OUT,
            "Play &out the turn",
            "Advisor",
            lambda window: counsel_of(window).toggle_playing(),
            shortcut="Shift+A",
            order=110,
            enabled=_can_play_out,
        ),
        Command(
            "advisor-place",
            "&Go to the recommended place",
            "Advisor",
            lambda window: counsel_of(window).go_to_place(),
            shortcut="G",
            order=200,
            enabled=_can_act,
        ),
        Command(
            "advisor-event",
            "&Describe the recommended event",
            "Advisor",
            lambda window: counsel_of(window).describe_event(),
            shortcut="D",
            order=210,
            enabled=lambda window: counsel_of(window).is_own_turn,
        ),
        Command(
            _PLAN,
            "Draw the &plan for the turn",
            "Advisor",
            lambda window: counsel_of(window).toggle_plan(),
            shortcut="T",
            order=300,
            enabled=_is_on,
        ),
        Command(
            _FLAGS,
            "&Flag every legal place",
            "Advisor",
            lambda window: counsel_of(window).toggle_flags(),
            shortcut="F",
            order=310,
            enabled=_is_on,
        ),
        Command("advisor-comments", "&Comment on my battles", "Advisor", toggles=COMMENTS, order=320),
        Command(
            "advisor-review",
            "&Review the finished game",
            "Advisor",
            lambda window: window.show_dock(DOCK),
            order=400,
            enabled=_is_over,
        ),
    ),
    docks=(
        Dock(
            DOCK,
            "Advisor",
            lambda window: AdvisorDock(counsel_of(window), reviewer_of(window)),
            visible=True,
            tab_with="main",
            shortcut="Ctrl+A",
            menu="Advisor",
            order=0,
        ),
    ),
    settings=(COMMENTS,),
    on_session=_take_seat,
    closing_footer=lambda window: ClosingReview(reviewer_of(window)),
)
