"""A remote seat's end of a game over a network."""
