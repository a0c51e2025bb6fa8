"""History's own pages of the story of a game."""
