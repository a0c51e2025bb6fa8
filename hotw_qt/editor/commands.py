"""The editor window's menus."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QWidget

from hotw_qt.core.tasks import spawn_if_awaitable
from hotw_qt.editor import exchange, library, saving
from hotw_qt.editor.document import Document
from hotw_qt.editor.opener import Opener
from hotw_qt.editor.page_stack import PageStack
from hotw_qt.editor.pages.overview_page import OverviewPage
from hotw_qt.editor.plugin import EditorPlugin
from hotw_qt.editor.search_box import SearchBox
from hotw_qt.editor.sharing.added_tables import add_tables
from hotw_qt.editor.widgets.questions import ask_for_name, report, reporting_failure
from hotw_qt.storage import rule_sets
from hotw_qt.ui.theme.icons import icon


class _Item(NamedTuple):
    id: str
    text: str
    run: Callable[[], object]
    keys: str = ""
    icon: str = ""


def build_menus(
    window: QMainWindow, pages: PageStack, search: SearchBox, opener: Opener, plugin: EditorPlugin
) -> dict[str, QAction]:
    actions = {}
    for title, sections in _menus(window, pages, search, opener, plugin).items():
        menu = window.menuBar().addMenu(title)
        for section in filter(None, sections):
            menu.addSeparator()
            for item in section:
                action = actions[item.id] = menu.addAction(item.text)
                action.setShortcuts([QKeySequence(keys) for keys in item.keys.split(" | ") if keys])
                action.triggered.connect(lambda _=False, item=item: _run(window, item))
                if item.icon:
                    action.setIcon(icon(item.icon))
                    action.setIconVisibleInMenu(False)
    actions["share"].setIconText("Share")
    actions["guide"].setIconText("Guide")
    return actions


def finish_typing(window: QWidget) -> None:
    """A grid's cell counts only when the focus leaves it."""
    if focused := window.focusWidget():
        focused.clearFocus()
        if focused.isVisible():
            focused.setFocus()


def _run(window: QWidget, item: _Item) -> None:
    finish_typing(window)
    spawn_if_awaitable(item.run())


def _menus(
    window: QWidget, pages: PageStack, search: SearchBox, opener: Opener, plugin: EditorPlugin
) -> dict[str, list[list[_Item]]]:
    document = pages.document
    game, variant = document.rule_set.game, (window, document)
    import_tables = partial(opener.import_tables, window, game)
    return {
        "&File": [
            [
                _Item("library", "&Variants…", lambda: opener.show_library(game), "Ctrl+L", "books"),
                _Item("new", "&New variant", lambda: opener.edit(rule_sets.standard(game)), "Ctrl+N"),
                _Item("new-map", "New &map…", lambda: opener.new_map(window)),
                _Item("open", "&Open a file…", lambda: opener.choose_file(window), "Ctrl+O"),
            ],
            [
                _Item("save", "&Save", lambda: saving.save(*variant, opener), "Ctrl+S", "floppy-disk"),
                _Item(
                    "save-as", "Save &as a new variant…", lambda: _save_as(*variant, opener), "Ctrl+Shift+S"
                ),
                _Item("share", "S&hare as a file…", lambda: exchange.share(*variant), "", "export"),
            ],
            _adding(*variant, plugin),
            [
                _Item("import-workbook", "&Import a workbook…", import_tables),
                _Item("import-folder", "Import a folder of &CSV files…", lambda: import_tables(True)),
                _Item("export-workbook", "&Export a workbook…", lambda: exchange.export_workbook(*variant)),
                _Item("export-folder", "E&xport CSV files…", lambda: exchange.export_folder(*variant)),
            ],
            _printing(*variant, plugin),
            [_Item("close", "C&lose", window.close, "Ctrl+W")],
        ],
        "&Edit": [
            [
                _Item("undo", "&Undo", document.undo, "Ctrl+Z", "arrow-counter-clockwise"),
                _Item("redo", "&Redo", document.redo, "Ctrl+Y | Ctrl+Shift+Z", "arrow-clockwise"),
            ],
            [_Item("search", "&Search", search.begin, "Ctrl+F")],
        ],
        "&Variant": [
            [
                _Item("check", "&Check…", lambda: _check(*variant), "F7"),
                _Item("differences", "&Differences", lambda: pages.show_page("overview")),
                _Item("compare", "Compare with a &file…", lambda: _compare(window, pages)),
            ],
            [
                _Item("playtest", "Play&test", lambda: pages.show_page("playtest"), "F6"),
                _Item("play", "&Play this variant…", lambda: _play(*variant, opener), "F5"),
            ],
        ],
        "&Help": [
            [
                _Item(
                    "guide",
                    "&Making a variant",
                    lambda: _open_guide(window, "making-a-variant.md"),
                    "F1",
                    "question",
                ),
                _Item("map-guide", "Making a ma&p", lambda: _open_guide(window, "making-a-map.md")),
            ]
        ],
    }


def _adding(window: QWidget, document: Document, plugin: EditorPlugin) -> list[_Item]:
    add = partial(add_tables, window, document)
    items = [
        _Item("add-workbook", "A&dd a workbook or CSV file to this variant…", add),
        _Item("add-folder", "Add a &folder of CSV files to this variant…", partial(add, from_folder=True)),
    ]
    if plugin.bring:
        run = partial(plugin.bring, window, document, None, [])
        items.insert(0, _Item("bring", "&Bring cards and empires from another variant…", run, "Ctrl+B"))
    return items


def _printing(window: QWidget, document: Document, plugin: EditorPlugin) -> list[_Item]:
    run = plugin.print_cards
    return [_Item("print", "&Print and play…", partial(run, window, document), "Ctrl+P")] if run else []


def _open_guide(window: QWidget, page: str) -> None:
    from hotw_qt.ui.features.help.opening import open_help  # the manual is read only when it is wanted

    open_help(window, page)


async def _save_as(window: QWidget, document: Document, opener: Opener) -> None:
    suggested = library.copy_of(document.rule_set).name
    if name := await ask_for_name(window, "Save as a new variant", "Save", suggested):
        await saving.save_as(window, document, opener, name)


async def _check(window: QWidget, document: Document) -> None:
    document.check()
    lines = [f"{fault.severity.title()}: {fault.message}" for fault in document.faults]
    text = "Errors block play, and warnings do not." if lines else "The check found no faults."
    await report(window, document.verdict(), text, lines)


async def _compare(window: QWidget, pages: PageStack) -> None:
    game = pages.document.rule_set.game
    if path := await exchange.choose_existing(window, "Compare with", exchange.VARIANTS):
        async with reporting_failure(window, "That file cannot be compared"):
            other = rule_sets.open_rules(path, game)
            overview = pages.show_page("overview")
            assert isinstance(overview, OverviewPage)
            overview.compare_with(other, library.Variant(game, path, other.name, other.description))


async def _play(window: QWidget, document: Document, opener: Opener) -> None:
    document.check()
    if document.errors:
        await _check(window, document)
    elif (document.path and not document.is_modified) or await saving.save(window, document, opener):
        await opener.play(document.rule_set.game, document.path)
