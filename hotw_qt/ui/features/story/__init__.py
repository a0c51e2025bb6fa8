"""The story of a game, full size: chances to win, turning points, the review, and a game's own pages."""
