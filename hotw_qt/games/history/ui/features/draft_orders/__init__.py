"""Secret orders for the next draft, which save a game by e-mail a journey each."""
