"""The way to the rules editor."""
