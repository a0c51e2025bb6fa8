"""What computer players say: why they make an offer, and why they turned the viewer's down."""

from collections.abc import Sequence
from typing import NamedTuple

from hotw_qt.core.journal import Entry, position_after
from hotw_qt.games.pax.ai.bargaining.explanations import objection, pitch
from hotw_qt.games.pax.ai.outlook import Temperament
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.notation import parse_clause
from hotw_qt.games.pax.engine.records import RESOLUTION
from hotw_qt.games.pax.engine.wording import clauses_in_words, names
from hotw_qt.games.pax.ui.board.liveries import colour_of
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.ui.widgets.page import Page

_ANSWERS = (notes.Answered, notes.Voted, notes.ComplianceChosen)


class Reply(NamedTuple):
    player: str
    words: str
    proposal: notes.Proposed


def temperament_of(view: PaxView, player: str) -> Temperament | None:
    """None for a person, a bot or a random player, whose reasons cannot be known."""
    computer = view.setup.seats[view.state.players.index(player)].computer
    return Temperament.of(computer) if computer and computer.skill == "normal" else None


def quoted(words: str) -> str:
    return f"“{words}”"


def covering_note(view: PaxView) -> str:
    """What comes with the offer that the viewer is to answer. It may be empty."""
    state = view.state
    if state.agenda[-1].kind != "answer" or not state.proposal:
        return ""
    temperament = temperament_of(view, state.proposal.author)
    words = pitch(state, temperament) if temperament else ""
    return words and quoted(words)


def replies(view: PaxView, fresh: Sequence[Entry]) -> list[Reply]:
    """To the viewer's proposals, in the journal's last entries. Each is reckoned as the position stood."""
    found = []
    viewer = "" if view.seat is None else view.state.players[view.seat]
    first = len(view.journal) - len(fresh)
    for index, entry in enumerate(fresh, first):
        answer = next((note for note in entry.notes if isinstance(note, _ANSWERS)), None)
        if answer is None or answer.yes or not (temperament := temperament_of(view, answer.player)):
            continue
        proposals = (view.journal[earlier].last(notes.Proposed) for earlier in range(index - 1, -1, -1))
        proposal = next(filter(None, proposals), None)
        if proposal and proposal.player == viewer:
            before = view.game.restore(position_after(view.journal[:index]), view.setup)
            found.append(Reply(answer.player, objection(before, temperament), proposal))
    return found


def _without_terms(proposal: notes.Proposed) -> str:
    return "to dismiss the case" if proposal.purpose == RESOLUTION else "peace without terms"


def replies_page(view: PaxView, said: Sequence[Reply]) -> Page:
    """Those who say the same thing say it together."""
    page, rules = Page(), view.state.rules
    for proposal in dict.fromkeys(reply.proposal for reply in said):
        terms = clauses_in_words(view.state, map(parse_clause, proposal.clauses))
        answers = [reply for reply in said if reply.proposal == proposal]
        page.line(f"You proposed: {terms or _without_terms(proposal)}.", tone="muted")
        for words in dict.fromkeys(reply.words for reply in answers):
            speakers = list(dict.fromkeys(reply.player for reply in answers if reply.words == words))
            colour = colour_of(rules, speakers[0]) if len(speakers) == 1 else ""
            page.line(f"{names(rules, speakers)}: {quoted(words)}", colour=colour)
    return page
