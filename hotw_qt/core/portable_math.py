"""Arithmetic that gives the same last bit on every Python and system, for whatever decides a move.

`sum` adds floats differently from Python 3.12 on, and `math.exp`, `math.log` and `**` come from each
system's own C library. One bit is enough to settle a tie between two moves the other way.
"""

from collections.abc import Iterable
from decimal import Context, Decimal
from functools import lru_cache, reduce
from operator import add

_DECIMAL = Context(prec=19)  # more digits than a float holds, and still one machine word
_REMEMBERED = 4096


def add_up(numbers: Iterable[float]) -> float:
    return reduce(add, numbers, 0.0)


@lru_cache(maxsize=_REMEMBERED)
def exp(x: float) -> float:
    return float(_DECIMAL.exp(Decimal(x)))


def log(x: float) -> float:
    return float(_decimal_log(x))


@lru_cache(maxsize=_REMEMBERED)
def power(base: float, exponent: float) -> float:
    """For a base that is not negative."""
    if exponent == 0:
        return 1.0
    if exponent == int(exponent):
        return float(_DECIMAL.power(Decimal(base), int(exponent)))
    return float(_DECIMAL.exp(_DECIMAL.multiply(_decimal_log(base), Decimal(exponent))))


@lru_cache(maxsize=_REMEMBERED)
def _decimal_log(x: float) -> Decimal:
    return _DECIMAL.ln(Decimal(x))
