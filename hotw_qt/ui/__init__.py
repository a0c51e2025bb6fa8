"""The window. It knows no game, and reaches a match only as one of its seats."""
