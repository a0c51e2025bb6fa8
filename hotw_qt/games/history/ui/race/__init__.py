"""The race for the areas."""
