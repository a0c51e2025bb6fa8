"""Colours, lettering, icons and emblems."""
