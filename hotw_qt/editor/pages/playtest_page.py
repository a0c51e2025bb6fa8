"""The Playtest page."""

from dataclasses import replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QProgressBar, QSpinBox

from hotw_qt.core.seats import Computer
from hotw_qt.editor.document import Document
from hotw_qt.editor.page import Page
from hotw_qt.editor.playtest import figures
from hotw_qt.editor.playtest.figures import Comparison
from hotw_qt.editor.playtest.plot import ComparisonPlot, inks
from hotw_qt.editor.playtest.run import Run, Trial
from hotw_qt.editor.plugin import PlaytestPlan
from hotw_qt.editor.widgets.layouts import (
    Growing,
    Part,
    across,
    down,
    scrolling,
)
from hotw_qt.host.simulation import Series
from hotw_qt.ui.charts.key import Item, Key
from hotw_qt.ui.theme import theme
from hotw_qt.ui.widgets.text import button, label, tab_bar
from rules_db.rows import RuleSet
from rules_db.wording import counted, listed, shortened

_SPREAD = "Of every hundred players, how many end on each score."
_INVITATION = (
    "Computer players play your variant and the standard rules, game for game, and the results are drawn "
    "side by side.\n\nYou can go on editing while they play. More games give shorter error bars."
)
_MOST_NAMED = 5
_REDRAW_MS = 1000


class PlaytestPage(Page):
    def __init__(self, document: Document, plan: PlaytestPlan) -> None:
        super().__init__(document)
        self.run: Run | None = None
        self.variant: Trial | None = None
        self.standard: Trial | None = None
        self._problem = ""
        self._measures, self._observer = [*plan.measures, figures.FINISHING_PLACES], plan.observer
        self.games = QSpinBox(minimum=2, maximum=5000, value=40, singleStep=20)
        self.players = QSpinBox(minimum=2, value=plan.players)
        self.skill = QComboBox()
        for skill in document.definition.skills:
            self.skill.addItem(skill.title(), skill)
        self.skill.setCurrentIndex(min(1, self.skill.count() - 1))  # the quickest that plays with sense
        self.start_button = button("Start the playtest", self.start, primary=True)
        self.stop_button = button("Cancel", self.stop)
        self.progress = QProgressBar(format="%v of %m games")
        self.progress.setAccessibleName("Progress")
        self.tabs = tab_bar(
            [*(measure.title for measure in self._measures), "Spread of final scores"], "Charts"
        )
        self.tabs.currentChanged.connect(self._draw)
        self.by_change = QCheckBox("Biggest changes first")
        self.by_change.toggled.connect(self._draw)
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

    def start(self) -> None:
        document = self.document
        document.check()
        self.refresh()
        if document.errors or self.is_running:
            return
        self._problem = ""
        count, standard = self.players.value(), document.operations.standard
        self.variant = self._trial(self.variant, document.rule_set, count)
        seats_standard = count in document.definition.load(standard).player_counts()
        self.standard = self._trial(self.standard, standard, count) if seats_standard else None
        trials = [trial for trial in (self.variant, self.standard) if trial]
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
            self.players.setRange(document.seats[0], document.seats[-1])
            self.players.setSingleStep(document.seats.step)
            self.players.setValue(max(count for count in document.seats if count <= self.players.value()))
        for control in (self.games, self.players, self.skill):
            control.setEnabled(not running)
        self.start_button.setEnabled(not running and not document.errors)
        self.stop_button.setVisible(running)
        self.progress.setVisible(running)
        self.status.setVisible(not running)
        if self.run is not None:
            self.progress.setMaximum(self.run.total)
            self.progress.setValue(self.run.done)
        self.status.setText(self._status())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stop()

    def _trial(self, last: Trial | None, rule_set: RuleSet, count: int) -> Trial:
        players = (Computer(self.skill.currentData()),) * count
        series = Series(self.document.definition, replace(rule_set, name="", description=""), players)
        return last if last is not None and last.series == series else Trial(series)

    def _status(self) -> str:
        if self.document.errors:
            return "Mend the errors listed below before a playtest."
        if self._problem or self.variant is None:
            return self._problem
        played = f"{counted(len(self.variant.games), 'game')} of {len(self.variant.series.players)} players"
        if self.variant.series.rule_set.tables != self.document.rule_set.tables:
            return f"{played}. The variant has changed since: start again to measure it."
        return f"{played}." + ("" if self.standard else " The standard rules cannot seat that number.")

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
        number = self.tabs.currentIndex()
        is_spread = number == len(self._measures)
        rows = self._rows(None if is_spread else self._measures[number])
        explanation = _SPREAD if is_spread else self._measures[number].explanation
        self._explanation.setText(explanation)
        self.findings.setText("" if is_spread else _findings(rows))
        self.findings.setVisible(bool(self.findings.text()))
        self.by_change.setEnabled(not is_spread)
        if self.by_change.isChecked() and not is_spread:
            rows.sort(key=lambda row: (row.standard is not None, -abs(row.change)))
        self._key.show_items(
            [Item(*each) for each in zip(inks(), ("This variant", "Standard rules"), strict=True)]
        )
        self.plot.show_rows(rows)
        for part in (self._sheet, self._key, self._caution):
            part.setVisible(bool(rows))
        self._invitation.setVisible(not rows)

    def _rows(self, measure: figures.Measure | None) -> list[Comparison]:
        variant, standard = self.variant, self.standard
        if variant is None or not variant.games:
            return []
        if measure is None:
            return figures.score_bands(variant.games, standard.games if standard else ())
        return figures.compared(
            measure.estimate(variant.series.rule_set, variant.games),
            measure.estimate(standard.series.rule_set, standard.games) if standard else [],
        )

    def _lay_out(self) -> None:
        settings: list[Part] = []
        for name, control in (("Games", self.games), ("Players", self.players), ("Skill", self.skill)):
            control.setAccessibleName(name)
            settings += [label(name), control, 6]
        running = (self.start_button, Growing(self.progress), self.stop_button, Growing(self.status))
        head = (across(*settings, *running), across(Growing(self.tabs), self.by_change))
        chart = (self._explanation, self.findings, Growing(self._sheet), Growing(self._invitation))
        self._invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(down(*head, *chart, across(Growing(self._key), self._caution), spacing=5))


def _findings(rows: list[Comparison]) -> str:
    if not any(row.standard for row in rows):
        return ""
    clear = sorted((row for row in rows if row.is_clear), key=lambda row: -abs(row.change))
    if not any(row.can_be_judged for row in rows):
        return "Too few games have been played to tell a change from luck."
    if not clear:
        return "Nothing here differs from the standard rules by more than luck explains."
    named = [f"{shortened(row.label)} {row.change:+.1f}".replace(" -", " −") for row in clear[:_MOST_NAMED]]
    more = [f"{len(clear) - _MOST_NAMED} more"] if len(clear) > _MOST_NAMED else []
    return f"Clearly different from the standard rules: {listed(named + more)}."
