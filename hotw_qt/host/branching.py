"""Playing on from an earlier position, as a new game."""

from dataclasses import replace
from typing import Any

from hotw_qt.core.chance import SeededChance, fresh_seed
from hotw_qt.core.company_options import EMAIL, PASSWORDS, starter_option
from hotw_qt.core.match import Match
from hotw_qt.core.seats import Computer, Seat, Setup
from hotw_qt.ui.features.replay.past import view_at


def _people(match: Match[Any, Any]) -> list[int]:
    return [index for index, seat in enumerate(match.setup.seats) if seat.is_human]


def can_branch(match: Match[Any, Any]) -> bool:
    """Not while other people are still playing it: their secrets would come along."""
    return match.is_over or len(_people(match)) <= 1


def branch_at(match: Match[Any, Any], entry: int, alone_as: int | None = None) -> Match[Any, Any]:
    """With `alone_as`, a person takes that seat of a finished game, and computers the others."""
    if match.is_over:
        state = view_at(match.view(None), entry).state
    else:
        # The secrets are drawn afresh, so that trying a line gives away nothing of the real game.
        seen = view_at(match.view(next(iter(_people(match)), None)), entry).state
        state = match.game.imagine(seen, SeededChance(fresh_seed()))

    def reseated(index: int, seat: Seat) -> Seat:
        computer = seat.computer
        if alone_as is not None:
            computer = None if index == alone_as else computer or Computer(match.definition.default_skill)
        return replace(seat, computer=computer, email="", password_hash="")

    seats = tuple(reseated(index, seat) for index, seat in enumerate(match.setup.seats))
    by_post = {EMAIL.id, PASSWORDS.id, *(starter_option(seat.id) for seat in seats)}
    return match.branch(state, Setup(seats, match.setup.options - by_post))
