"""Reads the text form of moves and clauses. Whether they are legal is another matter."""

from hotw_qt.core.game import MalformedMoveError
from hotw_qt.games.pax.engine.moves import (
    DONE,
    NO,
    YES,
    BuildCanal,
    Buy,
    Cancel,
    Cede,
    Clause,
    Close,
    Codominion,
    Declare,
    Drop,
    Lose,
    Move,
    MoveMerchant,
    MoveUnits,
    Pay,
    Place,
    Propose,
    Sign,
    Support,
    Withdraw,
)

LONGEST_MOVE = 10_000
_LONGEST_NUMBER = 18  # any treasury that a variant can fill may be paid away
_QUOTED = 60


def parse_move(text: str) -> Move:
    if len(text) > LONGEST_MOVE:
        raise MalformedMoveError(f"A move has at most {LONGEST_MOVE:,} characters.")
    match text.split():
        case ["done"]:
            return DONE
        case ["yes"]:
            return YES
        case ["no"]:
            return NO
        case ["buy", power, unit, *coast] if len(coast) <= 1:
            return Buy(power, unit, *coast)
        case ["place", power, marker, area]:
            return Place(power, marker, area)
        case ["place", power, marker, area, "with", army, "from", origin]:
            return Place(power, marker, area, army, origin)
        case ["move", power, units, origin, destination]:
            return MoveUnits(power, _listed(units), origin, destination)
        case ["merchant", power, zone]:
            return MoveMerchant(power, zone)
        case ["merchant", power, zone, "from", origin]:
            return MoveMerchant(power, zone, origin)
        case ["canal", power, area]:
            return BuildCanal(power, area)
        case ["lose", units]:
            return Lose(_listed(units))
        case ["support", minor]:
            return Support(minor)
        case ["propose"]:
            return Propose()
        case ["propose", *words]:
            return Propose(tuple(parse_clause(clause) for clause in " ".join(words).split(";")))
        case ["declare", target]:
            return Declare(target)
        case ["close", passage, against]:
            return Close(passage, against)
    raise MalformedMoveError(f"“{text[:_QUOTED]}” is not a move of Pax Britannica.")


def parse_clause(text: str) -> Clause:
    match text.split():
        case ["pay", payer, receiver, pounds]:
            return Pay(payer, receiver, _number(pounds))
        case ["withdraw", power, area, "none" | "interest" as kept]:
            return Withdraw(power, area, kept == "interest")
        case ["drop", holder, against, *over] if len(over) <= 1:
            return Drop(holder, against, *over)
        case ["codominion", area, powers]:
            return Codominion(area, _listed(powers))
        case ["cede", area, giver, receiver]:
            return Cede(area, giver, receiver)
        case ["treaty", first, second, kind, turns, *subject] if len(subject) <= 1:
            return Sign(first, second, kind, _number(turns), *subject)
        case ["cancel", first, second, kind, *subject] if len(subject) <= 1:
            return Cancel(first, second, kind, *subject)
    raise MalformedMoveError(f"“{text.strip()[:_QUOTED]}” is not a clause.")


def _listed(text: str) -> tuple[str, ...]:
    items = tuple(text.split(","))
    if not all(items):
        raise MalformedMoveError(f"“{text[:_QUOTED]}” has an empty item.")
    return items


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= _LONGEST_NUMBER):
        raise MalformedMoveError(
            f"“{text[:_QUOTED]}” is not a whole number of at most {_LONGEST_NUMBER} digits."
        )
    return int(text)
