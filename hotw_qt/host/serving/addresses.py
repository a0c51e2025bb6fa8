"""This computer's own addresses. They are read from its adapters: nobody outside is asked."""

import socket
from ipaddress import ip_address, ip_network
from typing import Literal, NamedTuple

import psutil

from hotw_qt.core.protocol.reach import LOOPBACK

Scope = Literal["home", "internet", "vpn", "computer"]  # from where an address can be reached

_LIKELIEST_FIRST: tuple[Scope, ...] = ("home", "internet", "vpn", "computer")
_SHARED = ip_network("100.64.0.0/10")  # Tailscale's, and others'
_TUNNELS = ("tun", "utun", "tap", "wg", "zt", "zerotier", "tailscale", "hamachi", "wireguard", "radmin")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox")


class OwnAddress(NamedTuple):
    address: str
    adapter: str
    scope: Scope


def own_addresses() -> list[OwnAddress]:
    """The likeliest first, and the loopback address last."""
    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        OwnAddress(each.address, name, "vpn" if name.lower().startswith(_TUNNELS) else scope_of(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET and not ip_address(each.address).is_link_local
    ]
    outer = [each for each in found if each.scope != "computer"]
    outer.sort(
        key=lambda each: (each.adapter.lower().startswith(_VIRTUAL), _LIKELIEST_FIRST.index(each.scope))
    )
    return [*outer, OwnAddress(LOOPBACK, "", "computer")]


def scope_of(host: str) -> Scope:
    """ "home" is behind a router."""
    try:
        address = ip_address(host)
    except ValueError:
        is_near = "." not in host or host.endswith((".local", ".lan", ".home.arpa"))
        return "computer" if host == "localhost" else "home" if is_near else "internet"
    if address.is_loopback:
        return "computer"
    return "vpn" if address in _SHARED else "internet" if address.is_global else "home"
