"""Whom a part means."""

from typing import Final

from hotw_qt.games.history.engine import scoring
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.state import Chosen, State

PLAYERS: Final = {
    "me": "Me",
    "picked": "The player picked before",
    "leader": "The leader",
    "rivals": "Every rival",
    "everyone": "Every player",
}
_SUBJECTS: Final = {
    "me": "you",
    "picked": "that player",
    "leader": "the leader",
    "rivals": "every rival",
    "everyone": "every player",
}


def leaders(state: State) -> list[int]:
    """Whoever shows the highest score."""
    scores = [scoring.shown_score(state, player) for player in range(len(state.players))]
    best = max(scores)
    return [player for player, score in enumerate(scores) if score == best]


def players_meant(who: str, state: State, me: int, chosen: Chosen) -> list[int]:
    if who == "me":
        return [me]
    if who == "picked":
        return [] if chosen.player == NONE else [chosen.player]
    if who == "leader":
        return leaders(state)
    return state.rivals(me) if who == "rivals" else list(range(len(state.players)))


def subject(who: str) -> str:
    return _SUBJECTS[who]


def they(who: str, verb: str) -> str:
    """As in "You gain" and "The leader gains"."""
    return f"{subject(who).capitalize()} {verb}{'s' * (who != 'me')}"
