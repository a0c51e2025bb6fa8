"""Choosing what to bring from which variant, beside an account of what would come."""

from collections.abc import Collection

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from hotw_qt.core.tasks import spawn
from hotw_qt.editor import exchange, library
from hotw_qt.editor.changes.rows import find, well_typed
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.widgets.layouts import FLUSH, Growing, across, down, panel, scrolling, within_screen
from hotw_qt.editor.widgets.questions import Question, reporting_failure
from hotw_qt.games.history.editor.bringing.choice_tree import ChoiceTree
from hotw_qt.games.history.editor.bringing.places import Thing
from hotw_qt.games.history.editor.bringing.plan import Bringing, Clash, Wishes
from hotw_qt.games.history.editor.bringing.reading import reading_of
from hotw_qt.games.history.editor.empires_page import operations_of
from hotw_qt.storage import rule_sets
from hotw_qt.ui.tasks import answer, busy
from hotw_qt.ui.widgets.text import button, label
from rules_db.rows import Cell, RuleSet, RuleSetError
from rules_db.wording import counted, first_lines, listed, printable, shortened

_SIZE = QSize(940, 620)
_MOST_LINES = 500
_MOST_STAND_INS = 100
_READING_HEIGHT = 110


async def bring(
    window: QWidget, document: Document, source: RuleSet | None = None, ticked: Collection[Thing] = ()
) -> None:
    """With a source, it is offered first: that is where copied cards or empires came from."""
    with busy():
        question = BringQuestion(window, document, source, ticked)
    if not await answer(question) or not (plan := question.settled_plan()) or not plan.arrived:
        return
    tables = [table for table, _ in plan.arrived]
    nouns = {"events": "card", "empires": "empire"}
    what = listed(counted(tables.count(table), noun) for table, noun in nouns.items() if table in tables)
    what += f" from {shortened(question.source.name)}"
    if document.edit(f"bring {what}", lambda _rules: plan.rule_set):
        table, id_ = plan.arrived[-1]
        document.visit_requested.emit(Location(table, find(plan.rule_set, table, id=id_)))
        document.say(f"Brought {what}.")


