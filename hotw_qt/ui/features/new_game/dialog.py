"""New Game: which game and rules, who plays, and with which options."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from hotw_qt.core.tasks import spawn
from hotw_qt.plugin import Catalogue
from hotw_qt.storage import rule_sets
from hotw_qt.ui.features.new_game.option_boxes import OptionBoxes
from hotw_qt.ui.features.new_game.plan import (
    GODS,
    ChosenRules,
    Plan,
    Problem,
    last_game,
    last_plan,
    offered_options,
    remember,
)
from hotw_qt.ui.features.new_game.seat_row import SeatRow
from hotw_qt.ui.features.new_game.seat_table import SeatHeadings, SeatScroller
from hotw_qt.ui.features.new_game.variant_summary import VariantSummary
from hotw_qt.ui.tasks import answer, busy
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label, set_role
from hotw_qt.ui.window.context import AppContext
from hotw_qt.ui.window.feature import GameWindow
from hotw_qt.ui.window.game_screen import FixedSeat
from rules_db.rows import RuleSetError

_COLUMN_WIDTHS = (9, 10, 11, 7, 8, 7)  # of the seats, in proportion


async def ask_for_game(
    games: Catalogue, app: AppContext, game_id: str | None = None, rules: Path | None = None
) -> None:
    with busy():
        dialog = NewGameDialog(app.widget, games, game_id or last_game(games), rules)
    if await answer(dialog) and dialog.rules is not None:
        remember(dialog.plan)
        with busy():
            app.play(app.hosting.begin(dialog.rules.new_game(dialog.plan)))


class NewGameDialog(Dialog):
    def __init__(
        self, parent: QWidget | None, games: Catalogue, game_id: str, rules: Path | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("New game")
        self._games = games
        self.plan: Plan = last_plan(games[game_id].window())
        self.rules: ChosenRules | None = None
        self._plans = {game_id: self.plan}
        self._wanted_counts: dict[str, int] = {}  # by game, since the rules may not seat so many
        self._rules_fault = ""
        self.game_picker, self.rules_picker, self.count_picker = QComboBox(), QComboBox(), QComboBox()
        self.rows: list[SeatRow] = []
        self.description = label(role="muted", wrap=True)
        self.summary = VariantSummary()
        self.remark = label(role="muted", wrap=True)
        self.start_button = button("Start the game", self.accept, primary=True)
        self.bots_button = button("Bots…", lambda: spawn(self._edit_bots()))
        self.bots_button.setToolTip("Add a program of your own that can play a seat.")
        self._options = OptionBoxes()
        self._options.clicked.connect(self._option_clicked)
        self.option_boxes = self._options.boxes
        self._lay_out()
        for each in games.ids:
            self.game_picker.addItem(games.definition(each).title, each)
        self.game_picker.setCurrentIndex(self.game_picker.findData(game_id))
        self.game_picker.activated.connect(self._game_chosen)
        self.rules_picker.activated.connect(self._rules_chosen)
        self.count_picker.activated.connect(self._count_chosen)
        if rules is not None:
            self.plan.rules = str(rules)
        self._show_game()
        self.start_button.setDefault(True)
        self.resize(860, self.sizeHint().height())

    @property
    def _game(self) -> GameWindow:
        return self._games[self.plan.game_id].window()

    def _lay_out(self) -> None:
        choices = QGridLayout()
        choices.setVerticalSpacing(2)
        pickers = (
            ("Game", self.game_picker, 3),
            ("Rules", self.rules_picker, 3),
            ("Players", self.count_picker, 1),
        )
        for index, (name, picker, stretch) in enumerate(pickers):
            picker.setAccessibleName(name)
            picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            choices.addWidget(label(name, "caption"), 0, index)
            choices.addWidget(picker, 1, index)
            choices.setColumnStretch(index, stretch)
        foot = QHBoxLayout()
        foot.addWidget(self.bots_button)
        foot.addWidget(self.remark, 1)
        foot.addWidget(button("Cancel", self.reject))
        foot.addWidget(self.start_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(22, 14, 22, 16)
        column.addWidget(label("New game", "title"))
        column.addLayout(choices)
        column.addWidget(self.description)
        column.addWidget(self.summary)
        column.addWidget(SeatScroller(self._seats()), 1)
        column.addWidget(label("Options", "heading"))
        column.addWidget(self._options)
        column.addSpacing(8)
        column.addLayout(foot)

    def _seats(self) -> QWidget:
        page = QWidget()
        grid = QGridLayout(page)
        grid.setContentsMargins(0, 6, 0, 4)
        grid.setVerticalSpacing(3)
        self._headings = SeatHeadings(grid)
        for column, stretch in enumerate(_COLUMN_WIDTHS):
            grid.setColumnStretch(column, stretch)
        for index in range(len(GODS)):
            row = SeatRow(index, grid, page)
            row.edited.connect(self._read)
            row.colour_chosen.connect(lambda colour, index=index: self._colour_chosen(index, colour))
            self.rows.append(row)
        grid.setRowStretch(len(GODS) + 1, 1)
        return page

    async def _edit_bots(self) -> None:
        from hotw_qt.ui.features.bots.dialog import edit_bots  # it loads the host, which is slow

        await edit_bots(self, self._games)
        self._show_players()

    def _game_chosen(self) -> None:
        game_id = self.game_picker.currentData()
        self.plan = self._plans.setdefault(game_id, last_plan(self._games[game_id].window()))
        self._show_game()

    def _show_game(self) -> None:
        variants = rule_sets.variant_files(self.plan.game_id)
        chosen = Path(self.plan.rules)
        if self.plan.rules != rule_sets.STANDARD and chosen not in variants and chosen.is_file():
            variants.append(chosen)
        self.rules_picker.clear()
        self.rules_picker.addItem("Standard", rule_sets.STANDARD)
        for path in variants:
            self.rules_picker.addItem(rule_sets.variant_name(path), str(path))
        self.rules_picker.setCurrentIndex(max(0, self.rules_picker.findData(self.plan.rules)))
        self._options.offer(offered_options(self._game), self.rows[-1].starts)
        self._rules_chosen()

    def _rules_chosen(self) -> None:
        self.plan.rules = self.rules_picker.currentData()
        try:
            self.rules, self._rules_fault = ChosenRules(self._games, self.plan.game_id, self.plan.rules), ""
        except RuleSetError as error:
            self.rules, self._rules_fault = None, " ".join(str(error).splitlines()[:2])
        self.count_picker.clear()
        about = self._game.screen.tagline if self.plan.rules == rule_sets.STANDARD else ""
        if self.rules is not None:
            wanted = self._wanted_counts.setdefault(self.plan.game_id, self.plan.count)
            self.plan.count = self.rules.nearest_count(wanted)
            for count in self.rules.counts:
                self.count_picker.addItem(str(count), count)
            self.count_picker.setCurrentIndex(self.count_picker.findData(self.plan.count))
            if self.plan.rules != rule_sets.STANDARD:
                about = " ".join(self.rules.rule_set.description.split())[:300] or self._game.screen.facts(
                    self.rules.game
                )
        self.description.setText(about)
        self._show_summary()
        self._show_players()

    def _show_summary(self) -> None:
        game_id, topics = self.plan.game_id, []
        if self.rules is not None and self.plan.rules != rule_sets.STANDARD:
            summarise, schema = self._games[game_id].summariser(), self._games.checker.schema(game_id)
            topics = summarise(schema, rule_sets.standard(game_id), self.rules.rule_set)
        self.summary.show_topics(self.rules_picker.currentText(), topics)
        if self.isVisible():
            self.grow()

    def _count_chosen(self) -> None:
        self.plan.count = self._wanted_counts[self.plan.game_id] = self.count_picker.currentData()
        self._show_players()

    def _colour_chosen(self, index: int, colour: str) -> None:
        """Whoever had the colour or the seat takes the chooser's old one, so two can never share."""
        if seats := [seat.id for seat in self._fixed_seats()]:
            self.plan.swap(index, seats.index(colour))
            self._show_players()
            self.rows[seats.index(colour)].colour.setFocus()
            return
        chooser = self.plan.players[index]
        if holder := next((player for player in self.plan.players if player.colour == colour), None):
            holder.colour, chooser.colour = chooser.colour, colour
            self._show_players()

    def _option_clicked(self, option_id: str, on: bool) -> None:
        others = [each for each in self.plan.options if each != option_id]
        self.plan.options = [*others, option_id] if on else others
        self._validate()

    def _fixed_seats(self) -> Sequence[FixedSeat]:
        return (self.rules.fixed_seats(self.plan.count) if self.rules else None) or ()

    def _show_players(self) -> None:
        fixed, skills = self._fixed_seats(), self._game.definition.skills
        for row, player in zip(self.rows, self.plan.players, strict=True):
            row.fill(player, skills, fixed)
        self._validate()

    def _read(self) -> None:
        for index, (row, player) in enumerate(zip(self.rows, self.plan.players, strict=True)):
            row.read_into(player)
            if row.starts.isChecked():
                self.plan.starter = index
        self._validate()

    def _validate(self) -> None:
        plan, screen = self.plan, self._game.screen
        problem = Problem(self._rules_fault) if self._rules_fault else plan.problem()
        if plan.humans and plan.starter not in plan.humans:
            plan.starter = plan.humans[0]
        for index, (row, player) in enumerate(zip(self.rows, plan.players, strict=True)):
            faulty_field = problem.field if problem and problem.player == index else ""
            row.reveal(index < plan.count, player.human, plan.by_email, faulty_field)
            row.starts.setChecked(index == plan.starter)
        self._headings.reveal(plan.by_email, has_computers=len(plan.humans) < plan.count)
        in_force = plan.options_in_force(self._game)
        idle = screen.idle_options(self.rules.game) if self.rules else frozenset()
        self._options.show_states(in_force, idle, screen.email_options if plan.by_email else ())
        advice = (
            screen.email_advice(self.rules.game, len(plan.humans), in_force)
            if plan.by_email and self.rules
            else ""
        )
        teams = self.rules.teams_text(plan) if self.rules else ""
        advice = " ".join(filter(None, (teams, advice, plan.outlook())))
        self.remark.setText(problem.text if problem else advice)
        set_role(self.remark, "error" if problem else "muted")
        self.start_button.setEnabled(problem is None)
