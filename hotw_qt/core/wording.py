"""Figures in words, the same in every game."""

from typing import SupportsFloat


def percent(chance: SupportsFloat) -> str:
    """Never 0% or 100% unless it is certain."""
    share = float(chance)
    if 0 < share <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
