"""The rules of History of the World, one module to a chapter."""
