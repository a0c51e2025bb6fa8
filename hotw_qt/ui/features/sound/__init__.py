"""Music and sound effects, for any game."""
