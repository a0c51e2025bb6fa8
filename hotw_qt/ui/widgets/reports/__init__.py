"""Sortable tables that any game can fill."""
