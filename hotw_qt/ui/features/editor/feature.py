"""The Rules menu, which leads to the editor. The editor is loaded when it is first wanted."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from hotw_qt.ui.features.game_menu.files import FILE_BANNER
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.window.feature import Command, Feature
from rules_db.rows import RuleSetError

if TYPE_CHECKING:
    from hotw_qt.editor.windows import Studio
    from hotw_qt.ui.window.main_window import MainWindow

_RECOVERY_BANNER = "unsaved-variant"


def _studio(window: MainWindow) -> Studio:
    with busy():
        from hotw_qt.editor.windows import studio_of

    return studio_of(window)


def _game(window: MainWindow) -> str | None:
    return window.session.definition.id if window.session else None


def _show_library(window: MainWindow) -> None:
    window.stage.close_banner(_RECOVERY_BANNER)
    _studio(window).show_library(_game(window))


def _edit_rules_in_play(window: MainWindow) -> None:
    if window.session is not None:
        _studio(window).edit_copy(window.session.rule_set)


def _open(window: MainWindow, path: Path) -> None:
    try:
        _studio(window).open_file(path)
    except RuleSetError as error:
        window.stage.show_banner(FILE_BANNER, str(error), "error", closable=True)


def _offer_recovery(window: MainWindow) -> None:
    from hotw_qt.editor.drafts import abandoned_drafts

    if abandoned_drafts():
        text = "The rules editor closed before your work was saved. It has been kept."
        buttons = {"Recover it…": lambda: _show_library(window)}
        window.stage.show_banner(_RECOVERY_BANNER, text, "warning", buttons, closable=True)


FEATURE = Feature(
    commands=(
        Command(
            "rules-editor",
            "Rules &editor…",
            "Rules",
            _show_library,
            shortcut="Ctrl+Shift+E",
            icon="pencil-simple",
            help="Make, check, balance, share and play variants.",
            order=55,
            needs_game=False,
            title_page=True,
            opens_window=True,
        ),
        Command(
            "edit-these-rules",
            "Make a &variant of this game’s rules…",
            "Rules",
            _edit_rules_in_play,
            help="Edits a copy. The game in progress is not changed.",
            order=56,
            opens_window=True,
        ),
        Command(
            "open-variant",
            "&Open a variant…",
            "Rules",
            lambda window: _studio(window).choose_file(window),
            help="Check, compare, export or play a variant that somebody has sent you.",
            order=100,
            needs_game=False,
        ),
        Command(
            "import-workbook",
            "&Import a workbook…",
            "Rules",
            lambda window: _studio(window).import_tables(window, _game(window)),
            order=110,
            needs_game=False,
        ),
        Command(
            "import-folder",
            "Import a folder of &CSV files…",
            "Rules",
            lambda window: _studio(window).import_tables(window, _game(window), from_folder=True),
            order=120,
            needs_game=False,
        ),
    ),
    openers={".hotwrules": _open},
    on_launch=_offer_recovery,
)
