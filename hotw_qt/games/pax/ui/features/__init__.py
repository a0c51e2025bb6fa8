"""What this game adds to the window: each module declares a FEATURE."""
