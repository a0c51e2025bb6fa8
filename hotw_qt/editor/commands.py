"""The editor window's menus."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QAction, QKeySequence

from hotw_qt.core.tasks import spawn_if_awaitable
from hotw_qt.editor import exchange, library
from hotw_qt.editor.pages.overview_page import OverviewPage
from hotw_qt.editor.widgets.questions import ask_for_name, report
from hotw_qt.storage import rule_sets
from hotw_qt.ui.theme.icons import icon
from rules_db.rows import RuleSetError

if TYPE_CHECKING:
    from hotw_qt.editor.window import EditorWindow


class _Item(NamedTuple):
    id: str
    text: str
    run: Callable[[], object]
    keys: str = ""
    icon: str = ""


def build_menus(window: EditorWindow) -> dict[str, QAction]:
    actions = {}
    for title, sections in _menus(window).items():
        menu = window.menuBar().addMenu(title)
        for section in sections:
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


def _run(window: EditorWindow, item: _Item) -> None:
    window.finish_typing()
    spawn_if_awaitable(item.run())


def _menus(window: EditorWindow) -> dict[str, list[list[_Item]]]:
    windows, document = window.windows, window.document
    game = document.rule_set.game
    return {
        "&File": [
            [
                _Item("library", "&Variants…", lambda: windows.show_library(game), "Ctrl+L", "books"),
                _Item("new", "&New variant", lambda: windows.edit_copy(rule_sets.standard(game)), "Ctrl+N"),
                _Item("open", "&Open a file…", lambda: windows.choose_file(window), "Ctrl+O"),
            ],
            [
                _Item("save", "&Save", window.save, "Ctrl+S", "floppy-disk"),
                _Item("save-as", "Save &as a new variant…", lambda: _save_as(window), "Ctrl+Shift+S"),
                _Item("share", "S&hare as a file…", lambda: exchange.share(window, document), "", "export"),
            ],
            [
                _Item("import-workbook", "&Import a workbook…", lambda: windows.import_tables(window, game)),
                _Item(
                    "import-folder",
                    "Import a folder of &CSV files…",
                    lambda: windows.import_tables(window, game, True),
                ),
                _Item(
                    "export-workbook",
                    "&Export a workbook…",
                    lambda: exchange.export_workbook(window, document),
                ),
                _Item(
                    "export-folder", "E&xport CSV files…", lambda: exchange.export_folder(window, document)
                ),
            ],
            [_Item("close", "C&lose", window.close, "Ctrl+W")],
        ],
        "&Edit": [
            [
                _Item("undo", "&Undo", document.undo, "Ctrl+Z", "arrow-counter-clockwise"),
                _Item("redo", "&Redo", document.redo, "Ctrl+Y | Ctrl+Shift+Z", "arrow-clockwise"),
            ],
            [_Item("search", "&Search", window.search.begin, "Ctrl+F")],
        ],
        "&Variant": [
            [
                _Item("check", "&Check…", lambda: _check(window), "F7"),
                _Item("differences", "&Differences", lambda: window.show_page("overview")),
                _Item("compare", "Compare with a &file…", lambda: _compare(window)),
            ],
            [
                _Item("playtest", "Play&test", lambda: window.show_page("playtest"), "F6"),
                _Item("play", "&Play this variant…", lambda: _play(window), "F5"),
            ],
        ],
        "&Help": [[_Item("guide", "&Making a variant", lambda: _open_guide(window), "F1", "question")]],
    }


def _open_guide(window: EditorWindow) -> None:
    from hotw_qt.ui.features.help.opening import open_help  # the manual is read only when it is wanted

    open_help(window, "making-a-variant.md")


async def _save_as(window: EditorWindow) -> None:
    suggested = library.copy_of(window.document.rule_set).name
    if name := await ask_for_name(window, "Save as a new variant", "Save", suggested):
        window.document.save_as(name)


async def _check(window: EditorWindow) -> None:
    document = window.document
    document.check()
    lines = [f"{fault.severity.title()}: {fault.message}" for fault in document.faults]
    text = "Errors block play, and warnings do not." if lines else "The check found no faults."
    await report(window, document.verdict(), text, lines)


async def _compare(window: EditorWindow) -> None:
    game = window.document.rule_set.game
    if path := await exchange.choose_existing(window, "Compare with", exchange.VARIANTS):
        try:
            other = rule_sets.open_rules(path, game)
        except RuleSetError as error:
            await report(window, "That file cannot be compared", str(error))
            return
        overview = window.show_page("overview")
        assert isinstance(overview, OverviewPage)
        overview.compare_with(other, library.Variant(game, path, other.name, other.description))


async def _play(window: EditorWindow) -> None:
    document = window.document
    document.check()
    if document.errors:
        await _check(window)
    elif (document.path and not document.is_modified) or window.save():
        await window.windows.play(document.rule_set.game, document.path)
