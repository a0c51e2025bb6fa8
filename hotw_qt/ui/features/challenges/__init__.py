"""Challenges: a code that gives a friend the same deal."""
