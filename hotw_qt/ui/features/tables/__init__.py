"""A dock of a game's tables."""
