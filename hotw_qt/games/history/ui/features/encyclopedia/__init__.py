"""The encyclopedia of empires."""
