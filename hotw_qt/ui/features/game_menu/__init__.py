"""Loading, saving, undoing and leaving."""
