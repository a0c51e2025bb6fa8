import base64
import io
import random
from dataclasses import replace

import pytest
from PIL import Image, PngImagePlugin
from PySide6.QtCore import Qt

from hotw_qt.editor.changes.rows import put
from hotw_qt.editor.sharing.picture_files import picture_from
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.editor.picture_rows import with_picture
from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.games.history.ui.encyclopedia_entries import entries
from hotw_qt.storage import rule_sets
from hotw_qt.storage.saves.writing import SaveWriter
from hotw_qt.ui.theme.emblems import emblem
from rules_db import pictures
from rules_db.exchange.exporting import export_rules
from rules_db.rows import RuleSetError
from tests.core.invariants import new_match
from tests.editor.ui_driver import answer, choose_file, click, click_index, click_line, row, shortcut, turn_to
from tests.reading import match_in

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
NESTED = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(9))


def packed(image, kind="PNG", **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def as_emblem(data):
    rule_set, id_ = with_picture(rule_sets.standard("history"), "Dog", base64.b64encode(data).decode())
    return replace(put(rule_set, "encyclopedia", {"empire": "romans"}, emblem=id_), name="Dogs")


def middle(pixmap):
    return pixmap.toImage().pixelColor(pixmap.width() // 2, pixmap.height() // 2).name()


def test_a_photo_is_turned_upright_made_small_and_rid_of_its_metadata(tmp_path):
    photo, exif = Image.new("RGB", (1600, 1200), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 800, 1200))
    exif[0x0112], exif[0x010F] = 6, "A phone"
    photo.save(tmp_path / "photo.jpg", exif=exif)
    kept = pictures.decoded(picture_from(tmp_path / "photo.jpg"))
    assert kept.size == (400, 400) and not kept.getexif()
    assert kept.getpixel((390, 10))[0] > 240 > kept.getpixel((10, 390))[0]


def test_a_drawing_is_shown_without_the_files_that_it_names(tmp_path, qapp):
    Image.new("RGB", (9, 9), "red").save(other := tmp_path / "other.png")
    shapes = f'<circle cx="4" cy="4" r="4" fill="blue"/><image width="9" height="9" href="{other}"/>'
    (tmp_path / "drawing.svg").write_text(SVG.format(shapes))
    kept = pictures.decoded(picture_from(tmp_path / "drawing.svg")).convert("RGBA")
    assert (kept.getpixel((200, 200)), kept.getpixel((0, 0))[3]) == ((0, 0, 255, 255), 0)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (lambda: b"Dear diary", "not a PNG, JPEG or SVG"),
        (lambda: packed(Image.linear_gradient("L"))[:-60], "damaged"),
        (lambda: packed(Image.new("1", (7000, 7000))), "too many pixels"),
        (lambda: SVG.format("").encode(), "nothing in it"),
        (lambda: SVG.format(f'<path id="g0" d="M0 0H9V9Z"/>{NESTED}').encode(), "too intricate"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_by_name(tmp_path, qapp, data, reason):
    (tmp_path / "odd.png").write_bytes(data())
    with pytest.raises(RuleSetError, match=rf"odd\.png .*{reason}"):
        picture_from(tmp_path / "odd.png")


def test_a_strangers_damaged_or_swelling_picture_is_passed_over_with_a_warning(qapp):
    (text := PngImagePlugin.PngInfo()).add_text("note", "a" * 1000, zip=True)
    small = Image.new("RGB", (9, 9))
    for data in (packed(small)[:43], packed(Image.new("1", (600, 600))), packed(small, pnginfo=text)):
        variant = as_emblem(data)
        assert [fault.severity for fault in pictures.picture_faults(variant.tables)] == ["warning"]
        assert emblem(emblem_names(variant)["romans"], 32).toImage() == emblem(None, 32).toImage()


def test_there_is_a_limit_to_all_the_pictures_together():
    rule_set = rule_sets.standard("history")
    with pytest.raises(RuleSetError, match="5 MB"):
        for number in range(40):
            rule_set, _ = with_picture(rule_set, "big", f"{number:04}" * 50_000)


def test_two_variants_pictures_of_one_name_do_not_mix(qapp):
    for colour in ("#ff0000", "#0000ff"):
        variant = as_emblem(packed(Image.new("RGB", (9, 9), colour)))
        assert middle(emblem(emblem_names(variant)["romans"], 40)) == colour
        assert middle(emblem(entries(variant)["romans"].emblem, 40)) == colour


def test_a_picture_survives_every_kind_of_file_and_is_kept_from_the_workers(tmp_path):
    variant = as_emblem(packed(Image.frombytes("L", (250, 250), random.Random(1).randbytes(250 * 250))))
    rule_sets.save_rules(variant, tmp_path / "dogs.hotwrules")
    assert rule_sets.open_rules(tmp_path / "dogs.hotwrules") == variant
    for path in (tmp_path / "folder", tmp_path / "book.xlsx"):
        export_rules(variant, GAMES.checker.schema("history"), path)
        assert GAMES.checker.import_rules(path, "Dogs").rule_set == variant
    match = new_match(GAMES.definition("history"), variant, 4, 1)
    assert match_in(SaveWriter(match).to_bytes(), "dogs.hotw").origin.rule_set == variant
    assert variant.without_art().tables["pictures"] == [] and rule_sets.is_standard(variant)


def test_a_card_takes_a_picture_from_a_file_and_is_pasted_into_another_variant_with_it(edit, qtbot, tmp_path):
    Image.new("RGB", (30, 20), "white").save(tmp_path / "My dog.png")
    editor = edit()
    page, before = turn_to(editor, "Event cards"), editor.document.rule_set
    click_line(page.list, "Leader")
    click(page.preview.picture.button)
    page.preview.picture.menu.close()
    page.preview.picture.from_file.trigger()
    choose_file(qtbot, editor, tmp_path / "My dog.png")
    qtbot.waitUntil(lambda: page.preview.picture.value() == "own-my-dog")
    assert middle(page.preview.picture.button.icon().pixmap(32)) == "#ffffff"
    page.list.setFocus()
    shortcut(editor, Qt.Key.Key_C)
    editor.commands["undo"].trigger()
    assert editor.document.rule_set == before

    other = edit()
    turn_to(other, "Event cards").list.setFocus()
    shortcut(other, Qt.Key.Key_V)
    assert "• Adds the picture own-my-dog, for the card Leader." in answer(qtbot, other, "Bring")
    assert row(other, "card_looks", event="leader-2")["picture"] == row(other, "pictures")["id"]
    picker = turn_to(other, "Event cards").preview.picture
    click(picker.button)
    assert not picker.tidy.isVisible()
    click_index(picker.gallery, picker.gallery.model().index(0, 0))
    click(picker.button)
    picker.menu.close()
    picker.tidy.trigger()
    assert other.document.rows("pictures") == []
