"""The games. Each has a plugin, an engine, computer players, a screen and editor pages."""
