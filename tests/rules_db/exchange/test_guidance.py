from functools import cache

import openpyxl
import pytest

from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.storage import rule_sets
from rules_db.exchange.drop_downs import LISTS
from rules_db.exchange.exporting import export_rules


@pytest.fixture(scope="module")
def book_of(tmp_path_factory):
    @cache
    def exported(game):
        path = tmp_path_factory.mktemp(game) / "book.xlsx"
        export_rules(rule_sets.standard(game).without_art(), GAMES.checker.schema(game), path)
        return openpyxl.load_workbook(path)

    return exported


def validation_at(sheet, cell):
    (found,) = (each for each in sheet.data_validations.dataValidation if cell in each.sqref)
    return found


def offered(book, sheet, heading):
    letter = next(cell.column_letter for cell in book[sheet][1] if cell.value == heading)
    formula = validation_at(book[sheet], f"{letter}900").formula1
    if formula.startswith('"'):
        return formula.strip('"').split(",")
    other, cells = formula.split("!")
    return [cell.value for (cell,) in book[other.strip("'")][cells] if cell.value]


@pytest.mark.parametrize("game", ["history", "pax"])
def test_every_column_has_help_within_excels_limits(book_of, game):
    for sheet in (each for each in book_of(game) if each.title != LISTS):
        for heading in sheet[1]:
            rule = validation_at(sheet, f"{heading.column_letter}2")
            assert heading.comment.text and 0 < len(rule.prompt) <= 255 and 0 < len(rule.promptTitle) <= 32
            assert len(rule.formula1 or "") <= 255


def test_choices_flags_and_references_drop_down(book_of):
    book = book_of("history")
    assert offered(book, "empires", "kind") == ["major", "minor"]
    assert offered(book, "empires", "capital") == ["yes", "no"]
    assert offered(book, "parts", "kind") == list(PARTS)
    assert offered(book, "coasts", "land") == [
        row["id"] for row in rule_sets.standard("history").tables["lands"]
    ]
