"""Epochs and empires in a sentence."""

from hotw_qt.games.history.engine.words import roman
from rules_db.rows import Cell

_LAST_NUMERAL = 399


def is_epoch(number: Cell) -> bool:
    return isinstance(number, int) and 0 < number <= _LAST_NUMERAL


def epoch_name(number: int) -> str:
    return f"Epoch {roman(number)}" if is_epoch(number) else "an unknown epoch"


def doing(name: str, one: str, many: str) -> str:
    """As in "Egypt is" and "the Romans are". Atlantis, Pontus and Knossos are each one."""
    is_people = name.endswith("s") and not name.endswith(("is", "us", "os", "ss"))
    if not is_people:
        return f"{name} {one}"
    return f"{'' if name.lower().startswith('the ') else 'the '}{name} {many}"
