"""The story of a game, as any game tells it: chances, turning points and a review."""
