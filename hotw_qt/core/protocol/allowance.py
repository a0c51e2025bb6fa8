"""How much one end of a connection may ask of the other: a burst, and then a steady trickle."""

import time


class Allowance:
    def __init__(self, most: int, per_second: int) -> None:
        self._most, self._per_second = most, per_second
        self._left, self._counted_at = float(most), time.monotonic()

    def spend(self, cost: int) -> bool:
        """False once it is overdrawn."""
        earlier, self._counted_at = self._counted_at, time.monotonic()
        earned = (self._counted_at - earlier) * self._per_second
        self._left = min(self._most, self._left + earned) - cost
        return self._left >= 0
