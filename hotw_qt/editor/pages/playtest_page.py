"""The Playtest page."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QProgressBar, QSpinBox

from hotw_qt.core.seats import Computer
from hotw_qt.editor.document import Document
from hotw_qt.editor.page import Page
from hotw_qt.editor.playtest import figures
from hotw_qt.editor.playtest.figures import Comparison
from hotw_qt.editor.playtest.plot import ComparisonPlot, inks
from hotw_qt.editor.playtest.run import Run
from hotw_qt.editor.playtest.trials import Trial, Trials
from hotw_qt.editor.playtest.verdict_list import VerdictList
from hotw_qt.editor.plugin import PlaytestPlan
from hotw_qt.editor.widgets.layouts import (
    Growing,
    Part,
    across,
    down,
    scrolling,
)
from hotw_qt.editor.widgets.variant_chooser import VariantChooser
from hotw_qt.host.simulation import Series
from hotw_qt.ui.charts.key import Item, Key
from hotw_qt.ui.theme import theme
from hotw_qt.ui.widgets.text import button, label, tab_bar
from rules_db.rows import RuleSet
from rules_db.summary.comparison import is_new_map
from rules_db.wording import counted, listed, shortened

_SPREAD = "Of every hundred players, how many end on each score."
_INVITATION = (
    "Computer players play your variant and any rules that you compare it with, from the same seeds, and the "
    "results are drawn side by side.\n\nYou can go on editing while they play. "
    "More games give shorter error bars."
)
_LAST_RUN = "The last run"
_NOTHING = "No comparison"
_BALANCE_TAB = "Balance"
_NO_JUDGES = "Random players waste their strength, so they cannot judge balance. Choose another skill."
_MOST_NAMED = 5
_REDRAW_MS = 1000


class PlaytestPage(Page):
    def __init__(self, document: Document, plan: PlaytestPlan) -> None:
        super().__init__(document)
        self.run: Run | None = None
        self.baseline: Trial | None = None
        self._trials = Trials()
        self._no_baseline = ""  # why there is none
        self._wanted_players = plan.players  # an edit may rule this number out, and an undo allow it again
        self._balance, self._lands = plan.balance, plan.lands
        self._problem = ""
        self._measures, self._observer = [*plan.measures, figures.FINISHING_PLACES], plan.observer
        self.games = QSpinBox(minimum=2, maximum=5000, value=40, singleStep=20)
        self.players = QSpinBox(minimum=2, value=plan.players)
        self.players.valueChanged.connect(self._players_chosen)
        self.against = VariantChooser(document, _NOTHING, _LAST_RUN)
        self.against.chosen.connect(self._baseline_chosen)
        self.skill = QComboBox()
        for skill in document.definition.skills:
            self.skill.addItem(skill.title(), skill)
        self.skill.setCurrentIndex(min(1, self.skill.count() - 1))  # the quickest that plays with sense
        self.start_button = button("Start the playtest", self.start, primary=True)
        self.stop_button = button("Cancel", self.stop)
        self.progress = QProgressBar(format="%v of %m games")
        self.progress.setAccessibleName("Progress")
        charts = [*(measure.title for measure in self._measures), "Spread of final scores"]
        self.tabs = tab_bar([*charts, _BALANCE_TAB] if plan.balance else charts, "Charts")
        self.tabs.currentChanged.connect(self._draw)
        self.by_change = QCheckBox("Biggest changes first")
        self.by_change.toggled.connect(self._draw)
        self.everything = QCheckBox(plan.balance.everything if plan.balance else "")
        self.everything.toggled.connect(self._draw)
        self.verdicts = VerdictList(document)
        self.status, self.findings = label(role="muted", wrap=True), label(wrap=True)
        self._explanation = label(role="muted", wrap=True)
        self._invitation = label(_INVITATION, "muted", wrap=True)
        self._key, self.plot = Key(), ComparisonPlot()
        self._caution = label("The true figure is very likely within the error bar (95%).", "muted")
        self._sheet = scrolling(self.plot)
        self._redrawer = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redrawer.timeout.connect(self._draw)
        self._lay_out()
        theme.watch(self, self._draw)
        self._draw()

    @property
    def is_running(self) -> bool:
        return self.run is not None and self.run.is_running

    @property
    def variant(self) -> Trial | None:
        return self._trials.latest

    @property
    def _is_alone(self) -> bool:
        return self.against.rule_set is None and self.against.currentText() == _NOTHING

    def start(self) -> None:
        document = self.document
        document.check()
        self.refresh()
        if document.errors or self.is_running:
            return
        self._problem = ""
        players = (Computer(self.skill.currentData()),) * self.players.value()
        variant = self._trials.begin(Series(document.definition, _unnamed(document.rule_set), players))
        self._find_baseline()
        trials = [trial for trial in dict.fromkeys((variant, self.baseline)) if trial]
        self.run = Run(trials, self.games.value(), self._observer, self)
        self.run.progressed.connect(self._progressed)
        self.run.ended.connect(self._ended)
        self.run.start()
        self._draw()

    def stop(self) -> None:
        if self.run is not None:
            self.run.stop()

    def refresh(self) -> None:
        document, running = self.document, self.is_running
        if document.seats:
            with QSignalBlocker(self.players):
                self.players.setRange(document.seats[0], document.seats[-1])
                self.players.setSingleStep(document.seats.step)
                self.players.setValue(
                    min(document.seats, key=lambda count: abs(count - self._wanted_players))
                )
        for control in (self.games, self.players, self.skill, self.against):
            control.setEnabled(not running)
        self.verdicts.refresh()
        self.start_button.setEnabled(not running and not document.errors)
        self.stop_button.setVisible(running)
        self.progress.setVisible(running)
        self.status.setVisible(not running)
        if self.run is not None:
            self.progress.setMaximum(self.run.total)
            self.progress.setValue(self.run.done)
        self.status.setText(self._status())

    def showEvent(self, event: QShowEvent) -> None:
        """Another world has little to set beside the standard one."""
        super().showEvent(event)
        if self._lands and not self.is_running:
            is_new = is_new_map(self.document.operations.standard, self.document.rule_set, self._lands)
            self.against.suggest(_NOTHING if is_new else None)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stop()

    def _players_chosen(self, count: int) -> None:
        self._wanted_players = count

    def _baseline_chosen(self) -> None:
        self._find_baseline()
        self._draw()

    def _find_baseline(self) -> None:
        """The other rules, under the variant's players and seeds."""
        self.baseline, self._no_baseline = None, ""
        if self.variant is None or self._is_alone:
            return
        series, other = self.variant.series, self.against.rule_set or self._trials.rules_before
        if other is None:
            self._no_baseline = "There is no earlier run yet: change something, and start again."
        elif not (seats := self.document.seats_of(other)):
            self._no_baseline = f"{self.against.currentText()} has errors, and cannot be played."
        elif len(series.players) not in seats:
            self._no_baseline = f"{self.against.currentText()} cannot seat that number."
        else:
            self.baseline = self._trials.of(replace(series, rule_set=_unnamed(other)))

    def _status(self) -> str:
        if self.document.errors:
            return "Mend the errors listed below before a playtest."
        if self._problem or self.variant is None:
            return self._problem
        played = f"{counted(len(self.variant.games), 'game')} of {len(self.variant.series.players)} players"
        if self.variant.series.rule_set.tables != self.document.rule_set.tables:
            return f"{played}. The variant has changed since: start again to measure it."
        if self.baseline and len(self.baseline.games) < len(self.variant.games):
            return f"{played}. Start again to play them all under the other rules too."
        return f"{played}. {self._no_baseline}".strip()

    def _progressed(self) -> None:
        self.refresh()
        if not self._redrawer.isActive():
            self._redrawer.start()

    def _ended(self, problem: str) -> None:
        self._problem, played = problem, len(self.variant.games) if self.variant else 0
        self.document.say(
            problem or f"The playtest has ended, after {counted(played, 'game')}.",
            "error" if problem else "good",
        )
        self._draw()

    def _draw(self) -> None:
        self._redrawer.stop()
        self.refresh()
        is_balance = self.tabs.currentIndex() > len(self._measures)
        self.by_change.setVisible(not (is_balance or self._is_alone))
        self.everything.setVisible(is_balance)
        self._invitation.setText(_INVITATION)
        has_verdicts = self._judge() and is_balance
        has_chart = not is_balance and self._chart()
        self.verdicts.setVisible(has_verdicts)
        self.findings.setVisible(has_chart and bool(self.findings.text()))
        for part in (self._sheet, self._key, self._caution):
            part.setVisible(has_chart)
        self._invitation.setVisible(not (has_chart or has_verdicts))

    def _judge(self) -> bool:
        """Whether there is a verdict to show. The tab counts those that call for a change."""
        if self._balance is None:
            return False
        variant, verdicts = self.variant, []
        if variant and variant.series.players[0].skill == self.document.definition.skills[0]:
            self._invitation.setText(_NO_JUDGES)
        elif variant and variant.games:
            standard = self.document.operations.standard
            verdicts = self._balance.judge(variant.series.rule_set, standard, variant.games)
            self._invitation.setText(self._balance.untouched)
        to_mend = sum(each.is_own and bool(each.remedy) for each in verdicts)
        self.tabs.setTabText(
            self.tabs.count() - 1, _BALANCE_TAB + (f": {to_mend} out of line" if to_mend else "")
        )
        self._explanation.setText(self._balance.explanation)
        self.verdicts.show_verdicts([each for each in verdicts if each.is_own or self.everything.isChecked()])
        return bool(self.verdicts.verdicts)

    def _chart(self) -> bool:
        """Whether there is anything in it."""
        number, other = self.tabs.currentIndex(), "" if self._is_alone else self.against.currentText()
        is_spread = number == len(self._measures)
        rows = self._rows(None if is_spread else self._measures[number])
        self._explanation.setText(_SPREAD if is_spread else self._measures[number].explanation)
        self._invitation.setText("Too few games have been played for this." if self.variant else _INVITATION)
        self.findings.setText("" if is_spread else _findings(rows, self.against.phrase))
        self.by_change.setEnabled(not is_spread)
        if self.by_change.isChecked() and not is_spread:
            rows.sort(key=lambda row: (row.baseline is not None, -abs(row.change)))
        self._key.show_items(
            [Item(ink, name) for ink, name in zip(inks(), ("This variant", other), strict=True) if name]
        )
        self.plot.show_rows(rows, other)
        return bool(rows)

    def _rows(self, measure: figures.Measure | None) -> list[Comparison]:
        variant, baseline = self.variant, self.baseline
        if variant is None or not variant.games:
            return []
        others = (
            baseline.games[: len(variant.games)] if baseline else []
        )  # no seed that the variant has not had
        if measure is None:
            return figures.score_bands(variant.games, others)
        return figures.compared(
            measure.estimate(variant.series.rule_set, variant.games),
            measure.estimate(baseline.series.rule_set, others) if baseline else [],
        )

    def _lay_out(self) -> None:
        settings: list[Part] = []
        controls = {
            "Games": self.games,
            "Players": self.players,
            "Skill": self.skill,
            "Compare with": self.against,
        }
        for name, control in controls.items():
            control.setAccessibleName(name)
            settings += [label(name), control, 6]
        running = across(Growing(self.progress), self.stop_button, Growing(self.status))
        tabs = across(Growing(self.tabs), self.by_change, self.everything)
        head: tuple[Part, ...] = (across(*settings, self.start_button, Growing()), running, tabs)
        results = (self._sheet, self.verdicts, self._invitation)
        chart: tuple[Part, ...] = (self._explanation, self.findings, *map(Growing, results))
        self._invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(down(*head, *chart, across(Growing(self._key), self._caution), spacing=5))


def _unnamed(rule_set: RuleSet) -> RuleSet:
    """A new name does not call for new games."""
    return replace(rule_set, name="", description="")


def _findings(rows: list[Comparison], other: str) -> str:
    if not any(row.baseline for row in rows):
        return ""
    clear = sorted((row for row in rows if row.is_clear), key=lambda row: -abs(row.change))
    if not any(row.can_be_judged for row in rows):
        return "Too few games have been played to tell a change from luck."
    if not clear:
        return f"Nothing here differs from {other} by more than luck explains."
    named = [f"{shortened(row.label)} {row.change:+.1f}".replace(" -", " −") for row in clear[:_MOST_NAMED]]
    more = [f"{len(clear) - _MOST_NAMED} more"] if len(clear) > _MOST_NAMED else []
    return f"Clearly different from {other}: {listed(named + more)}."
