"""This game's effects and its theme."""
