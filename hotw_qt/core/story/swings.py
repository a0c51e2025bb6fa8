"""Where the chart of chances rose and fell. `standings` has the opening, and then one for each turn."""

from collections.abc import Sequence
from itertools import combinations

from hotw_qt.core.story.story import Standing

_DRIFT = 0.005  # what a turn must add to a run to belong to it


def largest_run(standings: Sequence[Standing], seat: int, is_rise: bool) -> range:
    """The turns over which the seat's chance rose most, or fell most."""
    heights = [standing.chances[seat] * (1 if is_rise else -1) for standing in standings]
    runs = (range(*ends) for ends in combinations(range(len(standings)), 2))
    return max(runs, key=lambda run: heights[run.stop] - heights[run.start] - _DRIFT * len(run))


def takeover(standings: Sequence[Standing], seat: int) -> int | None:
    """The turn after which the winner was always the favourite. None if they were so from the first."""
    behind = [at for at, each in enumerate(standings) if at and each.chances[seat] < max(each.chances)]
    return behind[-1] if behind else None
