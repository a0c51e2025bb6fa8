"""What the frozen game holds: its code, its icons and the licences."""

from pathlib import Path

import pytest
from PySide6.QtGui import QImageReader

import bundle_contents
import icons
import licence_folder


def test_modules_that_are_imported_by_name_are_bundled():
    modules = bundle_contents.own_modules()
    assert {"hotw_qt", "hotw_qt.cli.window", "hotw_qt.games.history.definition", "rules_db.rows"} <= set(
        modules
    )


def test_the_resources_are_bundled_without_the_scripts_that_make_them():
    places = {Path(source).name: place for source, place in bundle_contents.own_data()}
    assert {"art", "history", "manual", "pax", "sound"} <= set(places)
    assert all(place == f"hotw_qt/resources/{name}" for name, place in places.items())
    scripts = [path.name for source, _ in bundle_contents.own_data() for path in Path(source).rglob("*.py")]
    assert scripts == ["example_bot.py"]


@pytest.mark.parametrize(
    ("path", "wanted"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("PySide6/Qt/lib/libQt6XcbQpa.so.6", True),
        ("PySide6/Qt/lib/libicuuc.so.73", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("libQt6Quick.so.6", False),
        ("PySide6\\Qt6Gui.dll", True),
        ("PySide6\\Qt6Qml.dll", False),
        ("PySide6\\opengl32sw.dll", False),
        ("PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore", True),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", False),
        ("QtQml", False),
        ("PySide6/Qt/plugins/imageformats/libqsvg.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/translations/qt_de.qm", False),
        ("hotw_qt-1.0.0.dist-info/METADATA", True),
        ("hotw_qt-1.0.0.dist-info/direct_url.json", False),
        ("hotw_qt/resources/art/icon.svg", True),
    ],
)
def test_only_the_parts_of_qt_that_the_game_uses_are_kept(path, wanted):
    assert bundle_contents.is_wanted(path, bundle_contents.qt_modules()) == wanted


@pytest.mark.parametrize(
    ("name", "sizes"), [("icon.ico", icons.ICO_SIZES), ("icon.icns", icons.ICNS_SIZES.values())]
)
def test_an_icon_file_holds_the_picture_at_every_size(qapp, tmp_path, name, sizes):
    icons.write_all(tmp_path)
    reader = QImageReader(str(tmp_path / name))
    images = [reader.read() for number in range(reader.imageCount()) if reader.jumpToImage(number)]
    assert sorted(image.width() for image in images) == sorted(sizes)
    for image in images:
        assert image.pixelColor(0, 0).alpha() == 0
        assert image.pixelColor(image.rect().center()).alpha() == 255


@pytest.mark.slow
def test_every_bundled_package_has_its_licence(tmp_path):
    folder = tmp_path / "licences"
    licence_folder.write(folder)
    index = (folder / "README.txt").read_text(encoding="utf-8")
    assert "\npyside6-essentials 6." in index
    assert "LESSER GENERAL PUBLIC" in (folder / "LGPL-3.0.txt").read_text(encoding="utf-8")
    for name in (
        "python",
        "numpy",
        "sqlalchemy",
        "font-source-serif-pro",
        "charset-normalizer",
        "idna",
        "msgspec",
    ):
        assert any((folder / name).iterdir())
    assert not (folder / "pytest").exists()
