"""What several parts of the screen tell of, worked out from a view. Nothing here draws."""
