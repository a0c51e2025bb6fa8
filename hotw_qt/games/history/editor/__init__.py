"""The rules editor's pages for History of the World."""
