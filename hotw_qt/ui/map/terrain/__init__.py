"""The land and sea beneath the counters."""
