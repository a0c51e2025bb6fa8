"""Charts of any game, read from its journal."""
