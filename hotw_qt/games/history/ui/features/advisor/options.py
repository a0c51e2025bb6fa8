"""What the advisor draws and says without being asked."""

from hotw_qt.ui.settings import Setting

COMMENTS = Setting(
    "history.advisor_comments",
    False,
    "Advisor’s comments in the news line",
    "A line on each battle that you fight. The Advisor dock always has the latest.",
    page="History of the World",
)
