"""Rule scenarios: a position, the dice, some moves and what must follow."""
