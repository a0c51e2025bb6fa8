"""Recent games: named saves and then autosaves, each told apart from the rest."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from hotw_qt.storage.autosaves import autosaves
from hotw_qt.storage.saves.captions import read_caption
from hotw_qt.ui.features.game_menu.files import recent_games
from hotw_qt.ui.widgets.text import literal, tooltip
from hotw_qt.ui.window.context import AppContext

_AUTOSAVES_LISTED = 8
_LONGEST_CAPTION = 60


class _Label(NamedTuple):
    usual: str
    exact: str  # for when another has the same usual one


def list_recent(app: AppContext, menu: QMenu) -> None:
    menu.setToolTipsVisible(True)
    _add(app, menu, {path: _Label(path.stem, f"{path.stem} ({path.parent})") for path in recent_games()})
    menu.addSeparator()
    automatic = {}
    for path in autosaves()[:_AUTOSAVES_LISTED]:
        with suppress(OSError):  # another running copy has just pruned it
            automatic[path] = _autosave_label(path)
    _add(app, menu, automatic)
    if menu.isEmpty():
        menu.addAction("No games yet").setEnabled(False)


def _autosave_label(path: Path) -> _Label:
    game, caption = path.stem.partition("-")[0].capitalize(), read_caption(path)
    if len(caption) > _LONGEST_CAPTION:
        caption = f"{caption[: _LONGEST_CAPTION - 1].rstrip(', ')}…"
    what = f"{game}, {caption}" if caption else game
    saved = datetime.fromtimestamp(path.stat().st_mtime)
    return _Label(f"{what} (autosave, {saved:%d %b %H:%M})", f"{what} (autosave, {saved:%d %b %H:%M:%S})")


def _add(app: AppContext, menu: QMenu, labels: Mapping[Path, _Label]) -> None:
    counts = Counter(label.usual for label in labels.values())
    for path, label in labels.items():
        text = label.exact if counts[label.usual] > 1 else label.usual
        menu.addAction(literal(text), partial(app.open_file, path)).setToolTip(tooltip(str(path)))
