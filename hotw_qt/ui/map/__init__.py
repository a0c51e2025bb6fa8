"""A map of any game, drawn as a hand-tinted atlas."""
