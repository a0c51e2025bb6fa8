"""The story of a game of History, made from a view's journal. `telling.tell` puts it together."""
