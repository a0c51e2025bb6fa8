"""Kept apart from the reader, so that catching this error loads nothing else."""


class SaveError(Exception):
    """A save cannot be read or written. The message is for the player."""
