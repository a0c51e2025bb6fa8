"""The effects that a card can name in one word. Each stands for a few parts."""
