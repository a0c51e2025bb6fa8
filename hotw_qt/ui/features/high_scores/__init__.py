"""The high scores."""
