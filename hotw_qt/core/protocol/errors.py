"""What can go wrong in hosting or joining a game."""


class NetworkError(Exception):
    """The message is the reason, for the player."""


class WithdrawnError(NetworkError):
    """The invitation will never work again."""
