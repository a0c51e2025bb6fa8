"""Moves and their notation."""

from typing import Final, NamedTuple

from hotw_qt.core.game import MalformedMoveError

KEEP: Final = "keep"
PASS: Final = "pass"
TAKE: Final = "take"
BID: Final = "bid"
PLAY: Final = "play"
PICK: Final = "pick"
DONE: Final = "done"
START: Final = "start"
ARMY: Final = "army"
FLEET: Final = "fleet"
FORT: Final = "fort"
FORTRESS: Final = "fortress"
ENGAGE: Final = "engage"
HOLD: Final = "hold"
END: Final = "end"

BUILDS: Final = (ARMY, FLEET, FORT, FORTRESS)
COIN: Final = "coin"  # granted like a unit; it pays for a fort, or for an army in place of one that fell

_TARGETS: Final = {
    KEEP: "",
    PASS: "a player",
    TAKE: "an empire",
    BID: "an empire and a number of points",
    PLAY: "an event",
    PICK: "a land, water, area, player, card or option",
    DONE: "",
    START: "",
    ARMY: "a land",
    FLEET: "a water",
    FORT: "a land",
    FORTRESS: "a land",
    ENGAGE: "a player",
    HOLD: "",
    END: "",
}


class Move(NamedTuple):
    verb: str
    target: str = ""  # an id

    def __str__(self) -> str:
        return f"{self.verb} {self.target}" if self.target else self.verb


KEEP_MOVE: Final = Move(KEEP)
DONE_MOVE: Final = Move(DONE)
START_MOVE: Final = Move(START)
HOLD_MOVE: Final = Move(HOLD)
END_MOVE: Final = Move(END)


def parse_move(text: str) -> Move:
    verb, _, target = " ".join(text.split()).partition(" ")
    verb = verb.lower()
    if verb not in _TARGETS:
        raise MalformedMoveError(f"“{text[:60]}” is not a move. A move begins with {', '.join(_TARGETS)}.")
    if bool(target) != bool(_TARGETS[verb]):
        raise MalformedMoveError(f"“{verb}” is followed by {_TARGETS[verb] or 'nothing'}.")
    return Move(verb, target)
