"""What every game's advisor does."""
