"""How a variant differs from other rules, for a player to read. Its rows may be unfinished."""
