"""The House rules page: free fleets, pre-eminence, and the cards dealt from each group."""

import re

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QLineEdit, QWidget

from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.page import Page
from hotw_qt.editor.pages.constants_page import constant, set_constant
from hotw_qt.editor.widgets.fields import Field, LineField, field_for
from hotw_qt.editor.widgets.layouts import Growing, across, card, down, panel, replaced, scrolling, stacked
from hotw_qt.games.history.editor.empires_page import operations_of
from hotw_qt.games.history.rule_columns import FREE_FLEETS
from hotw_qt.ui.widgets.text import label, set_role
from rules_db.schema import Column
from rules_db.wording import counted

USUAL_POOL = [3, 3, 4, 4, 4, 5, 5, 6]

_FREE_FLEETS = (
    "As an empire starts, it gets a free fleet in each water that it navigates, and owes no other. "
    "In a rival’s sea, the fleet must fight its way in."
)
_PRE_EMINENCE = (
    "Whoever alone has the highest score at the end of an epoch draws a secret bonus from the pool. "
    "The bonuses are added when the game ends."
)
_DEALS = "How many cards each player is dealt from each group, at the start of the game."
_DEALT_BY_EPOCH = "These are not used: on the page Ways to play, cards are dealt in each epoch."
_POOL = re.compile(r"(\d{1,3}\b([\s,;]|and)*)+", re.ASCII)


class HouseRulesPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._operations = operations_of(document)
        self._last_pool = USUAL_POOL
        self.free_fleets, self.pre_eminence = (QCheckBox(FREE_FLEETS), QCheckBox("Play with pre-eminence"))
        self.free_fleets.clicked.connect(
            lambda: set_constant(document, "free_fleets", int(self.free_fleets.isChecked()))
        )
        self.pre_eminence.clicked.connect(
            lambda: self._set_pool(self._last_pool if self.pre_eminence.isChecked() else [])
        )
        self._pool_field = LineField(Column("pool", "Pool", "", "text"))
        self._pool_field.edited.connect(self._pool_typed)
        assert isinstance(self._pool_field.widget, QLineEdit)
        self.pool = self._pool_field.widget
        self.pool.setAccessibleName("The pool of bonuses")
        self.pool.editingFinished.connect(self._show_pool)
        self.pool_remark = label(role="muted", wrap=True)
        self.deals: dict[int, Field] = {}
        self._remarks: dict[int, QLabel] = {}
        self._groups: list[tuple[int, str]] | None = None
        self._grid, self._hand = QWidget(), label(wrap=True)
        fleets = card("Free fleets", _FREE_FLEETS, self.free_fleets)
        bonuses = card("Pre-eminence", _PRE_EMINENCE, self.pre_eminence, self.pool, self.pool_remark)
        deals = card("Cards dealt", _DEALS, self._grid, self._hand)
        columns = across(Growing(stacked(fleets, bonuses)), Growing(stacked(deals)), spacing=10)
        self.setLayout(down(scrolling(panel(columns))))

    def refresh(self) -> None:
        rule_set = self.document.rule_set
        self.free_fleets.setChecked(bool(constant(rule_set, "free_fleets")))
        self.pre_eminence.setChecked(bool(self._bonuses()))
        self.pool.setEnabled(bool(self._bonuses()))
        if self._bonuses() != self._last_pool or not self.pool.hasFocus():
            self._show_pool()
        groups = [(row["group"], row["name"] or "") for row in self.document.rows("event_groups")]
        if groups != self._groups:
            self._build_deals(groups)
        hand = 0
        for group, field in self.deals.items():
            usual = constant(rule_set, "cards_per_group") or 0
            dealt = next((row["cards"] or 0 for row in where(rule_set, "deals", group=group)), usual)
            pile = sum(row["copies"] or 0 for row in where(rule_set, "events", group=group))
            field.show(dealt)
            hand += dealt if pile else 0
            enough = f", enough for {counted(pile // dealt, 'player')}" if dealt and pile else ""
            self._remarks[group].setText(f"of {pile}{enough}")
        is_unused = bool(where(rule_set, "settings", name="deal", value="epoch"))
        self._grid.setEnabled(not is_unused)
        self._hand.setText(_DEALT_BY_EPOCH if is_unused else f"A hand is {counted(hand, 'card')}.")

    def reveal(self, location: Location) -> bool:
        return location.table != "constants" or (
            location.row is not None
            and self.document.rows("constants")[location.row]["name"] == "free_fleets"
        )

    def _bonuses(self) -> list[int]:
        return [row["points"] or 0 for row in self.document.rows("pre_eminence")]

    def _show_pool(self) -> None:
        self._last_pool = self._bonuses() or self._last_pool
        self.pool.setText(", ".join(map(str, self._last_pool)))
        self._remark_on_pool(True)

    def _pool_typed(self, text: str | None) -> None:
        is_sound = bool(_POOL.fullmatch(text or ""))
        if is_sound:
            self._last_pool = [int(number) for number in re.findall(r"\d+", text or "")]
            self._set_pool(self._last_pool, "pool")
        self._remark_on_pool(is_sound)

    def _remark_on_pool(self, is_sound: bool) -> None:
        sound = f"What each bonus is worth. The pool holds {len(self._last_pool)}."
        self.pool_remark.setText(sound if is_sound else "Type whole numbers up to 999, such as 3, 3, 4, 5.")
        set_role(self.pool_remark, "muted" if is_sound else "error")

    def _set_pool(self, bonuses: list[int], typing_in: str | None = None) -> None:
        self.document.edit(
            "change pre-eminence", lambda rules: self._operations.set_pool(rules, bonuses), typing_in
        )

    def _set_deal(self, group: int, cards: int | None) -> None:
        what = "change the cards dealt"
        self.document.edit(
            what, lambda rules: self._operations.set_deal(rules, group, cards), ("deal", group)
        )

    def _build_deals(self, groups: list[tuple[int, str]]) -> None:
        self._groups, self.deals, self._remarks = groups, {}, {}
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for line, (group, name) in enumerate(groups):
            field = self.deals[group] = field_for(
                self.document, self.document.schema.tables["deals"].columns["cards"]
            )
            field.widget.setAccessibleName(f"Cards dealt from {name}")
            field.edited.connect(lambda cards, group=group: self._set_deal(group, cards))
            self._remarks[group] = label(role="muted")
            for column, widget in enumerate((label(name, wrap=True), field.widget, self._remarks[group])):
                grid.addWidget(widget, line, column)
        self._grid = replaced(self._grid, panel(grid))
