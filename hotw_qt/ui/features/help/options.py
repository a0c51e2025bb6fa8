"""What Help remembers."""

from hotw_qt.ui.settings import Setting

WELCOME_TIPS = Setting(
    "help.welcome_tips", True, "Welcome tips", "Show a tip on the title page at each launch."
)
NEXT_TIP = Setting("help.next_tip", 0)
