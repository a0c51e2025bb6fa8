"""Your record: wins, best turns and high scores."""
