"""What this game charts and tabulates."""
