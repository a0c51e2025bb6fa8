"""Makes people's own words safe to set among ours."""

import unicodedata

_JOINERS = "\u200c\u200d"
_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"


def one_line(text: str, longest: int) -> str:
    """Without line breaks, controls, or the marks that reverse the text after them."""
    kept = (each if each.isprintable() or each in _JOINERS else " " for each in text[:longest])
    return " ".join("".join(kept).split())


def isolated(name: str) -> str:
    """A name that is written from right to left, fenced off so that it cannot turn a sentence round."""
    if name.isascii() or not any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in name):
        return name
    return f"{_ISOLATE}{bare(name)}{_END_OF_ISOLATE}"


def bare(text: str) -> str:
    """Without the fences of `isolated`, for a field to edit or a file's name."""
    return text.replace(_ISOLATE, "").replace(_END_OF_ISOLATE, "")
