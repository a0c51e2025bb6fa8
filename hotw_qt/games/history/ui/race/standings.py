"""Where everybody stands in each area, and what the next standing would take."""

from typing import NamedTuple

from hotw_qt.games.history.engine import lasting, scoring
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.notes import Standing
from hotw_qt.games.history.engine.state import State


class Share(NamedTuple):
    lands: int
    standing: Standing


class Need(NamedTuple):
    lands: int  # the fewest that would do
    standing: Standing
    points: int  # more than now
    from_rivals: bool  # so few would do only if they were taken from whoever has the most


def shares(state: State, area: int) -> tuple[Share, ...]:
    lands = state.rules.board.area_lands[area]
    return tuple(
        Share((held & lands).bit_count(), scoring.standing(state.held, player, lands, state.rules))
        for player, held in enumerate(state.held)
    )


def leader(state: State, area: int) -> int | None:
    """Whoever alone has the most lands there."""
    counts = [share.lands for share in shares(state, area)]
    return counts.index(max(counts)) if max(counts) and counts.count(max(counts)) == 1 else None


def need(state: State, area: int, player: int) -> Need | None:
    """None if the player can stand no higher."""
    lands = state.rules.board.area_lands[area]
    taken, held = _take_until_higher(state, area, player, vacant_first=False)
    if len({scoring.standing(each, player, lands, state.rules) for each in (state.held, held)}) == 1:
        return None
    value = lasting.area_values(state)[area]
    before, after = (scoring.multiplier(each, player, lands, state.rules) for each in (state.held, held))
    from_rivals = _take_until_higher(state, area, player, vacant_first=True)[0] > taken
    return Need(
        taken, scoring.standing(held, player, lands, state.rules), value * (after - before), from_rivals
    )


def _take_until_higher(state: State, area: int, player: int, vacant_first: bool) -> tuple[int, list[int]]:
    """Takes lands one by one, from the strongest rival, and asks the rules each time."""
    lands, held = state.rules.board.area_lands[area], list(state.held)
    start, taken = scoring.standing(held, player, lands, state.rules), 0
    while scoring.standing(held, player, lands, state.rules) == start and lands & ~held[player]:
        theirs = max((each & lands for other, each in enumerate(held) if other != player), key=int.bit_count)
        vacant = lands & ~state.occupied & ~held[player]
        land = 1 << members(vacant if vacant and (vacant_first or not theirs) else theirs)[0]
        held = [each | land if other == player else each & ~land for other, each in enumerate(held)]
        taken += 1
    return taken, held
