"""The Advisor menu and dock."""

from hotw_qt.games.history.ui.features.advisor.controller import HistoryAdvisor
from hotw_qt.games.history.ui.features.advisor.dock import AdvisorDock
from hotw_qt.games.history.ui.features.advisor.options import COMMENTS
from hotw_qt.ui.features.advisor.controller import DOCK, advisor_commands
from hotw_qt.ui.features.story.feature import show_review
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command, Feature

_PLAN, _FLAGS = "advisor-plan", "advisor-flags"


def _is_on(game: GameContext) -> bool:
    return not game.session.is_over


def _take_seat(game: GameContext) -> None:
    advisor, plan, flags = game.part(HistoryAdvisor), game.app.action(_PLAN), game.app.action(_FLAGS)

    def tick() -> None:
        plan.setChecked(advisor.shows_plan)
        flags.setChecked(advisor.shows_flags)

    for action in (plan, flags):
        action.setCheckable(True)
        action.setAutoRepeat(False)
    advisor.changed.connect(tick)
    game.session.entries_added.connect(advisor.comment)  # after the plain news, whose place it takes
    advisor.follow_dock()


FEATURE = Feature(
    game_commands=(
        *advisor_commands(HistoryAdvisor, "Play &out the turn"),
        Command(
            "advisor-event",
            "&Describe the recommended event",
            "Advisor",
            lambda game: game.part(HistoryAdvisor).describe_event(),
            shortcut="D",
            order=210,
            enabled=lambda game: game.part(HistoryAdvisor).is_own_turn(),
        ),
        Command(
            _PLAN,
            "Draw the &plan for the turn",
            "Advisor",
            lambda game: game.part(HistoryAdvisor).toggle_plan(),
            shortcut="T",
            order=300,
            enabled=_is_on,
        ),
        Command(
            _FLAGS,
            "&Flag every legal place",
            "Advisor",
            lambda game: game.part(HistoryAdvisor).toggle_flags(),
            shortcut="F",
            order=310,
            enabled=_is_on,
        ),
        Command("advisor-comments", "&Comment on my battles", "Advisor", toggles=COMMENTS, order=320),
        Command(
            "advisor-review",
            "&Review the finished game",
            "Advisor",
            show_review,
            order=400,
            enabled=lambda game: game.session.is_over,
        ),
    ),
    docks={DOCK: lambda game: AdvisorDock(game.part(HistoryAdvisor), lambda: show_review(game))},
    settings=(COMMENTS,),
    on_session=_take_seat,
)
