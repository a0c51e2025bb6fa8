"""Each power's colour."""

import zlib

_COLOURS = {
    "great-britain": "#cc2a45",
    "france": "#2a44b8",
    "germany": "#364155",
    "austria-hungary": "#f2c21a",
    "united-states": "#2fa8f0",
    "japan": "#f5841f",
    "russia": "#8450ad",
    "italy": "#1d8a3c",
    "belgium": "#7d4f22",
    "netherlands": "#f7ab8e",
    "portugal": "#0f7577",
    "spain": "#aec23f",
}
_SPARE_COLOURS = ("#e377c2", "#9aa7b8", "#5b2333", "#86e0b0", "#b8860b", "#1b2f66")


def power_colour(power: str) -> str:
    """A power that a variant adds gets a spare one."""
    return _COLOURS.get(power) or _SPARE_COLOURS[zlib.crc32(power.encode()) % len(_SPARE_COLOURS)]
