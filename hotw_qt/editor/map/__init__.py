"""The tools of the map page, and the ways to begin a map."""
