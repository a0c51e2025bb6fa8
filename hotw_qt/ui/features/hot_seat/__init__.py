"""Several people in one game: at one computer, or by e-mail."""
