"""Sets a page of Markdown in the game's own type and colours."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)

from hotw_qt.ui.features.help.manual import RULE_NUMBER, Manual, Page, blocks, fragments
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans, serif

WEB = ("http", "https")

_BODY = 16  # pixels
_HEADINGS = {1: 30, 2: 21, 3: 17}
_LEADING = 112  # per cent


def typeset(document: QTextDocument, page: Page, manual: Manual) -> None:
    document.setUndoRedoEnabled(False)
    document.setDefaultFont(sans(_BODY, pixels=True))
    document.setBaseUrl(QUrl.fromLocalFile(str(manual.folder / page.name)))
    document.setIndentWidth(24)
    document.setMarkdown(page.markdown)
    whole = QTextCursor(document)
    whole.beginEditBlock()  # or the page would be laid out after every change
    for block in blocks(document):
        _set_paragraph(block)
        _set_words(block, page, manual)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _set_table(frame)
    whole.endEditBlock()


def selection(block: QTextBlock, start: int, length: int) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + start)
    cursor.setPosition(block.position() + start + length, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _set_paragraph(block: QTextBlock) -> None:
    cursor, shape = QTextCursor(block), block.blockFormat()
    level, is_code = shape.headingLevel(), shape.hasProperty(QTextFormat.Property.BlockCodeLanguage)
    if level:
        margins = (0 if level == 1 else 20, 6)
    elif is_code:
        margins = (
            0,
            0 if block.next().blockFormat().hasProperty(QTextFormat.Property.BlockCodeLanguage) else 12,
        )
        shape.setBackground(QColor(theme.colours().panel))
        shape.setNonBreakableLines(False)
    else:
        margins = (0, 0) if cursor.currentTable() else (0, 5) if block.textList() else (4, 9)
        shape.setLineHeight(_LEADING, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    shape.setTopMargin(margins[0])
    shape.setBottomMargin(margins[1])
    cursor.setBlockFormat(shape)
    if block.textList():
        bullet = QTextCharFormat()
        bullet.setForeground(QColor(theme.colours().brass))
        bullet.setFontWordSpacing(5)  # Qt leaves one space after a bullet
        cursor.setBlockCharFormat(bullet)


def _set_words(block: QTextBlock, page: Page, manual: Manual) -> None:
    colours, level = theme.colours(), block.blockFormat().headingLevel()
    runs = [
        (each.position() - block.position(), each.length(), each.charFormat()) for each in fragments(block)
    ]
    for start, length, style in runs:
        link = style.anchorHref()
        if level:
            style = QTextCharFormat()
            style.setFont(serif(_HEADINGS.get(level, _BODY), bold=True, pixels=True))
            style.setForeground(QColor(colours.accent if level == 1 else colours.ink))
        elif link and (QUrl(link).scheme() in WEB or manual.follow(link, page.name)):
            style.setForeground(QColor(colours.accent))
            style.setFontUnderline(True)
        elif link:  # to a page for developers, which an installed copy does not have
            style = QTextCharFormat()
        elif style.fontFixedPitch() or style.fontFamilies():
            style.clearProperty(QTextFormat.Property.FontPointSize)
            style.setProperty(QTextFormat.Property.FontPixelSize, _BODY - 3)
        selection(block, start, length).setCharFormat(style)
    for rule in RULE_NUMBER.finditer(block.text()):
        if rule[0] in page.anchors:
            style = QTextCharFormat()
            style.setForeground(QColor(colours.accent))
            if page.anchors[rule[0]] == block.blockNumber() and not rule.start():
                style.setFontWeight(QFont.Weight.Bold)
            else:
                style.setAnchor(True)
                style.setAnchorHref(f"#{rule[0]}")
                style.setFontUnderline(True)
            selection(block, rule.start(), len(rule[0])).mergeCharFormat(style)


def _set_table(table: QTextTable) -> None:
    colours, shape = theme.colours(), table.format()
    shape.setBorder(0)
    shape.setBorderCollapse(True)
    shape.setCellSpacing(0)
    shape.setCellPadding(4)
    shape.setTopMargin(4)
    shape.setBottomMargin(14)
    shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    table.setFormat(shape)
    for row in range(table.rows()):
        for column in range(table.columns()):
            cell = table.cellAt(row, column)
            style = cell.format().toTableCellFormat()
            style.setLeftPadding(8)
            style.setRightPadding(8)
            style.setBottomBorder(1)
            style.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            style.setBottomBorderBrush(QColor(colours.line if row else colours.brass))
            if not row:
                style.setBackground(QColor(colours.panel))
            cell.setFormat(style)
