"""Event cards on screen."""
