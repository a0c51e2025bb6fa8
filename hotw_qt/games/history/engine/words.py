"""Small turns of phrase that cards, refusals and windows share."""

from rules_db.numerals import roman as roman

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_PLURALS = {
    "army": "armies",
    "die": "dice",
    "city": "cities",
    "fortress": "fortresses",
    "loss": "losses",
    "bonus": "bonuses",
}


def epoch_span(first: int, last: int) -> str:
    return f"Epoch {roman(first)}" if first == last else f"Epochs {roman(first)}–{roman(last)}"


def plural(noun: str, count: int = 2) -> str:
    return noun if count == 1 else _PLURALS.get(noun, f"{noun}s")


def number_word(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def counted(count: int, noun: str, adjective: str = "") -> str:
    """As in "two free armies"."""
    return " ".join(filter(None, (number_word(count), adjective, plural(noun, count))))


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def year(number: int) -> str:
    return f"{-number} BC" if number < 0 else f"AD {number}"
