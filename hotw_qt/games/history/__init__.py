"""History of the World, the first game."""
