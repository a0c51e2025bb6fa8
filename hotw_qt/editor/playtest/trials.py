"""The games that have been played of each rule set lately."""

from hotw_qt.editor.playtest.games import Played
from hotw_qt.host.simulation import Series
from rules_db.rows import RuleSet

_MOST_KEPT = 8


class Trial:
    """The games of one rule set. Game n is always the same, so those already played are kept."""

    def __init__(self, series: Series) -> None:
        self.series = series
        self.games: list[Played] = []


class Trials:
    def __init__(self) -> None:
        self.latest: Trial | None = None
        self.rules_before: RuleSet | None = None  # those of the last run that had other rules
        self._kept: list[Trial] = []

    def begin(self, series: Series) -> Trial:
        """A run of the open variant."""
        if self.latest and self.latest.games and self.latest.series.rule_set != series.rule_set:
            self.rules_before = self.latest.series.rule_set
        self.latest = self.of(series)
        return self.latest

    def of(self, series: Series) -> Trial:
        trial = next((each for each in self._kept if each.series == series), None) or Trial(series)
        others = [each for each in self._kept if each is not trial and (each.games or each is self.latest)]
        self._kept = [trial, *others][:_MOST_KEPT]
        return trial
