"""Each power's colour and initials, as its rule set gives them."""

import re
import zlib

from rules_db.rows import Tables

_SPARE_COLOURS = ("#e377c2", "#9aa7b8", "#5b2333", "#86e0b0", "#b8860b", "#1b2f66")
_COLOUR = re.compile(r"#[0-9A-Fa-f]{6}")
MOST_INITIALS = 3


class Liveries:
    """A power without a row, or with one that the editor has yet to put right, gets a spare."""

    def __init__(self, tables: Tables) -> None:
        self._rows = {row["power_id"]: row for row in tables["liveries"]}

    def colour(self, power: str) -> str:
        chosen = str(self._rows.get(power, {}).get("colour"))
        spare = _SPARE_COLOURS[zlib.crc32(power.encode()) % len(_SPARE_COLOURS)]
        return chosen if _COLOUR.fullmatch(chosen) else spare

    def initials(self, power: str) -> str:
        return str(self._rows.get(power, {}).get("initials") or power[:2].capitalize())[:MOST_INITIALS]
