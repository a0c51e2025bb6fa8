"""Cells that a spreadsheet has turned into something else: an error value, a date, a formula."""

import re
from enum import Enum
from typing import Self

from rules_db.schema import Kind
from rules_db.wording import quoted


class Oddity(Enum):
    """Each says what such a cell is, and what to do about it."""

    ERROR = "is a spreadsheet’s error value. Mend the formula, or type the value."
    FORMULA = "is a formula with no saved result. Save it again in a spreadsheet, or type the value."
    DATE = "is a date or a time, which spreadsheets make of some things that are typed."
    TRUTH = "is a spreadsheet’s yes or no."
    PERCENTAGE = "is a percentage."


class OddCell(str):
    """A cell's text, and what the cell is. A CSV file cannot say, so there it `is_guessed` from its look."""

    oddity: Oddity
    is_guessed: bool

    def __new__(cls, text: str, oddity: Oddity, is_guessed: bool = False) -> Self:
        cell = super().__new__(cls, text)
        cell.oddity, cell.is_guessed = oddity, is_guessed
        return cell

    def is_refused_as(self, kind: Kind) -> bool:
        if self.oddity in (Oddity.ERROR, Oddity.FORMULA):
            return True
        if self.is_guessed:  # a name may well be TRUE or 50%, and the checks refuse either as a number
            return self.oddity is Oddity.DATE and kind in ("text", "prose")
        if self.oddity is Oddity.TRUTH:
            return kind in ("text", "prose", "id")
        return self.oddity is Oddity.DATE or kind != "number"

    def complaint(self, kind: Kind) -> str:
        advice = " If you mean it as text, put an apostrophe before it." if kind in ("text", "prose") else ""
        return f"{quoted(self)} {self.oddity.value}{advice}"


_MONTH = "(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DAY = rf"""\d{{4}}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.](?:\d\d){{1,2}}
    | \d\d?-{_MONTH}(?:-\d{{2,4}})? | {_MONTH}-\d\d"""
_TIME = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[AP]M)?"
# Each language has its own error values: #REF!, #BEZUG!, #¡REF!, #ССЫЛКА!. A narrow column shows ####.
_ERROR = r"""\#[¡¿]?[^\W\da-z]{2}[^\sa-z!?]{0,20}[!?] | \#(?:N/[ABDV]|NV|Н/Д|GETTING_DATA)
    | Err:\d{3} | \#{3,}"""
_LOOKS = re.compile(
    rf"""(?P<ERROR>{_ERROR})
    | (?P<FORMULA>=.+)
    | (?P<DATE>(?:{_DAY})(?:[ T]{_TIME})? | {_TIME})
    | (?P<TRUTH>TRUE|FALSE)
    | (?P<PERCENTAGE>-?\d+(?:[.,]\d+)?\s?%)""",
    re.VERBOSE | re.DOTALL,
)


def oddity_in(text: str) -> Oddity | None:
    """What a spreadsheet would have meant by writing this in a CSV file."""
    look = _LOOKS.fullmatch(text)
    return Oddity[look.lastgroup] if look and look.lastgroup else None
