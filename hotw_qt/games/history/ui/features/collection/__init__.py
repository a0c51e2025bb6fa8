"""The empires, as a collection in the record."""
