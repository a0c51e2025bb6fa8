"""Print and play: the cards of a variant, as a PDF to cut out."""
