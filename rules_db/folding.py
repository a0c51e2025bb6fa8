"""The one way in which searches compare text."""

import unicodedata
from functools import lru_cache

# Unicode does not take these apart into a letter and an accent.
_PLAIN = str.maketrans("ıøłđħ’", "ioldh'")


def folded(text: str) -> str:
    """Without case or accents, and with a dot on every i. Each character folds by itself."""
    return text.lower() if text.isascii() else "".join(map(_folded_character, text))


@lru_cache(maxsize=4096)
def _folded_character(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character).casefold().translate(_PLAIN)
    return "".join(part for part in parts if not unicodedata.combining(part))
