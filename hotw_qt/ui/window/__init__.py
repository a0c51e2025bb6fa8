"""The main window, its menus and docks, and the session that it shows."""
