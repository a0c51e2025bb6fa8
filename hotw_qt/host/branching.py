"""Playing on from an earlier position or a prepared one, as a new game."""

from dataclasses import replace

from hotw_qt.core.chance import SeededChance, fresh_seed
from hotw_qt.core.company_options import PASSWORDS, without_email
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.past import DamagedJournalError, view_at
from hotw_qt.core.protocol.connection import Sample
from hotw_qt.core.seats import Computer, Seat, Setup


def branch_at(match: AnyMatch, entry: int, alone_as: int | None = None) -> AnyMatch:
    """With `alone_as`, a person takes that seat of a finished game, and computers the others."""
    if match.is_over:
        state = view_at(match.view(None), entry).state
    elif len(match.setup.people) > 1:
        raise DamagedJournalError("A game that other people are still playing cannot be played on from.")
    else:
        # The secrets are drawn afresh, so that trying a line gives away nothing of the real game.
        seen = view_at(match.view(next(iter(match.setup.people), None)), entry).state
        state = match.game.imagine(seen, SeededChance(fresh_seed()))

    def reseated(index: int, seat: Seat) -> Seat:
        computer = seat.computer
        if alone_as is not None:
            computer = None if index == alone_as else computer or Computer(match.definition.default_skill)
        return replace(seat, computer=computer)

    seats = tuple(reseated(index, seat) for index, seat in enumerate(match.setup.seats))
    return match.branch(state, without_email(Setup(seats, match.setup.options - {PASSWORDS.id})))


def sample_of(match: AnyMatch, sample: Sample) -> AnyMatch:
    """A game of the same rules and players, from the sample's position."""
    game = match.game
    branch = match.branch(game.restore(sample.position, match.setup), match.setup)
    for move in map(game.parse, sample.lead_in):
        if (seat := branch.to_act) is not None:
            branch.play(seat, move)
    branch.seal()
    return branch
