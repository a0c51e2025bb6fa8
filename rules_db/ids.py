"""Makes ids from names."""

import re
import unicodedata
from collections.abc import Container, Iterator
from itertools import count

_LONGEST_ID = 60


def id_from(name: str | None, fallback: str) -> str:
    plain = unicodedata.normalize("NFKD", (name or "").casefold()).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain[:_LONGEST_ID])) or fallback.replace(" ", "-")


def numbered(stem: str, joint: str) -> Iterator[str]:
    return (f"{stem}{joint}{number}" if number > 1 else stem for number in count(1))


def unused(stem: str, taken: Container[object], joint: str = "-") -> str:
    return next(each for each in numbered(stem, joint) if each not in taken)
