"""What the end of a war does: the difference between two positions, and the engine's reasons."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hotw_qt.core.journal import Note
from hotw_qt.games.pax.engine.chronicle import LOSS_REASONS
from hotw_qt.games.pax.engine.markers import controlled, controllers
from hotw_qt.games.pax.engine.notes import MarkerLost
from hotw_qt.games.pax.engine.playout import end_war, end_wars
from hotw_qt.games.pax.engine.records import PEACE_TERMS
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.engine.wording import names
from hotw_qt.games.pax.ui.bargaining.cautions import dead_weight, left_unlinked
from hotw_qt.games.pax.ui.pages.headlines import Line, award_changes
from hotw_qt.games.pax.ui.phrases import number


@dataclass(frozen=True)
class Account:
    before: State
    after: State
    notes: Sequence[Note]
    is_past: bool = False

    def score_change(self, player: str) -> int:
        return standing(self.after, player) - standing(self.before, player)

    def losses(self, party: str) -> list[MarkerLost]:
        own = self.before.powers_of(party)
        return [note for note in self.notes if isinstance(note, MarkerLost) and note.power in own]

    def bare(self, party: str) -> list[str]:
        """The areas that are lost for want of a garrison."""
        return [note.area for note in self.losses(party) if note.reason == "no-garrison"]

    def won(self, party: str) -> dict[str, bool]:
        """By area: whether it had a share already, and has now lost a rival there."""
        had, has = (
            {area for power in state.powers_of(party) for area in controlled(state, power)}
            for state in (self.before, self.after)
        )
        return {
            area: area in had
            for area in sorted(has)
            if area not in had or len(controllers(self.after, area)) < len(controllers(self.before, area))
        }

    def unlinked(self, player: str) -> list[str]:
        """Where it is left with a marker that has no link, and that is new or had one."""
        powers = self.before.powers_of(player)
        return [area for power in powers for area in left_unlinked(self.before, self.after, power)]

    def burden(self, player: str, areas: Sequence[str]) -> str:
        return dead_weight(self.after, self.before.powers_of(player), areas)

    def link_warning(self, player: str) -> str:
        if not (areas := self.unlinked(player)):
            return ""
        return f"With no link, {names(self.before.rules, areas)} {self.burden(player, areas)}."

    def lines(self, player: str, parties: Iterable[str]) -> list[Line]:
        """For a player: its losses, its awards and its gains, and then the others' remaining losses."""
        rules, parties = self.before.rules, list(parties)
        lose, loses, win, goes = (
            ("lost", "lost", "won", "went") if self.is_past else ("lose", "loses", "win", "goes")
        )
        lines, won = [], self.won(player) if player in parties else {}
        if player in parties:
            lines += [
                Line(f"You {lose} {what}.", "error", at) for what, at in self.in_words(self.losses(player))
            ]
            lines += award_changes(self.before, self.after, player, would=not self.is_past)
        unlinked = [area for area in won if area in self.unlinked(player)]
        if unlinked:
            text = f"You {win} {names(rules, unlinked)}, which with no link {self.burden(player, unlinked)}."
            lines.append(Line(text, "error", unlinked[0]))
        for was_shared, how in ((False, ""), (True, f", where a rival's share {goes}")):
            if areas := [area for area in won if won[area] == was_shared and area not in unlinked]:
                lines.append(Line(f"You {win} {names(rules, areas)}{how}.", "good", areas[0]))
        for party in (each for each in parties if each != player):
            others = [note for note in self.losses(party) if note.area not in won]
            lines += [
                Line(f"{rules.name(party)} {loses} {what}.", "ink", at) for what, at in self.in_words(others)
            ]
        return lines

    def in_words(self, losses: Iterable[MarkerLost]) -> list[tuple[str, str]]:
        """Such as "Bengal and Punjab for want of a garrison", each with its first area."""
        rules = self.before.rules
        groups: dict[tuple[str, str], list[str]] = {}
        for note in losses:
            lesser = "" if note.marker in rules.control else f"{note.marker} in "
            groups.setdefault((lesser, LOSS_REASONS[note.reason]), []).append(note.area)
        return [(f"{lesser}{names(rules, areas)} {why}", areas[0]) for (lesser, why), areas in groups.items()]

    def scores_in_words(self, player: str, parties: Iterable[str]) -> str:
        """Such as "you +4 VP, Germany −28 VP"."""
        players = sorted((each for each in parties if each in self.before.players), key=player.__ne__)
        return ", ".join(
            f"{'you' if each == player else self.before.rules.name(each)} "
            f"{number(self.score_change(each), signed=True)} VP"
            for each in players
        )


def if_ended_now(state: State) -> Account:
    """Every war, without terms."""
    ended = end_wars(state)
    return Account(state, ended.state, ended.notes)


def if_peace_is_made(state: State) -> Account:
    """The war in hand, on the terms that are on offer, if there are any."""
    offer = state.proposal
    ended = end_war(state, offer if offer and offer.purpose == PEACE_TERMS else None)
    return Account(state, ended.state, ended.notes)
