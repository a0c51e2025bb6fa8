"""The options that belong to History of the World."""

from hotw_qt.core.game import Option
from hotw_qt.ui.settings import Setting

EMPIRE_SCREENS_OPTION = Option(
    "empire-screens", "Empire screens", "Introduce each empire as its turn begins."
)

_PAGE = "History of the World"

COMBAT_SUMMARY = Setting(
    "history.combat_summary",
    True,
    "Combat summary",
    "Show the dice of each battle in the news line.",
    page=_PAGE,
)
SCORE_BREAKDOWN = Setting(
    "history.score_breakdown",
    True,
    "Score breakdown",
    "Show where the points came from after each of your turns.",
    page=_PAGE,
)
EMPIRE_SCREENS = Setting(
    "history.empire_screens",
    True,
    "Empire screens",
    "Introduce each empire as its turn begins, in games that were set up with empire screens.",
    page=_PAGE,
)
AUTO_RETREAT = Setting(
    "history.auto_retreat",
    False,
    "Auto-retreat",
    "Let the computer pick where your armies retreat, in any game.",
    page=_PAGE,
)
