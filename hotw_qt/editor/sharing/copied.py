"""The variant that rows were last copied from. It is too large for the clipboard, which only names it."""

import secrets
import weakref
from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QMimeData

from hotw_qt.editor.document import Document
from rules_db.rows import Cell, RuleSet

SOURCE = "application/x-hotw-source"


@dataclass(frozen=True)
class Copied:
    token: bytes
    document: weakref.ref[Document]
    rule_set: RuleSet  # as it was then
    things: list[tuple[str, Cell]]  # by table and id

    _last: ClassVar["Copied | None"] = None

    @classmethod
    def keep(cls, document: Document, things: list[tuple[str, Cell]]) -> bytes:
        """Gives what the clipboard should hold under SOURCE."""
        cls._last = cls(secrets.token_bytes(), weakref.ref(document), document.rule_set, things)
        return cls._last.token

    @classmethod
    def named_in(cls, data: QMimeData) -> "Copied | None":
        return cls._last if cls._last and data.data(SOURCE).data() == cls._last.token else None
