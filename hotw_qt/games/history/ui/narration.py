"""The journal in words, for the log and for the line that describes a computer's move."""

from itertools import groupby

from hotw_qt.core.journal import Entry, Note
from hotw_qt.core.wording import percent
from hotw_qt.games.history.ai.commentary import is_tie, toll_text
from hotw_qt.games.history.engine import notes, open_draft
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.state import DRAFT, RETREAT
from hotw_qt.games.history.engine.words import counted, listed, roman
from hotw_qt.games.history.ui import open_draft_text, team_text
from hotw_qt.games.history.ui.cards.news import card_line, gains_line
from hotw_qt.games.history.ui.phrases import arrival_text, epoch_text, place_phrase, score_lines
from hotw_qt.games.history.ui.recap.march import is_loan
from hotw_qt.ui.window.game_screen import Message

MESSAGE_KINDS = {
    "turn": "Epochs and turns",
    "draft": "The draft",
    "build": "Builds",
    "battle": "Battles",
    "event": "Events",
    "loss": "Retreats and losses",
    "score": "Monuments and scores",
}


_MOST_NAMED = 3
_SHOWN_ELSEWHERE = (notes.EpochOpened, notes.TurnBegan, notes.Drew, notes.Scored, notes.PreEminent)


def messages(entry: Entry, view: HistoryView) -> list[Message]:
    told, has_hit = [], any(_toll(note) for note in entry.notes)
    for _, run in groupby(enumerate(entry.notes), lambda pair: _run_of(pair[0], pair[1], view.state.rules)):
        note, *rest = (each for _, each in run)
        if line := _run_line([note, *rest], view):
            kind, text = line
            place = note.place if isinstance(note, notes.PlaceNote | notes.Sacked) else None
            player = note.player if isinstance(note, notes.PlayerNote) else None
            # The news has room for only so much, and whom a card struck matters more than whom it spared.
            is_news = not isinstance(note, _SHOWN_ELSEWHERE) and not (has_hit and _toll(note) == 0)
            told.append(Message(text, kind, place, player, kind == "turn", is_news))
    return told


def situation(view: HistoryView) -> str:
    state, seats = view.state, view.setup.seats
    if view.to_act is None:
        return ""
    if state.phase == RETREAT:
        return arrival_text(view)
    if open_draft.is_under_way(state):
        return open_draft_text.situation(view, seats[view.to_act].name)
    if state.phase == DRAFT:
        return f"{seats[view.to_act].name} draws an empire for Epoch {roman(state.epoch)}."
    return f"{seats[state.turn.player].name} leads {state.rules.empires[state.turn.empire].name}."


def _toll(note: Note) -> int | None:
    if isinstance(note, notes.WorkStruck):
        return note.removed
    return note.count if isinstance(note, notes.Losses) else None


def _run_of(number: int, note: Note, rules: Rules) -> object:
    """Neighbouring notes for which this is the same are told in one line."""
    if isinstance(note, notes.Gained):
        return note.kind, note.card
    if isinstance(note, notes.CardsDrawn | notes.CardsSeen):
        return notes.CardsDrawn.kind, note.player
    return note.kind if is_loan(note, rules) else number


def _run_line(run: list[Note], view: HistoryView) -> tuple[str, str] | None:
    rules, last = view.state.rules, run[-1]
    if gains := [note for note in run if isinstance(note, notes.Gained)]:
        return "score" if any(each.what == "point" for each in gains) else "event", gains_line(gains, view)
    if loans := [note for note in run if isinstance(note, notes.Launched) and is_loan(note, rules)]:
        waters = [place_phrase(rules, note.place) for note in loans]
        where = listed(waters) if len(waters) <= _MOST_NAMED else f"{len(waters)} waters"
        player = view.setup.seats[loans[0].player].name
        return "build", f"{player} is lent {'fleets' if waters[1:] else 'a fleet'} for the turn, in {where}."
    return ("event", text) if (text := card_line(last, view)) else _line(last, view)


