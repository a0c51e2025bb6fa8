"""A host's end of a game over a network."""
