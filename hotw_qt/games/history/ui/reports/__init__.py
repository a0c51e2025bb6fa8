"""The charts and tables of History of the World."""
