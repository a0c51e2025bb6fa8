"""The way to a game's encyclopedia."""
