"""The journal in words, for the log and for the line that describes a computer's move."""

from collections.abc import Callable
from typing import Any

from hotw_qt.core.journal import Entry
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import counted, roman
from hotw_qt.games.history.ui.phrases import epoch_text, percent, place_name, score_lines
from hotw_qt.storage.saves.errors import DAMAGE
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


class _Words:
    """One note's facts, with names for its ids."""

    def __init__(self, view: HistoryView, facts: dict[str, Any]) -> None:
        self.rules, self.facts, self._seats = view.state.rules, facts, view.setup.seats
        self.player = self.name("player") if "player" in facts else ""
        self.empire = self.rules.empire_names.name_of(facts["empire"]) if facts.get("empire") else ""
        self.place = place_name(self.rules, facts.get("place", ""))
        if facts.get("place") in self.rules.board.waters.index:
            self.place = f"the {self.place}"

    def name(self, key: str) -> str:
        return str(self._seats[self.facts[key]].name)

    def count(self, noun: str, key: str = "count") -> str:
        return counted(self.facts[key], noun)


def _drafted(w: _Words) -> str:
    kept = w.facts["to"] == w.facts["player"]
    return (
        f"{w.player} keeps the empire drawn." if kept else f"{w.player} passes an empire to {w.name('to')}."
    )


def _entered(w: _Words) -> str:
    resident = w.facts["resident"]
    if resident == w.facts["empire"]:
        return f"{w.player} reinforces {w.place}."
    if resident:
        return f"{w.player} takes over {w.place} from {w.rules.empire_names.name_of(resident)}."
    return f"{w.player} occupies {w.place}."


def _battle(w: _Words) -> str:
    facts = w.facts
    attacker = (
        w.player if facts["empire"] else "A barbarian horde" if facts["unit"] == "army" else "A pirate fleet"
    )
    odds = f"({percent(facts['odds'])} to win)"
    if facts["won"]:
        verb = "beats" if facts["unit"] == "fleet" or not facts["empire"] else "conquers"
        target = (
            f"{w.name('defender')} in {w.place}"
            if verb == "beats"
            else f"{w.place} from {w.name('defender')}"
        )
        return f"{attacker} {verb} {target} {odds}."
    toll = f", destroying {w.count(facts['unit'], 'killed')}" if facts["killed"] else ""
    return f"{attacker} is beaten by {w.name('defender')} in {w.place}{toll} {odds}."


def _retreated(w: _Words) -> str:
    if not w.facts["to"]:
        return f"An army of {w.empire} in {w.place} has nowhere to retreat, and is lost."
    return f"An army of {w.empire} retreats from {w.place} to {place_name(w.rules, w.facts['to'])}."


def _scored(w: _Words) -> str:
    lines = score_lines(w.rules, w.facts["sources"])
    detail = ", ".join(f"{name if standing else name.lower()} {points}" for name, standing, points in lines)
    return f"{w.player} scores {w.facts['points']}, making {w.facts['total']}" + (
        f": {detail}." if detail else "."
    )


def _disease(w: _Words) -> str:
    if not w.facts["count"]:
        return f"The disease spares {w.place}."
    return f"Disease kills {w.count('army')} of {w.player} in {w.place}."


_TELLERS: dict[str, tuple[str, Callable[[_Words], str]]] = {
    "epoch": ("turn", lambda w: epoch_text(w.rules, w.facts["epoch"])),
    "turn": ("turn", lambda w: f"{w.empire}, led by {w.player}"),
    "drew": ("draft", lambda w: f"{w.player} draws {w.empire}, in secret."),
    "drafted": ("draft", _drafted),
    "started": ("build", lambda w: f"{w.player} starts {w.empire} in {w.place}."),
    "entered": ("build", _entered),
    "launched": (
        "build",
        lambda w: f"{w.player} launches a {'fleet' if w.empire else 'pirate fleet'} in {w.place}.",
    ),
    "fortified": ("build", lambda w: f"{w.player} builds a {w.facts['unit']} in {w.place}."),
    "held": ("build", lambda w: f"{w.player} holds fire in {w.place}."),
    "minor-ended": ("build", lambda w: f"{w.player} has finished with {w.empire}."),
    "battle": ("battle", _battle),
    "betrayed": ("battle", lambda w: f"Treachery hands {w.place} from {w.name('defender')} to {w.player}."),
    "sacked": (
        "battle",
        lambda w: (
            f"The {w.facts['was']} in {w.place} is "
            + ("destroyed." if w.facts["was"] == "city" else "reduced to a city.")
        ),
    ),
    "card": ("event", lambda w: f"{w.player} plays {w.rules.card_names.name_of(w.facts['card'])}."),
    "founded": ("event", lambda w: f"{w.player} founds a fortified city in {w.place}."),
    "disaster": ("event", lambda w: f"Disaster destroys the monument in {w.place}."),
    "barbarians": ("event", lambda w: f"Barbarians ride out of {w.place}."),
    "storm": ("event", lambda w: f"A storm sinks {w.count('fleet')} of {w.player} in {w.place}."),
    "disease": ("event", _disease),
    "famine": ("event", lambda w: f"Famine kills {w.count('army')} of {w.player} in {w.place}."),
    "retreated": ("loss", _retreated),
    "stranded": ("loss", lambda w: f"{w.player} loses {w.count('fleet')} in {w.place} for want of a port."),
    "monument": ("score", lambda w: f"{w.player} raises a monument in {w.place}."),
    "scored": ("score", _scored),
    "pre-eminent": (
        "score",
        lambda w: f"{w.player} leads Epoch {roman(w.facts['epoch'])}, and draws a bonus.",
    ),
    "bonus-drawn": ("score", lambda w: f"The secret bonus is worth {w.facts['points']}."),
    "bonus-counted": ("score", lambda w: f"{w.player} adds {w.facts['points']} for pre-eminence."),
    "over": ("turn", lambda w: f"{w.player} wins the game"),
}


def messages(entry: Entry, view: HistoryView) -> list[Message]:
    told = []
    for note in entry.notes:
        if note.kind not in _TELLERS:
            continue
        kind, tell = _TELLERS[note.kind]
        try:
            text = tell(_Words(view, note.facts))
        except DAMAGE:
            continue  # a note from a damaged save says nothing, and play goes on
        told.append(
            Message(text, kind, note.facts.get("place"), note.facts.get("player"), heading=kind == "turn")
        )
    return told
