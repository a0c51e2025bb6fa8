import pytest
from PySide6.QtGui import QColor, QPalette, QTextDocument

from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import tooltip


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_text_meets_the_wcag_contrast_on_every_ground(colours):
    for ground in (colours.window, colours.panel, colours.field):
        for ink in (colours.ink, colours.muted, colours.accent, colours.good, colours.warning, colours.error):
            assert contrast(ink, ground) >= 4.5, (ink, ground)
    assert contrast(colours.on_accent, colours.accent) >= 4.5
    assert contrast(colours.ink, colours.selection) >= 4.5


def test_choosing_a_theme_recolours_the_window_and_its_icons(toy, window, qapp):
    try:
        theme.THEME.set("dark")
        assert qapp.palette().color(QPalette.ColorRole.WindowText).name() == theme.DARK.ink
        assert icon("square-fill").pixmap(32).toImage().pixelColor(16, 16).name() == theme.DARK.ink
    finally:
        theme.THEME.set("light")


def test_markup_in_a_tooltip_stays_text(qapp):
    document = QTextDocument()
    document.setHtml(tooltip("<b>x & y"))
    assert document.toPlainText() == "<b>x & y"
