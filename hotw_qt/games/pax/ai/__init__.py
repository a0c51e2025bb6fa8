"""The computer player and the advisor for Pax Britannica."""
