"""The vocabulary of cards. A part is one class, which declares its form, its text and its worth."""
