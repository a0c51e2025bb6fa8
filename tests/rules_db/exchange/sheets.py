"""The standard tables as text and as worksheets, to be changed as people change them."""

import csv
import io

import openpyxl

from hotw_qt.storage.folders import RESOURCES


def table(name, game="history"):
    return (RESOURCES / game / "tables" / f"{name}.csv").read_text(encoding="utf-8")


def rewritten(text, change=lambda row: row, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(map(change, csv.reader(text.splitlines())))
    return out.getvalue()


def headed(name, header):
    return header + "\n" + table(name).partition("\n")[2]


def book_of(*names, game="history"):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name in names:
        sheet = book.create_sheet(name)
        for row in csv.reader(table(name, game).splitlines()):
            sheet.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    return book


def noted(imported, *words):
    return any(all(word in note for word in words) for note in imported.notes)
