"""Several people at one computer."""
