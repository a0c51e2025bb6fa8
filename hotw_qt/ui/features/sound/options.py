"""What the player can choose about sound."""

from hotw_qt.ui.features.sound.recordings import THEMES
from hotw_qt.ui.settings import Setting

FOLLOW, IN_ORDER, SHUFFLED = "follow", "in-order", "shuffled"
_PAGE = "Sound"

EFFECTS = Setting("sound.effects", True, "Sound effects", "Building, battles, cards and turns.", _PAGE)
EFFECTS_VOLUME = Setting("sound.effects_volume", 80, "Volume of effects", page=_PAGE, limits=(0, 100))
MUSIC = Setting("sound.music", True, "Music", "Plays during a game.", _PAGE)
MUSIC_VOLUME = Setting("sound.music_volume", 65, "Volume of music", page=_PAGE, limits=(0, 100))
ORDER = Setting(
    "sound.order",
    FOLLOW,
    "Order of themes",
    page=_PAGE,
    choices={FOLLOW: "Follow the epoch", IN_ORDER: "In order", SHUFFLED: "Shuffled"},
)
REPEAT = Setting("sound.repeat", True, "Repeat", "Otherwise each theme is played once.", _PAGE)
CHOSEN = Setting(
    "sound.themes",
    [theme.number for theme in THEMES],
    "Themes to play",
    page=_PAGE,
    choices={theme.number: theme.title for theme in THEMES},
)
