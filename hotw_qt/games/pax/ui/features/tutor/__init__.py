"""A guided first two turns."""
