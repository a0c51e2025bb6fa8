"""Going back through any game, by its journal."""
