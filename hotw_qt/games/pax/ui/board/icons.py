"""The counters as icons, for docks, buttons and the legend."""

from typing import Literal

from PySide6.QtGui import QIcon

from hotw_qt.games.pax.ui.board.contents import Force, Status
from hotw_qt.games.pax.ui.board.counters import (
    ArmyCounter,
    FleetCounter,
    MerchantCounter,
    Sign,
    StatusCounter,
)
from hotw_qt.ui.map.markers import marker_icon


def power_icon(power: str) -> QIcon:
    return status_icon(power, "possession")


def status_icon(power: str, kind: str, *, pending: bool = False, linked: bool = True) -> QIcon:
    status = Status(power, pending=kind, linked=linked) if pending else Status(power, kind, linked=linked)
    return marker_icon(StatusCounter(status))


def unit_icon(power: str, kind: str, strength: int) -> QIcon:
    """`kind` is army or fleet."""
    counter = FleetCounter if kind == "fleet" else ArmyCounter
    return marker_icon(counter(Force(power, strength), initialled=False))


def merchant_icon(power: str) -> QIcon:
    return marker_icon(MerchantCounter(power))


def sign_icon(kind: Literal["unrest", "dispute", "canal"]) -> QIcon:
    return marker_icon(Sign(kind))
