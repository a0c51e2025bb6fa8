"""A report of a game as a PDF, to print or to send round the table."""
