"""The way to a game's tutor."""
