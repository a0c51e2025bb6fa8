"""The map through a game, as an animated GIF."""
