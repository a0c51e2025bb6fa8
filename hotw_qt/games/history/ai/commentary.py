"""A line on a battle that has just been fought. It takes no thought, so it needs no worker."""

from hotw_qt.core.journal import Note
from hotw_qt.games.history.ai.phrases import percent, place_name
from hotw_qt.games.history.engine.battle import Battle, win_chance
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import counted

_LONG_ODDS = 0.35
_SHORT_ODDS = 0.7
_OBSTACLES = {"strait": "the strait", "landing": "the landing", "mountain": "the mountains"}


def comment(view: HistoryView, note: Note) -> str:
    """On a `battle` note, addressed to the viewer if they fought. "" for any other note."""
    if note.kind != "battle":
        return ""
    facts, battle = note.facts, Battle(**note.facts["terms"])
    place = place_name(view.state, "lands" if facts["unit"] == "army" else "waters", facts["place"])
    is_barbarian = facts["unit"] == "army" and not facts["empire"]
    attacker, defender = (
        "you" if seat == view.seat else view.setup.seats[seat].name
        for seat in (facts["player"], facts["defender"])
    )
    if is_barbarian:
        attacker = "the barbarians"
    odds = facts["odds"]
    if facts["won"]:
        lead = "Against the odds, " if odds < _LONG_ODDS else "As expected, " if odds >= _SHORT_ODDS else ""
        deed = f"{'sacked' if is_barbarian else 'took'} {place} from {defender}"
        despite = f", despite {hindrance}" if (hindrance := _hindrance(battle)) else ""
        return f"{lead}{attacker if lead else _opening(attacker)} {deed}{despite} ({percent(odds)} to win)."
    lead = "Unluckily, " if odds >= _SHORT_ODDS else "Not surprisingly, " if odds < _LONG_ODDS else ""
    if lead == "Unluckily, " and attacker != "you":
        lead = "Against the odds, "
    text = f"{lead}{defender if lead else _opening(defender)} held {place} against {attacker}"
    if hindrance := _hindrance(battle):
        text += f", helped by {hindrance}"
    text += f" (the attack was {percent(odds)} to win)."
    if facts["killed"]:
        again = percent(win_chance(battle._replace(defenders=battle.defenders - facts["killed"])))
        text += f" It cost {counted(facts['killed'], facts['unit'])}, so the same attack is now {again}."
    return text


def _opening(who: str) -> str:
    """A player's name is left as they wrote it."""
    return who.capitalize() if who in ("you", "the barbarians") else who


def _hindrance(battle: Battle) -> str:
    if battle.fort:
        return f"the {battle.fort}"
    return battle.obstacle and _OBSTACLES.get(battle.obstacle, f"the {battle.obstacle.replace('-', ' ')}")
