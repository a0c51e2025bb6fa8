"""Makes rules that fit a map, so that it can be played at once."""
