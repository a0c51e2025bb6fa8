"""Saving a variant, under a name that no other has."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from hotw_qt.editor import library
from hotw_qt.editor.document import Document
from hotw_qt.editor.opener import Opener
from hotw_qt.editor.widgets.questions import Question
from hotw_qt.ui.tasks import answer
from rules_db import limits
from rules_db.ids import numbered
from rules_db.wording import name_key, quoted

_ROOM_FOR_A_NUMBER = 5


class Destination(NamedTuple):
    name: str
    path: Path | None  # None for a new file


async def choose_destination(
    parent: QWidget, opener: Opener, game: str, name: str, own_file: Path | None = None
) -> Destination | None:
    """Asks only if the name is taken. A variant that has a file of its own replaces no other."""
    own = own_file and own_file.resolve()
    variants = (
        each for each in library.variants(game) if not own or not each.path or each.path.resolve() != own
    )
    taken = {name_key(each.name): each for each in variants}
    if (namesake := taken.get(name_key(name))) is None:
        return Destination(name, own_file)
    stem = name[: limits.NAME_CHARACTERS - _ROOM_FOR_A_NUMBER]
    free = next(each for each in numbered(stem, " ") if name_key(each) not in taken)
    text, choices = f"If you keep both, this one will be called {quoted(free)}.", ["Keep both"]
    editor = opener.editor_of(namesake.path)
    if namesake.is_own and own_file is None:
        if editor is not None and (editor is parent or editor.isWindowModified()):
            text += " The other is being edited, so it cannot be replaced."
        else:
            text += " Replacing the other cannot be undone."
            choices.append("Replace")
    choice = await answer(
        Question(parent, f"There is already a variant called {quoted(namesake.name)}", text, choices)
    )
    if choice != 2:
        return Destination(free, own_file) if choice else None
    if (editor := opener.editor_of(namesake.path)) is not None and not editor.close():
        return None  # two windows must not save to one file
    return Destination(name, namesake.path)


async def save(window: QWidget, document: Document, opener: Opener) -> bool:
    if document.path is not None and not library.is_in_variants_folder(document.path):
        return document.save()
    return await save_as(window, document, opener, document.rule_set.name, document.path)


async def save_as(
    window: QWidget, document: Document, opener: Opener, name: str, own_file: Path | None = None
) -> bool:
    destination = await choose_destination(window, opener, document.rule_set.game, name, own_file)
    return destination is not None and document.save_as(*destination)
