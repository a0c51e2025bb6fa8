"""A guided first game on the real map."""
