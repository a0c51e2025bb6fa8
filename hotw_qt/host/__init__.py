"""Runs matches, and tells each seat its share. It imports no Qt."""
