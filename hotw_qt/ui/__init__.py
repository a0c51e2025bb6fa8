"""What any game's window needs."""
