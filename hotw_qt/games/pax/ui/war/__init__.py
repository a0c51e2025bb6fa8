"""What the window says of wars: the sides, the battles, what is at stake, and how each ended."""
