"""Passing a game on by e-mail."""
