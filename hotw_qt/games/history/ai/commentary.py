"""A line on a battle that has just been fought. It takes no thought, so it needs no worker."""

from hotw_qt.core.journal import Note
from hotw_qt.core.wording import percent
from hotw_qt.games.history.ai.phrases import place_name
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.battle import Battle, win_chance
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import counted, listed

_LONG_ODDS = 0.35
_SHORT_ODDS = 0.7
_OBSTACLES = {"strait": "the strait", "landing": "the landing", "mountain": "the mountains"}


def comment(view: HistoryView, note: Note) -> str:
    """Addressed to the viewer if they fought. Empty for a note that is not of a battle."""
    if not isinstance(note, notes.Fought):
        return ""
    battle = note.terms
    place = place_name(view.state, "lands" if note.unit == "army" else "waters", note.place)
    is_barbarian = note.unit == "army" and not note.empire
    attacker, defender = (
        "you" if seat == view.seat else view.setup.seats[seat].name for seat in (note.player, note.defender)
    )
    if is_barbarian:
        attacker = "the barbarians"
    odds = note.odds
    if note.won:
        lead = "Against the odds, " if odds < _LONG_ODDS else "As expected, " if odds >= _SHORT_ODDS else ""
        deed = f"{'sacked' if is_barbarian else 'took'} {place} from {defender}"
        despite = f", despite {hindrance}" if (hindrance := _hindrance(battle)) else ""
        return f"{lead}{attacker if lead else _opening(attacker)} {deed}{despite} ({percent(odds)} odds)."
    if is_tie(note):
        text = f"{_opening(attacker)} tied with {defender} in {place}, which cost both sides"
        return f"{text} (the attack had {percent(odds)} odds).{_aftermath(note)}"
    lead = "Unluckily, " if odds >= _SHORT_ODDS else "Not surprisingly, " if odds < _LONG_ODDS else ""
    if lead == "Unluckily, " and attacker != "you":
        lead = "Against the odds, "
    text = f"{lead}{defender if lead else _opening(defender)} held {place} against {attacker}"
    if hindrance := _hindrance(battle):
        text += f", helped by {hindrance}"
    return f"{text} (the attack had {percent(odds)} odds).{_aftermath(note)}"


def terms_by_round(note: notes.Fought) -> list[Battle]:
    """What each roll was judged by: a fort that has taken a loss adds nothing to the next."""
    battle, found = note.terms, []
    for attack, defence in note.rolls:
        found.append(battle)
        if battle.shielded and battle.verdict(max(attack), max(defence)) > 0:
            battle = battle.after_hits(battle.hits_of_a_win)
    return found


def is_tie(note: notes.Fought) -> bool:
    """Whether it ended in a tie that cost both sides."""
    return not note.won and terms_by_round(note)[-1].verdict(*map(max, note.rolls[-1])) == 0


def toll_text(unit: str, killed: int, razed: bool, fort: str) -> str:
    """What a defender loses, or "" for nothing."""
    return listed([f"the {fort}"] * razed + [counted(killed, unit)] * bool(killed))


def _aftermath(note: notes.Fought) -> str:
    battle = note.terms
    if note.killed == battle.defenders:
        return " Nobody is left to defend it."
    if not (toll := toll_text(note.unit, note.killed, note.razed, battle.fort)):
        return ""
    again = percent(win_chance(battle.after_hits(note.killed + note.razed)))
    return f" It cost {toll}, so the same attack is now {again}."


def _opening(who: str) -> str:
    """A player's name is left as they wrote it."""
    return who.capitalize() if who in ("you", "the barbarians") else who


def _hindrance(battle: Battle) -> str:
    if battle.fort:
        return f"the {battle.fort}"
    return battle.obstacle and _OBSTACLES.get(battle.obstacle, f"the {battle.obstacle.replace('-', ' ')}")
