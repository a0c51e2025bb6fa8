"""What a host and a seat say to each other."""
