"""The shapes of a map, and their checks."""
