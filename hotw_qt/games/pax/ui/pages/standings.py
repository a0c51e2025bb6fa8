"""The digest's lines on the lead and on the viewer's place, by the score as if the game ended now."""

from hotw_qt.core.wording import ordinal
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.ui.pages.headlines import Line


def _places(state: State) -> dict[str, int]:
    scores = {player: standing(state, player) for player in state.players}
    return {player: 1 + sum(each > own for each in scores.values()) for player, own in scores.items()}


def shifts(before: State, after: State, player: str) -> tuple[list[Line], list[Line]]:
    """Of the lead, and of the player's own place. The scores are left to the tiles, which keep up."""
    was, now = _places(before), _places(after)
    leader, old, new = min(now, key=now.__getitem__), was[player], now[player]
    lead, place = [], []
    if leader != player and was[leader] > 1:
        lead.append(Line(f"{after.rules.name(leader)} takes the lead."))
    if old != new:
        text = f"You {'rise' if new < old else 'fall'} from {ordinal(old)} to {ordinal(new)}."
        place.append(Line(text, "good" if new < old else "ink"))
    return lead, place


def ranking(state: State, player: str) -> tuple[str, int]:
    """The leader and the player's place: those lines are true while this stays the same."""
    places = _places(state)
    return min(places, key=places.__getitem__), places[player]
