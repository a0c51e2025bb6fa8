"""With no window, nobody can be asked about a bot that has failed, and the people must not wait for ever."""

from collections.abc import Callable
from dataclasses import replace

from hotw_qt.core.journal import moves_in
from hotw_qt.core.seats import Computer
from hotw_qt.host.host import Host


class BotMinder:
    """A bot is started again. If it fails once more before it has moved, a computer player takes its seat."""

    def __init__(self, host: Host, report: Callable[[str], None]) -> None:
        self._host, self._report = host, report
        self._moves_at_failure: dict[int, int] = {}

    def mind(self) -> None:
        host, match = self._host, self._host.match
        while host.bots.troubles and not host.is_stopped:
            index, trouble = next(iter(host.bots.troubles.items()))
            seat = match.setup.seats[index]
            moves = moves_in([entry for entry in match.journal if entry.seat == index])
            if self._moves_at_failure.get(index) != moves:
                self._moves_at_failure[index] = moves
                self._report(f"{seat.name}: {trouble.reason} It is started again.")
                host.bots.dismiss(index)
                host.resume()
            else:
                computer = Computer(match.definition.default_skill)
                self._report(
                    f"{seat.name}: {trouble.reason} A computer player ({computer}) takes its seat. "
                    f"--replace {seat.id}={seat.computer} gives the seat back."
                )
                host.replace(index, replace(seat, computer=computer), "")
