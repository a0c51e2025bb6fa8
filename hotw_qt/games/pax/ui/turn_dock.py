"""The decision dock: the person's power and treasury, what is wanted, and the markers to place."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.games.pax.engine import wording
from hotw_qt.games.pax.engine.costs import Cost
from hotw_qt.games.pax.engine.indexes import pounds_to_points
from hotw_qt.games.pax.engine.moves import DONE
from hotw_qt.games.pax.engine.risings import EMPIRE_NAMES
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import BASIC_MARKERS
from hotw_qt.games.pax.ui.board.icons import power_icon
from hotw_qt.games.pax.ui.cost_label import CostLabel
from hotw_qt.games.pax.ui.decision_panel import DecisionPanel
from hotw_qt.games.pax.ui.map_play import MapPlay
from hotw_qt.games.pax.ui.order_button import order_icon
from hotw_qt.games.pax.ui.orders.marches import MAP_STEPS
from hotw_qt.games.pax.ui.orders.order import MERCHANT
from hotw_qt.games.pax.ui.orders.reminders import reminders
from hotw_qt.games.pax.ui.phase_track import PHASE_SUMMARIES
from hotw_qt.games.pax.ui.phrases import is_early_offers, number, pounds, rate_of_exchange
from hotw_qt.games.pax.ui.war.sides import war_in_words
from hotw_qt.games.pax.ui.war.stakes import add_score
from hotw_qt.ui.widgets.holder import Holder
from hotw_qt.ui.widgets.lettering import ShortLabel
from hotw_qt.ui.widgets.notice import Notice
from hotw_qt.ui.widgets.page import Page, PageLabel
from hotw_qt.ui.widgets.strip import Room
from hotw_qt.ui.widgets.text import button, label, literal, tooltip

UNITS = "units"
_TOOLS = {
    **{kind: kind.capitalize() for kind in BASIC_MARKERS},
    MERCHANT: "Merchant fleet",
    UNITS: "Buy units",
}
MOST_REMINDERS = 4


class TurnDock(QWidget):
    go_ended = Signal()
    finished = Signal()
    place_wanted = Signal(str)

    def __init__(self, play: MapPlay) -> None:
        super().__init__()
        self._play, self._dressed_as = play, ""
        self._flag, self.power, self.treasury = QLabel(), ShortLabel(role="heading"), label(role="heading")
        self.worth, self.prompt, self.reminders = (
            label(role="muted"),
            label(role="prompt", wrap=True),
            PageLabel(),
        )
        self.question, self.warning = Holder[DecisionPanel](), Holder[Notice]()
        self.finishing = Holder[CostLabel]()
        self.reminders.place_wanted.connect(self._see_to)
        self.tools = {tool: self._tool_button(tool, key) for key, tool in enumerate(_TOOLS, 1)}
        self.switch = button("", self.switch_power)
        self.end_go = button("End this round", self.go_ended.emit)
        self.end_go.setToolTip("You get another go after the others, unless everybody passes (Shift+E)")
        self.finish = button("", self.finished.emit, primary=True)
        self._lay_out()
        play.changed.connect(self._refresh)

    def _lay_out(self) -> None:
        head, tools, ending = QHBoxLayout(), QGridLayout(), QHBoxLayout()
        for part in (self._flag, self.power, self.treasury, self.worth):
            head.addWidget(part, part is self.power)
        tools.setSpacing(1)
        for index, each in enumerate(self.tools.values()):
            tools.addWidget(each, index // 2, index % 2)
        ending.addWidget(self.end_go)
        ending.addWidget(self.finish)
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 0, 8, 6)
        column.setSpacing(3)
        column.addLayout(head)
        for widget in (self.prompt, self.reminders, self.switch):
            column.addWidget(widget)
        column.addLayout(tools)
        column.addWidget(self.warning)  # above the question, whose briefing may run out of sight
        column.addWidget(self.question)
        column.addLayout(ending)
        column.addWidget(self.finishing)

    def _tool_button(self, tool: str, key: int) -> QToolButton:
        made = QToolButton()
        made.setText(_TOOLS[tool])
        made.setAccessibleName(_TOOLS[tool])
        QShortcut(QKeySequence(str(key)), made, made.click)  # setShortcut clicks only after a delay
        made.setCheckable(tool != UNITS)
        made.setIconSize(QSize(20, 20))
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it has a key
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        made.setToolTip(tooltip(f"{_tool_help(self._play.state, tool)}\nKey: {key}"))
        made.clicked.connect(partial(self._use, tool))
        return made

    def _use(self, tool: str) -> None:
        if tool == UNITS:
            self.place_wanted.emit(self._play.power)
        else:
            self._play.choose_tool("" if tool == self._play.tool else tool)

    def _see_to(self, link: str) -> None:
        power, _, place = link.partition(" ")
        self._play.choose_power(power)
        if place:
            self.place_wanted.emit(place)
        else:
            self._play.choose_tool(MERCHANT)

    def _other_power(self) -> str:
        play = self._play
        powers = play.state.powers_of(play.state.party(play.power))
        return powers[(powers.index(play.power) + 1) % len(powers)]

    def switch_power(self) -> None:
        self._play.choose_power(self._other_power())

    def scroll_to_warning(self) -> None:
        holder = self.parentWidget()
        while holder is not None and not isinstance(holder, QScrollArea):
            holder = holder.parentWidget()
        if holder is not None:
            holder.ensureWidgetVisible(self.warning, 0, 0)

    def _refresh(self) -> None:
        play, state = self._play, self._play.state
        player, is_go = state.party(play.power), play.step_kind == "go"
        self._dress(state, play.power)
        self.treasury.setText(pounds(state.treasury[player]))
        self.treasury.setAccessibleName(f"Treasury {self.treasury.text()}")
        self.worth.setText(f"worth {number(pounds_to_points(state, player, state.treasury[player]))} VP")
        self.worth.setToolTip(
            f"What is left at the end of the turn is turned into points: {rate_of_exchange(state, player)}"
        )
        self.prompt.setText(self._prompt())
        is_crowded = bool(play.place) and Room.of(self) is Room.TIGHT  # the place's orders need the room
        self.prompt.setVisible(bool(self.prompt.text()) and not is_crowded)
        self._show_reminders(state)
        self._show_cost_of_finishing(is_go and not is_crowded)
        for tool, each in self.tools.items():
            each.setVisible(is_go and not is_crowded)
            each.setChecked(tool == play.tool)
        self.switch.setVisible(is_go and self._other_power() != play.power)
        self.end_go.setVisible(is_go and state.agenda[-1].number < state.rules.constants.movement_rounds)
        self.finish.setVisible(play.step_kind in MAP_STEPS)
        self.finish.setText("Finish moving" if is_go else "End your go")
        self.finish.setAccessibleName(self.finish.text())
        self.finish.setToolTip("Passes in the remaining rounds too (Ctrl+E)" if is_go else "Ctrl+E")

    def _dress(self, state: State, power: str) -> None:
        if power == self._dressed_as:
            return
        self._dressed_as, rules = power, state.rules
        self._flag.setPixmap(power_icon(state.rules, power).pixmap(QSize(26, 26), self.devicePixelRatioF()))
        self.power.setText(rules.name(power))
        self.switch.setText(literal(f"Act as {rules.name(self._other_power())}"))
        self.switch.setAccessibleName(self.switch.text())
        self.switch.setToolTip("You run both powers, from one treasury. Key: X")
        self.switch.setIcon(power_icon(state.rules, self._other_power()))
        for tool, each in self.tools.items():
            each.setIcon(order_icon(rules, power, rules.army_types[-1] if tool == UNITS else tool))

    def _prompt(self) -> str:
        play, step = self._play, self._play.state.decision
        state = play.state
        if step is None:
            return ""
        if not play.step_kind:
            return f"{_summary(state)} {state.rules.name(step.player)} is to act."
        if step.kind not in MAP_STEPS:
            return ""
        if step.kind != "go":
            return f"{wording.prompt(state)} Click a highlighted place to pick up its units."
        if play.tool and (reason := play.tool_refusal):
            return reason
        if play.tool == MERCHANT:
            return "Click a highlighted ocean. The fleet that is least missed sails there."
        if play.tool:
            return (
                f"Click a highlighted area. The best show their VP if held to {state.rules.turns[-1].year}; "
                "orange means trouble."
            )
        rounds = state.rules.constants.movement_rounds
        return f"Round {step.number} of {rounds}. Click an area, or pick a marker to see where it pays."

    def _show_cost_of_finishing(self, is_wanted: bool) -> None:
        cost = self._play.costs.of(DONE) if is_wanted else Cost()
        heading = "If you finish now" if cost.pounds or cost.points else "As the turn stands"
        if cost == Cost():
            self.finishing.clear()
        else:
            self.finishing.hold(cost, lambda: CostLabel(self._play.state, cost, heading=heading))

    def _show_reminders(self, state: State) -> None:
        page = Page()
        for each in reminders(state)[:MOST_REMINDERS] if self._play.step_kind else ():
            page.line(
                f"▸ {each.text}",
                tone="error" if each.is_urgent else "warning",
                place=f"{each.power} {each.place}",
            )
        if self._play.step_kind == "manoeuvre":
            add_score(page, state, state.agenda[-1].player)
        self.reminders.show_page(page)
        self.reminders.setVisible(bool(page.rows))


def _summary(state: State) -> str:
    if state.rising:
        return f"The powers are at war with {EMPIRE_NAMES[state.rising.empire]}."
    if state.wars:
        return f"War: {'; '.join(war_in_words(state, war) for war in state.wars)}."
    return "Players may bargain before they move." if is_early_offers(state) else PHASE_SUMMARIES[state.phase]


def _tool_help(state: State, tool: str) -> str:
    if marker := state.rules.marker_types.get(tool):
        army = (
            " It needs an army, which must beat the area's strength." if tool in state.rules.control else ""
        )
        return (
            f"{_TOOLS[tool]}: costs £{marker.cost}, less any marker of yours that it replaces. "
            f"Each turn it earns {marker.multiplier} × the area's value, "
            f"less £{marker.maintenance} upkeep.{army}"
        )
    if tool == MERCHANT:
        return "A merchant fleet links an ocean's shores to home. Each may move once a turn, for nothing."
    return "Armies and fleets are bought in the home country."
