"""Recent games: finished ones, named saves and then autosaves, each told apart from the rest."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from hotw_qt.storage.autosaves import Caption, autosaves, caption_of
from hotw_qt.ui.features.game_menu.files import recent_games
from hotw_qt.ui.widgets.text import literal, tooltip
from hotw_qt.ui.window.context import AppContext

_AUTOSAVES_LISTED = 8
_LONGEST_CAPTION = 60


class _Label(NamedTuple):
    usual: str
    exact: str  # for when another has the same usual one


def recent_groups() -> list[dict[Path, str]]:
    """Each has its files' labels. Finished games come first, since an ending is seldom saved by name."""
    named = {path: _Label(path.stem, f"{path.stem} ({path.parent})") for path in recent_games()}
    finished, unfinished = dict[Path, _Label](), dict[Path, _Label]()
    for path in autosaves()[:_AUTOSAVES_LISTED]:
        with suppress(OSError):  # another running copy has just pruned it
            caption = caption_of(path)
            (finished if caption.is_finished else unfinished)[path] = _autosave_label(path, caption)
    return [_told_apart(labels) for labels in (finished, named, unfinished) if labels]


def list_recent(app: AppContext, menu: QMenu) -> None:
    menu.setToolTipsVisible(True)
    for group in recent_groups():
        if not menu.isEmpty():
            menu.addSeparator()
        for path, text in group.items():
            menu.addAction(literal(text), partial(app.open_file, path)).setToolTip(tooltip(str(path)))
    if menu.isEmpty():
        menu.addAction("No games yet").setEnabled(False)


def _autosave_label(path: Path, caption: Caption) -> _Label:
    game, progress = path.stem.partition("-")[0].capitalize(), caption.progress
    if len(progress) > _LONGEST_CAPTION:
        progress = f"{progress[: _LONGEST_CAPTION - 1].rstrip(', ')}…"
    what = f"{caption.name}: {progress}" if caption.name else ", ".join(filter(None, (game, progress)))
    saved = datetime.fromtimestamp(path.stat().st_mtime)
    return _Label(f"{what} (autosave, {saved:%d %b %H:%M})", f"{what} (autosave, {saved:%d %b %H:%M:%S})")


def _told_apart(labels: Mapping[Path, _Label]) -> dict[Path, str]:
    counts = Counter(label.usual for label in labels.values())
    return {path: label.exact if counts[label.usual] > 1 else label.usual for path, label in labels.items()}
