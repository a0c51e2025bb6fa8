"""This game's effects and themes."""
