"""A challenge as a code to copy or read aloud. docs/save-format.md gives the format, which is a promise."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from hotw_qt.core.challenge import Challenge
from hotw_qt.core.game import GameDefinition
from hotw_qt.core.seats import AGGRESSIONS, RISKS, Computer

VERSION = 1
VARIANT_DIGITS = 5  # hexadecimal
PREFIX = "HOTW"

_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OILU", "011V")
_GROUP = 4  # symbols between dashes; the last group is the check
_LENGTHS = range(20, 53, _GROUP)
_PRIME = 1_048_573  # the largest that fits the check, so any slip within three symbols is caught
_LONGEST_TEXT = 5000

# The width of each field, in bits.
_GAME, _FLAG, _OPTIONS, _SEAT, _SKILL, _TRAIT, _SCORE, _SEED = 2, 1, 6, 3, 3, 2, 12, 128
_VARIANT = 4 * VARIANT_DIGITS
SCORES = range(2**_SCORE - 1)  # that a code has room for

_NEWER = "This code is from a newer version of the game. Install that to play it."


class CodeError(Exception):
    """The message is for the player."""


class UnfinishedCodeError(CodeError):
    """More typing may mend it."""


def code_of(challenge: Challenge, game_ids: Sequence[str], definition: GameDefinition) -> str:
    """Raises CodeError for a game that no code has room for."""
    body = 0
    for value, bits in reversed(_fields(challenge, game_ids, definition)):
        if not 0 <= value < 2**bits:
            raise CodeError("This game’s set-up does not fit in a challenge code.")
        body = body << bits | value
    length = next(length for length in _LENGTHS if body < 32 ** (length - 1 - _GROUP))
    number = VERSION * 32 ** (length - 1) + body * 32**_GROUP
    number += -number % _PRIME
    symbols = "".join(_SYMBOLS[number >> 5 * place & 31] for place in reversed(range(length)))
    return "-".join([PREFIX, *(symbols[at : at + _GROUP] for at in range(0, length, _GROUP))])


def challenge_in(text: str, game_ids: Sequence[str], find_game: Callable[[str], GameDefinition]) -> Challenge:
    """Finds the code among any other words, however it is spaced. Raises CodeError."""
    symbols = _checked_symbols(text)
    if symbols[0] != _SYMBOLS[VERSION]:
        raise CodeError(_NEWER)
    try:
        return _read(_number(symbols[1:-_GROUP]), game_ids, find_game)
    except IndexError:  # a game, an option or a skill that this version does not have
        raise CodeError(_NEWER) from None


def _fields(
    challenge: Challenge, game_ids: Sequence[str], definition: GameDefinition
) -> list[tuple[int, int]]:
    """Each value and its width, lowest first."""
    are_alike = len(set(challenge.opponents)) == 1
    options = (1 << bit for bit, option in enumerate(definition.options) if option.id in challenge.options)
    fields = [(game_ids.index(challenge.game), _GAME), (bool(challenge.variant), _FLAG)]
    if challenge.variant:
        fields.append((int(challenge.variant, 16), _VARIANT))
    fields += [(sum(options), _OPTIONS), (len(challenge.opponents), _SEAT), (challenge.seat, _SEAT)]
    fields.append((are_alike, _FLAG))
    for computer in challenge.opponents[:1] if are_alike else challenge.opponents:
        fields.append((definition.skills.index(computer.skill), _SKILL))
        fields += [(AGGRESSIONS.index(computer.aggression), _TRAIT), (RISKS.index(computer.risk), _TRAIT)]
    score = 0 if challenge.score_to_beat is None else challenge.score_to_beat + 1
    return [*fields, (score, _SCORE), (challenge.seed, _SEED)]


def _read(body: int, game_ids: Sequence[str], find_game: Callable[[str], GameDefinition]) -> Challenge:
    def take(bits: int) -> int:
        nonlocal body
        body, value = divmod(body, 1 << bits)
        return value

    def computer() -> Computer:
        return Computer(definition.skills[take(_SKILL)], AGGRESSIONS[take(_TRAIT)], RISKS[take(_TRAIT)])

    definition = find_game(game_ids[take(_GAME)])
    variant = f"{take(_VARIANT):0{VARIANT_DIGITS}x}" if take(_FLAG) else ""
    options = frozenset(definition.options[bit].id for bit in range(_OPTIONS) if take(1))
    count = take(_SEAT)
    seat = range(count + 1)[take(_SEAT)]
    opponents = (computer(),) * count if take(_FLAG) else tuple(computer() for _ in range(count))
    score = take(_SCORE)
    return Challenge(definition.id, variant, options, seat, opponents, body, score - 1 if score else None)


def _checked_symbols(text: str) -> str:
    """A code follows its prefix or, if that was left out, begins with this version's symbol."""
    symbols = _squeezed(text[:_LONGEST_TEXT])
    prefixed = [found.end() for found in re.finditer(_squeezed(PREFIX), symbols)]
    bare = [at for at, symbol in enumerate(symbols) if symbol == _SYMBOLS[VERSION]]
    for start in prefixed or bare:
        for length in _LENGTHS:
            candidate = symbols[start : start + length]
            if len(candidate) == length and candidate[0] != "0" and _number(candidate) % _PRIME == 0:
                return candidate
    if len(symbols) - min(prefixed, default=0) < _LENGTHS[0]:
        raise UnfinishedCodeError(f"A code is {PREFIX} and then at least five groups of four.")
    if prefixed or re.search("[2-9]", symbols):
        raise CodeError("That code has a mistake in it, or a part is missing. Check it against the original.")
    raise CodeError(f"There is no challenge code in that. One begins with {PREFIX}.")


def _squeezed(text: str) -> str:
    return re.sub("[^0-9A-Z]", "", unicodedata.normalize("NFKC", text).upper()).translate(_LOOKALIKES)


def _number(symbols: str) -> int:
    number = 0
    for symbol in symbols:
        number = number * 32 + _SYMBOLS.index(symbol)
    return number
