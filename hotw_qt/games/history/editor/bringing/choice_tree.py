"""Another variant's cards by group and empires by epoch, with a box to tick for each."""

from collections.abc import Collection, Iterator

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from hotw_qt.games.history.editor.bringing.places import Thing
from hotw_qt.games.history.editor.empires_page import epoch_title
from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.ui.theme.emblems import emblem_icon
from rules_db.rows import RuleSet
from rules_db.wording import folded_text, shortened

_TICKED = Qt.CheckState.Checked


class ChoiceTree(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setHeaderHidden(True)
        self.setAccessibleName("Cards and empires to bring")
        self.things: dict[Thing, QTreeWidgetItem] = {}

    def show_rules(self, source: RuleSet, ticked: Collection[Thing] = ()) -> None:
        emblems, branches = emblem_names(source), dict[tuple[str, str], QTreeWidgetItem]()
        with QSignalBlocker(self):
            self.clear()
            self.things = {}
            roots = {"events": _item(self, "Event cards"), "empires": _item(self, "Empires")}
            for (table, id_), heading, text in _entries(source):
                if (table, heading) not in branches:
                    branches[table, heading] = _item(roots[table], heading)
                item = self.things[table, id_] = _item(branches[table, heading], text)
                if table == "empires":
                    item.setIcon(0, emblem_icon(emblems.get(str(id_))))
                if (table, id_) in ticked:
                    item.setCheckState(0, _TICKED)
                    branches[table, heading].setExpanded(True)
            self.expandItem(roots["events"])
            self.expandItem(roots["empires"])

    def ticked(self) -> list[Thing]:
        return [thing for thing, item in self.things.items() if item.checkState(0) == _TICKED]

    def current_thing(self) -> Thing | None:
        current = self.currentItem()
        return next((thing for thing, item in self.things.items() if item is current), None)

    def show_only(self, words: str) -> None:
        wanted, branches = folded_text(words), dict[QTreeWidgetItem, bool]()
        for item in self.things.values():
            if branch := item.parent():
                item.setHidden(all(wanted not in folded_text(each.text(0)) for each in (item, branch)))
                branches[branch] = branches.get(branch, False) or not item.isHidden()
        for branch, has_any in branches.items():
            branch.setHidden(not has_any)
            branch.setExpanded(bool(wanted))


def _item(parent: QTreeWidget | QTreeWidgetItem, text: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem(parent, [shortened(text)])
    item.setFlags(item.flags() | Qt.ItemFlag.ItemIsAutoTristate)
    item.setCheckState(0, Qt.CheckState.Unchecked)
    return item


def _entries(source: RuleSet) -> Iterator[tuple[Thing, str, str]]:
    groups = {row["group"]: row["name"] for row in source.tables["event_groups"]}
    for row in sorted(source.tables["events"], key=lambda row: (row["group"] is None, row["group"] or 0)):
        if row["id"]:
            copies = f"  ×{row['copies']}" if (row["copies"] or 0) > 1 else ""
            heading = groups.get(row["group"]) or "Abilities, and cards in no group"
            yield ("events", row["id"]), heading, f"{row['name'] or row['id']}{copies}"
    for row in sorted(source.tables["empires"], key=lambda row: (row["epoch"] or 0, row["order"] or 1000)):
        if row["id"]:
            minor = " (minor)" if row["kind"] == "minor" else ""
            yield ("empires", row["id"]), epoch_title(row["epoch"]), f"{row['name'] or row['id']}{minor}"
