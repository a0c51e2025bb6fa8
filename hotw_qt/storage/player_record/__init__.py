"""Every game that a person has finished at this computer."""
