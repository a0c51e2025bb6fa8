"""Reads the files that a map can be made from."""
