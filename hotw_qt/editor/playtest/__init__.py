"""Computer games of a variant, measured beside other rules."""
