"""Groups the differences between two rule sets into a few lines that a player would read."""
