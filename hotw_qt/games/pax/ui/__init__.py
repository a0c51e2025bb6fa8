"""The map, docks and dialogs of Pax Britannica."""
