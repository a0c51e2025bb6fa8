"""Puts guidance into a workbook as Excel's data validation, within Excel's limits."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import zip_longest
from textwrap import shorten

from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from rules_db import limits
from rules_db.exchange.guidance import Guide, Offer

_LONGEST_TITLE, _LONGEST_PROMPT, _LONGEST_LIST = 32, 255, 255
_SPARE_ROWS = 100  # of another sheet, so that what is added there is offered too
LISTS = "drop-downs"  # the hidden sheet with the lists that are too long to be written in place


class DropDowns:
    def __init__(self, grids: Mapping[str, list[list[object]]]) -> None:
        self._grids = grids
        self._long_lists: dict[tuple[str, ...], int] = {}

    def validations(self, place: int, guide: Guide) -> Iterator[DataValidation]:
        """They refuse nothing, since an import also takes names and the editor's words."""
        letter, top, ranges = get_column_letter(place), 2, defaultdict(list)
        for count, offer in guide.runs:
            ranges[offer].append(f"{letter}{top}:{letter}{top + count - 1}")
            top += count
        ranges[guide.offer].append(f"{letter}{top}:{letter}{limits.TABLE_ROWS + 2}")
        for offer, cells in ranges.items():
            formula = self._formula(offer)
            yield DataValidation(
                type="list" if formula else None,
                formula1=formula,
                sqref=" ".join(cells),
                allow_blank=True,
                showInputMessage=True,
                promptTitle=shorten(guide.title, _LONGEST_TITLE, placeholder="…"),
                prompt=shorten(guide.help, _LONGEST_PROMPT, placeholder="…"),
            )

    def rows_of_lists(self) -> list[tuple[str | None, ...]]:
        return list(zip_longest(*self._long_lists))

    def _formula(self, offer: Offer) -> str | None:
        if offer.column:
            sheet, heading = offer.column
            grid = self._grids[sheet]
            return _range(sheet, grid[0].index(heading) + 1, 2, len(grid) + _SPARE_ROWS)
        if not offer.choices:
            return None
        text = f'"{",".join(offer.choices)}"'
        if len(text) <= _LONGEST_LIST and not any(mark in "".join(offer.choices) for mark in ',"'):
            return text
        place = self._long_lists.setdefault(offer.choices, len(self._long_lists) + 1)
        return _range(LISTS, place, 1, len(offer.choices))


def _range(sheet: str, place: int, top: int, bottom: int) -> str:
    letter = get_column_letter(place)
    return f"'{sheet}'!${letter}${top}:${letter}${bottom}"
