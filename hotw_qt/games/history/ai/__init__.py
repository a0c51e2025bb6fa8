"""Computer players and the advisor."""
