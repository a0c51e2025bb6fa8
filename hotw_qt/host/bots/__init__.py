"""Seats that are played by outside programs."""
