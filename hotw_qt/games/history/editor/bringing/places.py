"""Which of the open variant's lands, waters, areas and epochs stand for another variant's."""

from collections.abc import Mapping

from hotw_qt.games.history.engine.words import roman
from rules_db.rows import Cell, Row
from rules_db.wording import Names, name_key

Thing = tuple[str, Cell]  # a table, and an id in it


class Places:
    TABLES = ("lands", "waters", "areas")

    def __init__(self, source: Names, target: Names, stand_ins: Mapping[Thing, Cell]) -> None:
        self._source, self._target, self._stand_ins = source, target, stand_ins
        self._by_name = {
            (table, name_key(row["name"] or "")): id_
            for table in self.TABLES
            for id_, row in target.rows_by_id(table).items()
        }
        self.lacking: dict[Thing, str] = {}  # the names of those that were wanted, with or without a stand-in

    def counterpart(self, place: Thing, matters: bool = True) -> Cell:
        """The one with its id, or else its name, or else the user's choice."""
        table, id_ = place
        if id_ in self._target.rows_by_id(table):
            return id_
        name = str(self._source.rows_by_id(table).get(id_, {}).get("name") or id_)
        if namesake := self._by_name.get((table, name_key(name))):
            return namesake
        if matters:
            self.lacking[place] = name
        return self._stand_ins.get(place)

    def within_epochs(self, row: Row, remarks: list[str]) -> Row:
        """A copy of a card or an empire, in which an epoch after the last becomes the last."""
        last = max((each for each in self._target.rows_by_id("epochs") if isinstance(each, int)), default=1)
        late = [name for name in ("epoch", "first_epoch", "last_epoch") if (row.get(name) or 0) > last]
        if late and 0 < last < 400:
            is_cut = late == ["last_epoch"]
            remarks.append(
                f"up to Epoch {roman(last)}"
                if is_cut
                else f"moved to Epoch {roman(last)}, which is the last here"
            )
        return row | dict.fromkeys(late, last)
