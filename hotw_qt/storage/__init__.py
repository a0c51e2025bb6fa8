"""Everything in the user's folders: saves, autosaves, variants, settings and high scores."""
