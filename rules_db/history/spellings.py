"""Epochs, years and points as the editor shows them and as people write them."""

import re
import unicodedata
from collections.abc import Sequence

from rules_db.numerals import roman
from rules_db.rows import Tables

_COUNTING = "one two three four five six seven eight nine ten eleven twelve"
_ORDINAL = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_NUMBERS = {roman(number).lower(): number for number in range(1, 100)} | {
    word: number for words in (_COUNTING, _ORDINAL) for number, word in enumerate(words.split(), 1)
}
_EPOCH = re.compile(
    r"""(?:(?:value|points)[ _]*(?:in\ )?)?
    (?:(?:epoch|ep|era|age|e)[ ._#-]*)?
    (?:(?P<digits>\d{1,3})(?:st|nd|rd|th)?|(?P<word>[a-z]{1,8}?))\.?
    (?:[ _]*epoch)?(?:[ _]*(?:value|points))?
    (?:\ ?[(:].*)?  # a remark, such as its years""",
    re.VERBOSE | re.ASCII,
)
_YEAR = re.compile(r"(ad|ce|bce?)? ?(-?\d{1,5}) ?(ad|ce|bce?)?", re.ASCII)
_BETWEEN_YEARS = re.compile(r"(?<=[\dcde]) ?(?:to|-) ?")


def _plain(text: str) -> str:
    return re.sub("[−–—]", "-", " ".join(unicodedata.normalize("NFKC", text[:100]).casefold().split()))


def epoch_in(text: str) -> int | None:
    """As in VII, Epoch 7 or 7th epoch."""
    plain = _plain(text)
    if plain in _NUMBERS or not (written := _EPOCH.fullmatch(plain)):
        return _NUMBERS.get(plain)
    if written["digits"]:
        return int(written["digits"])
    return _NUMBERS.get(written["word"]) or _NUMBERS.get(f"e{written['word']}")  # eighth is not E + ighth


def year_in(text: str) -> int | None:
    """As in 3000 BC or AD 300."""
    written = _YEAR.fullmatch(re.sub(r"(?<=[a-z])\.", "", _plain(text)))
    if not written or (written[1] and written[3]):
        return None
    era, year = written[1] or written[3] or "", int(written[2])
    if era and year < 0:
        return None
    return -year if era.startswith("bc") else year


def points_in(text: str) -> int | None:
    """The editor shows no points as a dash."""
    return 0 if _plain(text) == "-" else None


def epochs_headed(headings: Sequence[str], tables: Tables) -> list[int | None]:
    """The epoch that each heading names, by its number or by its years."""
    spans = {row["epoch"]: (row["from_year"], row["to_year"]) for row in tables["epochs"]}
    found = [epoch if (epoch := epoch_in(heading)) in spans else None for heading in headings]
    years = {at: _years_in(heading) for at, heading in enumerate(headings) if found[at] is None}
    found = [
        epoch or next((number for number, span in spans.items() if span == years[at]), None)
        for at, epoch in enumerate(found)
    ]
    # One epoch ends in the year in which the next begins, so single years must all be starts or all be ends.
    single = {at: written[0] for at, written in years.items() if len(written) == 1}
    ends = [{span[end]: number for number, span in spans.items()} for end in (0, 1)]
    fitting = [epochs for epochs in ends if all(year in epochs for year in single.values())]
    for at, year in single.items() if len(fitting) == 1 else ():
        found[at] = fitting[0][year]
    return found


def _years_in(heading: str) -> tuple[int, ...]:
    parts = _BETWEEN_YEARS.split(re.sub(r"(?<=[a-z])\.", "", _plain(heading)), maxsplit=1)
    if len(parts) == 2 and parts[0].isdigit() and "bc" in parts[1]:  # 3000–1400 BC
        parts[0] += " bc"
    years = [year for year in map(year_in, parts) if year is not None]
    return tuple(years) if len(years) == len(parts) else ()
