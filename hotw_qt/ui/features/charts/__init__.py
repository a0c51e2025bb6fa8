"""The docks of charts."""
