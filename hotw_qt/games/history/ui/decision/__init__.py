"""What the decision dock shows."""
