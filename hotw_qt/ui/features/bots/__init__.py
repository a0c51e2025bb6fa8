"""Outside programs that play a seat."""
