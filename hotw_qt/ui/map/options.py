"""Options that every game's map honours."""

from hotw_qt.ui.settings import Setting

ANIMATIONS = Setting("map.animations", True, "Animations", "Show moves and battles in motion.", page="Play")
AUTO_CENTRE = Setting(
    "map.auto_centre",
    True,
    "Follow the action",
    "Move the map to wherever something happens out of sight.",
    page="Play",
)
SMOOTH_SCROLLING = Setting(
    "map.smooth_scrolling", True, "Smooth scrolling", "Glide to a place instead of jumping.", page="Play"
)
