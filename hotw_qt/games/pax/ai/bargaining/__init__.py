"""What the computer players reckon a bargain is worth, what they offer, and how they explain it."""
