"""Gathers lands into compact groups of about one size."""

import math
from collections.abc import Iterable, Mapping

Spot = tuple[float, float]


def groups_of(spots: Mapping[str, Spot], borders: Iterable[tuple[str, str]], count: int) -> list[list[str]]:
    """The smallest group joins a neighbour that is near and small, until `count` are left."""
    groups = {land: [land] for land in spots}
    centres = dict(spots)
    beside: dict[str, set[str]] = {land: set() for land in spots}
    for a, b in borders:
        if a in spots and b in spots and a != b:
            beside[a].add(b)
            beside[b].add(a)
    while len(groups) > max(count, 1):
        small = min(groups, key=lambda each: len(groups[each]))
        members, centre, neighbours = groups.pop(small), centres.pop(small), beside.pop(small)
        host = min(
            sorted(neighbours) or groups,
            key=lambda each: math.dist(centre, centres[each]) * len(groups[each]),
        )
        share, (x, y) = len(members) / (len(members) + len(groups[host])), centres[host]
        centres[host] = (x + share * (centre[0] - x), y + share * (centre[1] - y))
        groups[host] += members
        for other in neighbours:
            beside[other].discard(small)
            if other != host:
                beside[other].add(host)
                beside[host].add(other)
    return list(groups.values())
