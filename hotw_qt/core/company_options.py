"""Set-up options that belong to the people at the table, whichever game they play."""

from hotw_qt.core.game import Option
from hotw_qt.core.seats import Setup

PASSWORDS = Option(
    "passwords", "Passwords", "Each person chooses one at their first decision, and needs it from then on."
)
EMAIL = Option("email", "Play by e-mail", "People at different computers take turns by sending one file.")
_STARTER = "email-starter:"


def starter_option(seat_id: str) -> str:
    return _STARTER + seat_id


def without_email(setup: Setup) -> Setup:
    by_post = {EMAIL.id, *(starter_option(seat.id) for seat in setup.seats)}
    return Setup(setup.seats, setup.options - by_post)


def email_starter(setup: Setup) -> int | None:
    """The seat of the person at whose computer a game by e-mail began."""
    marked = (index for index, seat in enumerate(setup.seats) if starter_option(seat.id) in setup.options)
    return next(marked, None)
