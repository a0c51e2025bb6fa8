"""The markers, docks and dialogs of History of the World."""
