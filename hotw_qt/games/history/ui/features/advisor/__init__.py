"""The advisor in the window: its dock, its marks on the map, and its review of a finished game."""
