"""Writes sheets as an Excel workbook."""

import io
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

import openpyxl
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.comments import Comment
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._write_only import WriteOnlyWorksheet

from rules_db.atomic import write_atomically
from rules_db.exchange.archives import inspect_archive
from rules_db.exchange.cells import guarded, plain_text
from rules_db.exchange.drop_downs import LISTS, DropDowns
from rules_db.exchange.guidance import Guide
from rules_db.rows import RuleSetError

_WIDEST_COLUMN = 50
# The file format writes a character that XML cannot hold as _x000D_.
_NEEDS_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4})|[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def write_workbook(
    grids: Mapping[str, list[list[object]]],
    guides: Mapping[str, list[Guide]],
    path: Path,
    flag_words: tuple[str, str],
) -> None:
    book, drop_downs = openpyxl.Workbook(write_only=True), DropDowns(grids)
    for name, (header, *rows) in grids.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "A2"
        for place, cells in enumerate(zip(header, *rows, strict=True), 1):
            longest = max(len(plain_text(cell)) for cell in cells)
            sheet.column_dimensions[get_column_letter(place)].width = min(longest + 3, _WIDEST_COLUMN)
        headings = [_text_cell(sheet, str(heading)) for heading in header]
        for place, (heading, guide) in enumerate(zip(headings, guides[name], strict=True), 1):
            heading.font = Font(bold=True)
            heading.comment = Comment(guide.help, "", height=110, width=300)
            for validation in drop_downs.validations(place, guide):
                sheet.data_validations.append(validation)
        sheet.append(headings)
        for row in rows:
            sheet.append([_cell(sheet, value, flag_words) for value in row])
    if lists := drop_downs.rows_of_lists():
        sheet = book.create_sheet(LISTS)
        sheet.sheet_state = "hidden"
        for choices in lists:
            sheet.append(choices)
    packed = io.BytesIO()
    book.save(packed)
    try:
        inspect_archive(zipfile.ZipFile(packed), path.name)
    except RuleSetError as error:
        raise RuleSetError(
            "These rules are too large for a workbook that could be imported again. Export them as CSV files."
        ) from error
    write_atomically(path, packed.getvalue())


def _cell(sheet: WriteOnlyWorksheet, value: object, flag_words: tuple[str, str]) -> object:
    if isinstance(value, bool):
        return flag_words[value]
    if isinstance(value, float) and float(f"{value:.15g}") != value:
        value = repr(value)  # as a number it would lose its last digits
    if not isinstance(value, str):
        return value
    return _text_cell(sheet, value) if value else None


def _text_cell(sheet: WriteOnlyWorksheet, value: str) -> Cell:
    cell = WriteOnlyCell(
        sheet, _NEEDS_ESCAPE.sub(lambda each: f"_x{ord(each[0]):04X}_", guarded(value, formulas=False))
    )
    cell.data_type = "s"  # or else =1+1 would be stored as a formula, and #N/A as an error
    if guarded(value, lookalikes=True) != value:
        cell.quotePrefix = True  # keeps it text when somebody edits the cell
    return cell
