"""What became of the resolutions that were put to the Congress."""

from collections.abc import Iterable
from dataclasses import dataclass

from hotw_qt.core.journal import Entry
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.records import RESOLUTION
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.wording import names
from hotw_qt.games.pax.ui.pages.headlines import Line


@dataclass
class Resolution:
    author: str
    case: notes.CaseHeard | None  # none in a game that was branched off during the hearing
    latest: int  # the last entry that tells of it
    count: notes.VotesCounted | None = None
    defiers: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        """For its author."""
        if self.count is None:
            return "Votes against your resolution"
        if not self.count.passed:
            return "Your resolution failed"
        return "Your resolution was defied" if self.defiers else "Your resolution passed"

    def line(self, state: State, player: str) -> Line:
        """Once the votes are counted."""
        assert self.count
        rules, is_own, area = state.rules, self.author == player, self.case.area if self.case else ""
        text = "Your resolution" if is_own else f"The resolution of {rules.name(self.author)}"
        if self.case:
            text += f" on {rules.name(area) if area else names(rules, self.case.parties)}"
        if not self.count.passed:
            return Line(f"{text} failed.", place=area)
        text += f" passed, with {self.count.ayes} of {self.count.voters} votes"
        if self.defiers:
            return Line(f"{text}, but is void: {names(rules, self.defiers)} defied it.", "warning", area)
        return Line(f"{text}.", "good" if is_own else "ink", area)


def resolutions(journal: Iterable[Entry]) -> list[Resolution]:
    found: list[Resolution] = []
    case = None
    for at, entry in enumerate(journal):
        for note in entry.notes:
            match note:
                case notes.CaseHeard():
                    case = note
                case notes.Proposed() if note.purpose == RESOLUTION:
                    found.append(Resolution(note.player, case, at))
                case notes.VotesCounted() if found:
                    found[-1].count, found[-1].latest = note, at
                case notes.ComplianceChosen() if found:
                    found[-1].defiers += () if note.yes else (note.player,)
                    found[-1].latest = at
    return found


def decided_since(journal: Iterable[Entry], since: int, state: State, player: str) -> list[Resolution]:
    """The player's own, and those that passed in its cases. One that awaits compliance is not yet decided."""
    found = resolutions(journal)
    if state.proposal and state.proposal.purpose == RESOLUTION:
        found = found[:-1]
    return [
        each
        for each in found
        if each.count and each.latest >= since
        if each.author == player or (each.count.passed and each.case and player in each.case.parties)
    ]
