"""The land or water that the map page and its tools are working on."""

from PySide6.QtCore import QObject, Signal

from hotw_qt.editor.changes.following import Override, overrides
from hotw_qt.editor.changes.ground import Ground
from hotw_qt.editor.changes.map_tables import MapTables
from hotw_qt.editor.changes.rows import find
from hotw_qt.editor.document import Document


class ChosenPlace(QObject):
    changed = Signal()
    reshaped = Signal()  # by a merge or a deletion
    introduced = Signal()  # it is new, and wants a name
    sketched = Signal()  # a tool has begun something, or dropped it

    def __init__(self, document: Document, tables: MapTables, parent: QObject) -> None:
        super().__init__(parent)
        self.document, self.tables = document, tables
        self.id = ""
        self._ground = Ground(document.rule_set, tables)

    @property
    def ground(self) -> Ground:
        if self._ground.rule_set is not self.document.rule_set:
            self._ground = Ground(self.document.rule_set, self.tables)
        return self._ground

    @property
    def name(self) -> str:
        return self.name_of(self.id)

    def choose(self, place: str) -> None:
        self.id = place
        self.changed.emit()

    def introduce(self, place: str) -> None:
        self.choose(place)
        self.introduced.emit()

    def overrides(self) -> list[Override]:
        return overrides(self.document.operations, self.tables, self.ground, self.id)

    def row_in(self, table: str) -> int:
        index = find(self.document.rule_set, table, id=self.id)
        return -1 if index is None else index

    def name_of(self, place: str) -> str:
        return self.document.operations.name_of(self.document.rule_set, self.table_of(place), place)

    def is_land(self, place: str) -> bool:
        return place in self.document.names.rows_by_id(self.tables.lands)

    def table_of(self, place: str) -> str:
        return self.tables.lands if self.is_land(place) else self.tables.waters
