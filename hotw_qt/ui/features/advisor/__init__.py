"""What any game’s advisor needs: asking the worker, listing its suggestions, and making its moves."""
