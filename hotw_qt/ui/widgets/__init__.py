"""Widgets that any feature or game may use."""
