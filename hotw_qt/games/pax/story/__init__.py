"""The story of a game of Pax Britannica: chances, turning points and a review."""
