"""Words for a newcomer."""
