"""A result's facts in words."""

from datetime import date

from hotw_qt.core.collection import Collectible
from hotw_qt.core.wording import signed
from hotw_qt.storage.player_record.results import BOT, PERSON

UNKNOWN = "–"


def day(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def opponent_kind(kind: str) -> str:
    return {PERSON: "people", BOT: "bots"}.get(kind, kind)


def turn_points(item: Collectible, points: int) -> str:
    return signed(points) if item.is_gain else str(points)
