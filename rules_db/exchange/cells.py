"""Turns cells into spreadsheet text, and text as people type it back into cells."""

import math
import re
import unicodedata
from functools import lru_cache

from rules_db.exchange.oddities import oddity_in
from rules_db.rows import Cell
from rules_db.schema import Column
from rules_db.wording import folded_text

_FORMULA_STARTS = ("=", "+", "-", "@")
_FLAGS = dict.fromkeys(("yes", "y", "true", "t", "x", "1", "1.0", "on", "✓", "✔", "wahr", "vrai"), True)
_FLAGS |= dict.fromkeys(("no", "n", "false", "f", "0", "0.0", "off", "-", "falsch", "faux"), False)
_NUMBER = re.compile(r"[+-]?(\d{1,20}([.,]\d{0,30})?|[.,]\d{1,30})(e[+-]?\d{1,3})?", re.ASCII | re.IGNORECASE)
_SPACED_THOUSANDS = re.compile(r"[+-]?\d{1,3}([\s'’]\d{3})+([.,]\d+)?")
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_COLOUR = re.compile(r"#?([0-9a-f]{6})", re.IGNORECASE)
_INVISIBLE = "\ufeff\u200b"
_UNSEEN = str.maketrans("\u00a0\u2007\u202f", "   ", f"{_INVISIBLE}\u00ad")
_NOTHING = "none"


def guarded(text: str, *, formulas: bool = True, lookalikes: bool = False) -> str:
    """Text that a spreadsheet will not run, and that `unguarded` gives back exactly.

    An apostrophe goes before what looks like a formula, or like a date or an error value.
    A pair goes around text that would be tidied.
    """
    if _is_untidy(text):
        return f"'{text}'"
    if text.startswith("'"):
        return f"'{text}" if _is_guardable(text) else text
    needs_guard = oddity_in(text) if lookalikes else None
    return f"'{text}" if needs_guard or (formulas and text.startswith(_FORMULA_STARTS)) else text


def unguarded(text: str) -> str:
    """Tidies text, or drops its guards. An apostrophe that guards nothing, as in 'Abbasids, is kept."""
    text = trimmed(text)
    if text.startswith("'") and text.endswith("'") and _is_untidy(text[1:-1]):
        return text[1:-1]
    text = _tidied(text)
    return text[1:] if text.startswith("'") and _is_guardable(text) else text


def trimmed(text: str) -> str:
    return text.strip().strip(_INVISIBLE).strip()


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _tidied(text: str) -> str:
    """Without the differences that nobody can see, which come with text from a web page or a Mac."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_UNSEEN))
    return with_plain_line_ends(text).strip()


def _is_guardable(text: str) -> bool:
    core = text.lstrip("'")
    return core.startswith(_FORMULA_STARTS) or oddity_in(core) is not None


def _is_untidy(text: str) -> bool:
    core = text.strip("'")
    return core != _tidied(core)


def typed_cell(text: str | None, column: Column) -> Cell:
    """The value that the text stands for. Text that stands for none is kept, for the checks to report."""
    if not text:
        return False if column.kind == "flag" and not column.optional else None
    if text in column.choices:
        return text
    if (column.choices or column.words) and (value := choice_in(text, column)):
        return value
    if column.optional and _is_picked(column) and text.casefold() == _NOTHING:
        return None
    if column.choices:
        return text
    plain = unicodedata.normalize("NFKC", text) if len(text) < 100 else text  # full-width ４ is 4
    match column.kind:
        case "flag":
            return _FLAGS.get(plain.casefold(), text)
        case "integer" | "number":
            number = _number(plain, column)
            read = column.reads(plain) if column.reads and isinstance(number, str) else None
            return number if read is None else read
        case "id":
            return "-".join(plain.lower().split())
        case "outline":
            return text.replace("\u00a0", " ")
        case "colour":
            colour = _COLOUR.fullmatch(plain)
            return f"#{colour[1].lower()}" if colour else text
    return with_plain_line_ends(text)


def choice_in(text: str, column: Column) -> str | None:
    """The value that is called this, by its id or in the editor. Only an id that is exact comes first."""
    return text if text in column.choices else _spellings(column).get(folded_text(text))


def flag_in(text: str) -> int | None:
    flag = _FLAGS.get(text.casefold())
    return None if flag is None else int(flag)


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(unicodedata.normalize("NFKC", text[:100])))


@lru_cache(maxsize=256)
def _spellings(column: Column) -> dict[str, str]:
    ids = [*column.choices, *(value for value, _ in column.words)]
    return {folded_text(id_): id_ for id_ in ids} | {folded_text(word): value for value, word in column.words}


def _is_picked(column: Column) -> bool:
    """From a list or a spin box, which shows an empty cell as None."""
    return bool(column.choices or column.reference) or column.kind in ("integer", "number")


def _number(text: str, column: Column) -> int | float | str:
    whole = column.kind == "integer"
    digits = text.replace("−", "-").replace("–", "-").removeprefix("'").removeprefix("£")
    if _SPACED_THOUSANDS.fullmatch(digits):
        digits = re.sub(r"[\s'’]", "", digits)
    if not _NUMBER.fullmatch(digits):
        return text
    if _MAYBE_THOUSANDS.fullmatch(digits):  # 3,000 is three in some countries and three thousand in others
        thousands = int(re.sub("[.,]", "", digits))
        too_low = column.minimum is not None and thousands < column.minimum
        too_high = column.maximum is not None and thousands > column.maximum
        if not (too_low or too_high):
            return text
    number = float(digits.replace(",", "."))
    if not math.isfinite(number) or (whole and not number.is_integer()):
        return text
    return int(number) if whole else number


def plain_text(value: object, flag_words: tuple[str, str] = ("no", "yes")) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return flag_words[value]
    text = str(value)
    if not isinstance(value, float):
        return text
    return f"{text}0" if _MAYBE_THOUSANDS.fullmatch(text) else text.removesuffix(".0")


def csv_text(value: object, flag_words: tuple[str, str] = ("no", "yes")) -> str:
    return guarded(value, lookalikes=True) if isinstance(value, str) else plain_text(value, flag_words)


def as_text(value: object) -> str | None:
    """How a column of text keeps a number or a flag, when its meaning varies from row to row."""
    return plain_text(value) or None