def _line(note: Note, view: HistoryView) -> tuple[str, str] | None:
    """The kind of message, and its words."""
    rules, seats = view.state.rules, view.setup.seats
    empire = rules.empire_names.name_of
    player = seats[note.player].name if isinstance(note, notes.PlayerNote) else ""
    place = place_phrase(rules, note.place) if isinstance(note, notes.PlaceNote | notes.Sacked) else ""
    if line := open_draft_text.log_line(note, view, player):
        return "draft", line
    match note:
        case notes.EpochOpened():
            return "turn", epoch_text(rules, note.epoch)
        case notes.TurnBegan():
            return "turn", f"{empire(note.empire)}, led by {player}"
        case notes.GameEnded() if note.mates:
            return "turn", team_text.victory(view, note)
        case notes.GameEnded():
            return "turn", f"{player} wins the game"
        case notes.Drew():
            return "draft", f"{player} draws {empire(note.empire)}, in secret."
        case notes.Drafted() if note.to == note.player:
            return "draft", f"{player} keeps the empire drawn."
        case notes.Drafted():
            return "draft", f"{player} passes an empire to {seats[note.to].name}."
        case notes.Started():
            return "build", f"{player} starts {empire(note.empire)} in {place}."
        case notes.Entered(resident=""):
            return "build", f"{player} occupies {place}."
        case notes.Entered() if note.resident == note.empire:
            return "build", f"{player} reinforces {place}."
        case notes.Entered():
            return "build", f"{player} takes over {place} from {empire(note.resident)}."
        case notes.Launched():
            return "build", f"{player} launches a {'fleet' if note.empire else 'pirate fleet'} in {place}."
        case notes.Fortified():
            return "build", f"{player} builds a {note.unit} in {place}."
        case notes.HeldFire():
            return "build", f"{player} holds fire in {place}."
        case notes.MinorEnded():
            return "build", f"{player} has finished with {empire(note.empire)}."
        case notes.Fought():
            return "battle", _battle(note, player, seats[note.defender].name, place)
        case notes.Betrayed():
            return "battle", f"Treachery hands {place} from {seats[note.defender].name} to {player}."
        case notes.Sacked(was="city"):
            return "battle", f"The city in {place} is destroyed."
        case notes.Sacked():
            return "battle", f"The capital in {place} is reduced to a city."
        case notes.CardPlayed():
            return "event", f"{player} plays {rules.card_names.name_of(note.card)}."
        case notes.Founded():
            return "event", f"{player} founds a fortified city in {place}."
        case notes.DisasterStruck():
            return "event", f"Disaster destroys the monument in {place}."
        case notes.BarbariansRose():
            return "event", f"Barbarians ride out of {place}."
        case notes.StormStruck():
            return "event", f"A storm sinks {counted(note.count, 'fleet')} of {player} in {place}."
        case notes.DiseaseStruck(count=0):
            return "event", f"The disease spares {place}."
        case notes.DiseaseStruck():
            return "event", f"Disease kills {counted(note.count, 'army')} of {player} in {place}."
        case notes.FamineStruck():
            return "event", f"Famine kills {counted(note.count, 'army')} of {player} in {place}."
        case notes.Retreated(to="") if rules.settings.no_retreats:
            return "loss", f"An army of {empire(note.empire)} in {place} is removed."
        case notes.Retreated(to=""):
            return "loss", f"An army of {empire(note.empire)} in {place} has nowhere to retreat, and is lost."
        case notes.Retreated():
            return (
                "loss",
                f"An army of {empire(note.empire)} retreats from {place} to {place_phrase(rules, note.to)}.",
            )
        case notes.Stranded():
            return "loss", f"{player} loses {counted(note.count, 'fleet')} in {place} for want of a port."
        case notes.MonumentRaised():
            return "score", f"{player} raises a monument in {place}."
        case notes.Scored():
            return "score", _scored(note, player, rules)
        case notes.PreEminent():
            return "score", f"{player} leads Epoch {roman(note.epoch)}, and draws a bonus."
        case notes.BonusDrawn():
            return "score", f"The secret bonus is worth {note.points}."
        case notes.BonusCounted():
            return "score", f"{player} adds {note.points} for pre-eminence."
    return None


def _battle(note: notes.Fought, player: str, defender: str, place: str) -> str:
    attacker = player if note.empire else "A barbarian horde" if note.unit == "army" else "A pirate fleet"
    attacker += f" ({percent(note.odds)} odds in this battle)"
    if not note.won:
        toll = toll_text(note.unit, note.killed, note.razed, note.terms.fort)
        if not is_tie(note):
            return f"{attacker} is beaten by {defender} in {place}{toll and f', destroying {toll}'}."
        if note.killed == note.terms.defenders:
            return f"{attacker} ties with {defender} in {place}: both sides die, and nobody holds it."
        return f"{attacker} ties with {defender} in {place}, and is lost along with {toll}."
    if note.unit == "fleet" or not note.empire:
        return f"{attacker} beats {defender} in {place}."
    return f"{attacker} conquers {place} from {defender}."


def _scored(note: notes.Scored, player: str, rules: Rules) -> str:
    lines = score_lines(rules, note.sources)
    detail = ", ".join(f"{name if standing else name.lower()} {points}" for name, standing, points in lines)
    return f"{player} scores {note.points}, making {note.total}" + (f": {detail}." if detail else ".")
