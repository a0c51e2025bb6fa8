"""What the editor and the manual say of each kind of part."""

from itertools import groupby

from hotw_qt.games.history.engine.parts.base import Part
from hotw_qt.games.history.engine.parts.catalogue import PARTS


def families() -> dict[str, list[type[Part]]]:
    return {family: list(kinds) for family, kinds in groupby(PARTS.values(), lambda kind: kind.family)}


def help_of(kind: type[Part]) -> str:
    return " ".join((kind.__doc__ or "").split())
