"""Pax Britannica: the colonial era, 1880 to 1916."""
