import pytest
from PySide6.QtWidgets import QComboBox, QFileDialog, QMessageBox, QWidget

from hotw_qt.core.tasks import spawn
from hotw_qt.ui.widgets.reports.exporting import export
from tests.editor.ui_driver import choose_file, click, dialog_of, pick

KINDS = {".png": "Picture", ".csv": "Table"}


@pytest.fixture
def parent(loop, qtbot):
    qtbot.addWidget(made := QWidget())
    made.show()
    return made


@pytest.mark.parametrize(
    ("kind", "typed", "written"),
    [
        ("Picture (*.png)", "Game vs. computer 25.12", "Game vs. computer 25.12.png"),
        ("Table (*.csv)", "Game vs. computer 25.12", "Game vs. computer 25.12.csv"),
        ("Table (*.csv)", "Ada vs.Bob", "Ada vs.Bob.csv"),
        ("Picture (*.png)", "25.12.CSV", "25.12.CSV"),
    ],
)
def test_a_name_with_a_dot_gets_the_suffix_of_the_chosen_kind(parent, qtbot, tmp_path, kind, typed, written):
    exporting = spawn(export(parent, "Score", KINDS, str.encode))
    pick(dialog_of(qtbot, parent, QFileDialog).findChild(QComboBox, "fileTypeCombo"), kind)
    choose_file(qtbot, parent, tmp_path / typed)
    qtbot.waitUntil(exporting.done)
    assert (tmp_path / written).read_text() == written[-4:].lower()


@pytest.mark.parametrize(("choice", "left"), [("No", "precious"), ("Yes", ".png")])
def test_the_file_that_has_the_whole_name_is_replaced_only_on_request(parent, qtbot, tmp_path, choice, left):
    (theirs := tmp_path / "25.12.png").write_text("precious")
    exporting = spawn(export(parent, "Score", KINDS, str.encode))
    choose_file(qtbot, parent, tmp_path / "25.12")
    click(dialog_of(qtbot, parent, QMessageBox).button(QMessageBox.StandardButton[choice]))
    qtbot.waitUntil(exporting.done)
    assert theirs.read_text() == left


def test_a_name_that_asks_for_another_format_is_refused(parent, qtbot, tmp_path):
    spawn(export(parent, "Score", KINDS, str.encode))
    choose_file(qtbot, parent, tmp_path / "score.JPG")
    refusal = dialog_of(qtbot, parent, QMessageBox)
    assert "must end in .png or .csv" in refusal.text() and not any(tmp_path.glob("score*"))
    refusal.accept()
