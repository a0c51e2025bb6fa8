"""The options that belong to Pax Britannica."""

from hotw_qt.ui.settings import Setting

_PAGE = "Pax Britannica"

INTRODUCTION = Setting(
    "pax.introduction", True, "Introduction", "Say what the aim is as a new game opens.", page=_PAGE
)
GAZETTE = Setting(
    "pax.gazette", True, "News of each turn", "Show the events and your income as a turn opens.", page=_PAGE
)
DIGEST = Setting(
    "pax.digest", True, "Since your last move", "Sum up what you missed, when it touches you.", page=_PAGE
)
BATTLE_REPORTS = Setting(
    "pax.battle_reports", True, "Battle reports", "Show the odds and the die of each battle.", page=_PAGE
)
ALWAYS_NEGOTIATE = Setting(
    "pax.always_negotiate",
    True,
    "Ask me for offers every turn",
    "When this is off, you are asked only while you hold or face a casus belli. Offers to you still arrive.",
    page=_PAGE,
)