class BringQuestion(Question):
    def __init__(
        self, parent: QWidget, document: Document, source: RuleSet | None, ticked: Collection[Thing]
    ) -> None:
        text = "Tick cards and empires. Whatever they name comes with them, and one Undo takes it all back."
        super().__init__(parent, "Bring from another variant", text, ["Bring"])
        self._document = document
        self._plan: Bringing | None = None
        self._planner = QTimer(self, singleShot=True, interval=80)  # a tick on a group changes many boxes
        self._planner.timeout.connect(self._make_plan)
        self._sources = [source] if source else []
        self._sources += (
            each.open()
            for each in library.variants(document.rule_set.game)
            if not each.problem and (each.path is None or each.path != document.path)
        )
        self.sources = _box("Variant to bring from", [(shortened(each.name), None) for each in self._sources])
        self.sources.activated.connect(lambda: self._show_source())
        self.from_file = button("A file…", lambda: spawn(self._open_file()))
        self.tree = ChoiceTree()
        self.tree.itemChanged.connect(lambda: self._planner.start())
        self.filter = QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        self.filter.setAccessibleName("Filter")
        self.filter.textChanged.connect(self.tree.show_only)
        self.clash = self._option(
            "If I have another of that name", [(each.value, each.name) for each in Clash]
        )
        self.group = self._option(
            "Put the cards in", [("Their own groups", None), *self._own("event_groups")]
        )
        self.stand_ins: dict[Thing, QComboBox] = {}
        self.listing = QPlainTextEdit("", readOnly=True, tabChangesFocus=True)
        self.listing.setAccessibleName("What will happen")
        self.reading = QPlainTextEdit("", readOnly=True, tabChangesFocus=True)
        self.reading.setPlaceholderText("Click a card or an empire to read it.")
        self.reading.setAccessibleName("What it does")
        self.reading.setFixedHeight(_READING_HEIGHT)
        self.tree.currentItemChanged.connect(self._read)
        self._lay_out()
        self._show_source(ticked)
        self.tree.setFocus()

    @property
    def source(self) -> RuleSet:
        return self._sources[self.sources.currentIndex()]

    def settled_plan(self) -> Bringing | None:
        if self._planner.isActive():
            self._make_plan()
        return self._plan

    def _lay_out(self) -> None:
        options, self._places = QFormLayout(), QFormLayout()
        for box in (self.clash, self.group):
            options.addRow(label(box.accessibleName()), box)
        places = scrolling(panel(self._places))
        places.setMaximumHeight(130)
        self._lacking = panel(down(label("This variant lacks these places", "subheading"), places, spacing=4))
        source = across(label("From"), Growing(self.sources), self.from_file, spacing=6)
        left = down(source, self.filter, Growing(self.tree), spacing=6)
        does, happens = (label(each.accessibleName(), "subheading") for each in (self.reading, self.listing))
        right = down(options, does, self.reading, self._lacking, happens, Growing(self.listing), spacing=6)
        columns = across(left, right, spacing=16, margins=FLUSH)
        columns.setStretch(0, 2)
        columns.setStretch(1, 3)
        self.add(panel(columns))
        self.resize(within_screen(self, _SIZE))

    def _option(self, name: str, choices: list[tuple[str, Cell]]) -> QComboBox:
        box = _box(name, choices)
        box.activated.connect(lambda: self._planner.start())
        return box

    def _own(self, table: str) -> list[tuple[str, Cell]]:
        rows = self._document.names.rows_by_id(table).items()
        return sorted(((shortened(row["name"] or id_), id_) for id_, row in rows), key=lambda each: each[0])

    async def _open_file(self) -> None:
        if path := await exchange.choose_existing(self, "Bring from", exchange.VARIANTS):
            async with reporting_failure(self, "That file cannot be opened"):
                self._sources.append(rule_sets.open_rules(path, self._document.rule_set.game))
                self.sources.addItem(shortened(self._sources[-1].name))
                self.sources.setCurrentIndex(len(self._sources) - 1)
                self._show_source()

    def _show_source(self, ticked: Collection[Thing] = ()) -> None:
        self._sources[self.sources.currentIndex()] = well_typed(self.source, self._document.schema)
        self.filter.clear()
        self.tree.show_rules(self.source, ticked)
        self._read()
        self._make_plan()

    def _read(self) -> None:
        thing = self.tree.current_thing()
        self.reading.setPlainText(reading_of(self._document.operations, self.source, thing) if thing else "")

    def _make_plan(self) -> None:
        self._planner.stop()
        document, self._plan = self._document, None
        stand_ins = {place: box.currentData() for place, box in self.stand_ins.items()}
        wishes = Wishes(Clash[self.clash.currentData()], self.group.currentData(), stand_ins)
        try:
            with busy():
                plan = self._plan = Bringing(
                    operations_of(document), document.rule_set, self.source, self.tree.ticked(), wishes
                )
                lines = plan.lines or ["Nothing is ticked yet."]
                if plan.arrived:
                    lines = [*document.new_faults(plan.rule_set), *lines]
        except RuleSetError as error:
            lines = [f"Nothing can be brought. {error}"]
        self.listing.setPlainText(
            "\n".join(f"• {printable(line)}" for line in first_lines(lines, _MOST_LINES))
        )
        self.buttons["Bring"].setEnabled(bool(self._plan and self._plan.arrived))
        self._show_lacking(self._plan.places.lacking if self._plan else {})

    def _show_lacking(self, lacking: dict[Thing, str]) -> None:
        for place, name in list(lacking.items())[:_MOST_STAND_INS]:
            if place not in self.stand_ins:
                words = f"In place of {shortened(name)}"
                self.stand_ins[place] = self._option(words, [("Nothing", None), *self._own(place[0])])
                self._places.addRow(label(words), self.stand_ins[place])
        for place, box in self.stand_ins.items():
            self._places.setRowVisible(box, place in lacking)
        self._lacking.setVisible(bool(lacking))


def _box(name: str, choices: list[tuple[str, Cell]]) -> QComboBox:
    box = QComboBox(minimumContentsLength=12)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setAccessibleName(name)
    for text, value in choices:
        box.addItem(text, value)
    return box
