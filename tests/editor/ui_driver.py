"""What a person does with the editor's widgets."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPlainTextEdit

from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.widgets.questions import Question

CONTROL = Qt.KeyboardModifier.ControlModifier


def click(widget):
    assert widget.isVisible() and widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def tick(box):
    QTest.keyClick(box, Qt.Key.Key_Space)


def click_index(view, index):
    assert index.isValid()
    view.scrollTo(index)
    view.setFocus()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center())


def click_line(lines, words):
    line = next(line for line in lines.lines if line.key is not None and line.text.startswith(words))
    click_index(lines, lines.index_of(line.key))


def texts(lines):
    return [line.text for line in lines.lines]


def summed_up(view):
    return [topic.line for topic in view.topics]


def turn_to(editor, title):
    click_line(editor.pages.contents, title)
    QApplication.processEvents()
    return editor.pages.show_page(editor.pages.contents.key)


def retype(widget, text):
    widget.setFocus()
    QTest.keyClick(widget, Qt.Key.Key_A, CONTROL)
    QTest.keyClicks(widget, text) if text else QTest.keyClick(widget, Qt.Key.Key_Delete)


def pick(box, text):
    row = box.findText(text)
    assert row >= 0, text
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(row, 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)


def shortcut(window, key):
    window.activateWindow()
    QApplication.processEvents()
    QTest.keyClick(window.focusWidget() or window, key, CONTROL)


def type_in_cell(view, index, text):
    view.clearSelection()  # a click on a selected cell opens it later, and Qt ignores F2 until then
    click_index(view, index)
    QTest.keyClick(view, Qt.Key.Key_F2)
    cell = view.focusWidget()
    retype(cell, text)
    QTest.keyClick(cell, Qt.Key.Key_Return)
    QApplication.processEvents()


def click_place(pane, place, button=Qt.MouseButton.LeftButton):
    pane.view.centre_on(place, smooth=False)
    QTest.mouseClick(pane.view.viewport(), button, pos=pane.view.position_of(place))


def click_near(pane, place, x, y):
    """At an offset on the map's plane from the place's anchor."""
    position = pane.view.mapFromScene(pane.atlas.anchors[place] + QPointF(x, y))
    QTest.mouseClick(pane.view.viewport(), Qt.MouseButton.LeftButton, pos=position)


def dialog_of(qtbot, parent, kind=Question):
    def shown():
        return [each for each in parent.findChildren(kind) if each.isVisible()]

    qtbot.waitUntil(lambda: bool(shown()))
    return shown()[-1]


def answer(qtbot, parent, choice, typing=None):
    """Gives the lines that the question listed."""
    question = dialog_of(qtbot, parent)
    boxes = question.findChildren(QPlainTextEdit)
    lines = boxes[-1].toPlainText().splitlines() if boxes else [question.text.text()]
    if typing is not None:
        retype(question.findChild(QLineEdit), typing)
    click(question.buttons[choice])
    qtbot.wait(10)
    return lines


def choose_file(qtbot, parent, path):
    dialog = dialog_of(qtbot, parent, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    qtbot.wait(10)


def row(editor, table, /, **cells):
    (found,) = where(editor.document.rule_set, table, **cells)
    return found


def rows(editor, table, /, **cells):
    return where(editor.document.rule_set, table, **cells)


def faults(editor):
    editor.document.check()
    return texts(editor.faults.list)
