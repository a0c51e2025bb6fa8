import io
from dataclasses import replace
from unicodedata import normalize

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from hotw_qt.editor.changes.rows import put, where
from hotw_qt.games.history.editor.printing.faces import Deck, LeftOutFace, differing
from hotw_qt.games.history.editor.printing.lettering import Words, write_within
from hotw_qt.games.history.editor.printing.sheets import Sheets
from hotw_qt.storage import rule_sets
from hotw_qt.storage.folders import RESOURCES
from tests.editor.ui_driver import answer, choose_file, dialog_of, tick

MM = 72 / 25.4


def printed(faces, paper="A4", has_backs=False):
    sheets = Sheets("Mine", faces, paper, has_backs)
    list(sheets.write())
    return PdfReader(io.BytesIO(sheets.to_bytes())).pages


def words_of(page):
    return " ".join(normalize("NFKC", page.extract_text()).split())


def crop_lines(page):
    """Where the black lines cross the page, in millimetres: those that go down, and those that go across."""
    ends, is_black = [], [False]

    def visit(operator, operands, matrix, _text_matrix):
        if operator == b"SCN":
            is_black[0] = not any(operands)
        elif operator in (b"m", b"l") and is_black[0]:
            x, y = map(float, operands)
            ends.append(
                (round((matrix[0] * x + matrix[4]) / MM, 2), round((matrix[3] * y + matrix[5]) / MM, 2))
            )

    page.extract_text(visitor_operand_before=visit)
    lines = list(zip(ends[::2], ends[1::2], strict=False))[-48:]  # the marks are drawn last
    return [sorted({start[axis] for start, end in lines if start[axis] == end[axis]}) for axis in (0, 1)]


@pytest.mark.parametrize(("paper", "size"), [("A4", (210, 297)), ("Letter", (215.9, 279.4))])
def test_the_crop_marks_are_a_card_apart_and_in_the_middle_of_the_sheet(qapp, paper, size):
    (page,) = printed(Deck(rule_sets.standard("history")).events[:9], paper)
    assert (page.mediabox.width / MM, page.mediabox.height / MM) == pytest.approx(size, abs=0.2)
    for lines, card, sheet in zip(crop_lines(page), (63, 88), size, strict=True):
        assert lines == pytest.approx([sheet / 2 + card * step for step in (-1.5, -0.5, 0.5, 1.5)], abs=0.15)


def test_every_copy_is_printed_and_only_differences_leave_the_rest_out():
    standard = rule_sets.standard("history")
    assert len(Deck(standard).events) == sum(each["copies"] for each in standard.tables["events"])
    variant = put(
        standard, "events", {"id": "leader"}, copies=where(standard, "events", id="leader")[0]["copies"] + 2
    )
    variant = put(variant, "empires", {"id": "romans"}, strength=18)
    *new, left_out = differing(Deck(variant).faces(), Deck(standard).faces())
    assert [face.name for face in new] == ["Leader", "Leader", "Romans"]
    assert left_out == LeftOutFace(("Empire: Romans",))


def test_a_card_says_all_its_terms_as_plain_text_and_has_a_back(qapp):
    face = replace(Deck(rule_sets.standard("history")).events[0], name="<b>A & B</b>")
    front, back = map(words_of, printed([face], has_backs=True))
    for words in (face.name, face.group, face.epochs, face.timing, face.text):
        assert words in front
    assert "Event" in back and face.group not in back


@pytest.mark.parametrize("text", ["Many words. " * 400, "W" * 400], ids=["long", "unbroken"])
def test_no_text_leaves_its_box(qapp, text):
    image = QImage(400, 400, QImage.Format.Format_Grayscale8)
    image.fill("white")
    blank = image.copy()
    with QPainter(image) as painter:
        write_within(painter, QRectF(100, 100, 200, 200), Words(text, 33))
    assert image != blank
    with QPainter(image) as painter:
        painter.fillRect(QRect(99, 99, 202, 202), "white")
    assert image == blank


def test_the_menu_prints_what_differs(edit, qtbot, tmp_path):
    editor = edit(put(rule_sets.standard("history"), "empires", {"id": "romans"}, strength=18))
    editor.commands["print"].trigger()
    question = dialog_of(qtbot, editor)
    tick(question.only_differences)
    assert question.tally.text() == "2 cards on 1 sheet."
    answer(qtbot, editor, "Save as PDF…")
    choose_file(qtbot, editor, tmp_path / "deck")
    qtbot.waitUntil((tmp_path / "deck.pdf").exists)
    (page,) = PdfReader(tmp_path / "deck.pdf").pages
    assert "Romans" in words_of(page) and "18" in words_of(page)


def test_the_map_is_saved_as_a_picture_of_its_own(edit, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr("hotw_qt.games.history.editor.printing.question._MAP_WIDTH", 400)
    editor = edit(rule_sets.open_rules(RESOURCES / "history" / "variants" / "mediterranean.hotwrules"))
    editor.commands["print"].trigger()
    question = dialog_of(qtbot, editor)
    question.save_map.click()
    choose_file(qtbot, question, tmp_path / "map")
    qtbot.waitUntil((tmp_path / "map.png").exists)
    assert QImage(tmp_path / "map.png").width() == 400 and question.isVisible()
    question.reject()


def test_a_shorter_game_needs_no_new_cards_but_its_extra_copies():
    short = Deck(rule_sets.open_rules(RESOURCES / "history" / "variants" / "ancient-world.hotwrules"))
    faces = differing(short.faces(), Deck(rule_sets.standard("history"), short.last_epoch).faces())
    names = {face.name for face in faces if not isinstance(face, LeftOutFace)}
    assert names == {"Hittites", "Phoenicia", "Anglo-Saxons", "Jihad", "Plague"}
