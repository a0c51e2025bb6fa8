"""Kept apart from the reader, so that catching this error loads nothing else."""

# What damaged data raises when it is taken apart.
DAMAGE = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


class SaveError(Exception):
    """A save cannot be read or written. The message is for the player."""
