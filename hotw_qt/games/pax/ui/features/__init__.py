"""This game's own features, a folder to each."""
