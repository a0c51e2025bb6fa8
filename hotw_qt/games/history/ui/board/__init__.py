"""The board of History of the World: its map and its counters."""
