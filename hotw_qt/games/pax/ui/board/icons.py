"""The counters as icons, for docks, buttons and the legend."""

from functools import lru_cache
from typing import Literal

from PySide6.QtGui import QIcon

from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.ui.board.contents import Force, Status
from hotw_qt.games.pax.ui.board.counters import (
    ArmyCounter,
    FleetCounter,
    MerchantCounter,
    Sign,
    StatusCounter,
)
from hotw_qt.games.pax.ui.board.liveries import Livery, livery
from hotw_qt.ui.map.markers import marker_icon


def power_icon(rules: Rules, power: str) -> QIcon:
    return _flag(power, livery(rules.liveries, power))


@lru_cache(maxsize=64)
def _flag(power: str, owner: Livery) -> QIcon:
    return marker_icon(StatusCounter(Status(power, "possession"), owner))


def status_icon(rules: Rules, power: str, kind: str, *, pending: bool = False, linked: bool = True) -> QIcon:
    status = Status(power, pending=kind, linked=linked) if pending else Status(power, kind, linked=linked)
    return marker_icon(StatusCounter(status, livery(rules.liveries, power)))


def unit_icon(rules: Rules, power: str, kind: str, strength: int) -> QIcon:
    """`kind` is army or fleet."""
    counter = FleetCounter if kind == "fleet" else ArmyCounter
    return marker_icon(counter(Force(power, strength), livery(rules.liveries, power), initialled=False))


def merchant_icon(rules: Rules, power: str) -> QIcon:
    return marker_icon(MerchantCounter(livery(rules.liveries, power)))


def sign_icon(kind: Literal["unrest", "dispute", "canal"]) -> QIcon:
    return marker_icon(Sign(kind))
