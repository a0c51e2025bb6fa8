"""How much one connection may ask of its host: a burst, and then a steady trickle."""

import time

from hotw_qt.core.protocol import limits


class Allowance:
    def __init__(self) -> None:
        self._left, self._counted_at = float(limits.ALLOWANCE), time.monotonic()

    def spend(self, cost: int) -> bool:
        """False once it is overdrawn."""
        earlier, self._counted_at = self._counted_at, time.monotonic()
        earned = (self._counted_at - earlier) * limits.ALLOWANCE_PER_SECOND
        self._left = min(limits.ALLOWANCE, self._left + earned) - cost
        return self._left >= 0
