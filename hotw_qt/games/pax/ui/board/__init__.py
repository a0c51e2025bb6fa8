"""The world of 1880 on the atlas, and the counters that stand on it."""
