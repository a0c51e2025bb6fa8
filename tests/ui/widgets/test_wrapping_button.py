from hotw_qt.ui.widgets.lettering import WrappingButton


def test_a_long_answer_takes_more_lines_and_loses_no_word(qtbot):
    caption = "Close the Canal passage to Great Britain and its allies"
    button = WrappingButton(caption)
    qtbot.addWidget(button)
    button.setFixedWidth(200)
    button.show()
    assert "\n" in button.text() and button.text().split() == caption.split()
