"""What the rules editor needs to know of Pax Britannica."""
