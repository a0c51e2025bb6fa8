"""What is in force, in words: whose it is, what it does and when it ends."""

import re
from typing import NamedTuple

from hotw_qt.games.history.engine import attacks, combat, lasting
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.parts.modifier import DURATIONS, Modifier
from hotw_qt.games.history.engine.state import THIS_TURN, Lasting, State
from hotw_qt.games.history.engine.words import roman

_IRREGULAR = {"have": "has", "are": "is", "may": "may"}


class Effect(NamedTuple):
    colour: str  # of the player whose it is
    title: str
    ending: str
    text: str

    @property
    def in_full(self) -> str:
        return f"{self.title}, {self.ending}\n{self.text}"


def effects_in_force(view: HistoryView, with_this_turns: bool) -> list[Effect]:
    """Those aimed at the viewer come first, and then the newest."""
    found = [pair for pair in lasting.in_force(view.state) if with_this_turns or pair[1].until != THIS_TURN]
    found.reverse()
    found.sort(key=lambda pair: pair[1].chosen.player != view.seat)
    return [_effect(view, *pair) for pair in found]


def cards_in_battle(state: State, land: int, is_a_build: bool) -> list[str]:
    """The names of whatever in force bears on an attack on this land. Only a build is helped."""
    entries = [each.entry for each in attacks.helps(state, land)] if is_a_build else []
    if combat.is_enemy_land(state, land):
        bare = state.copy()
        bare.lasting = ()
        plain = combat.land_battle(bare, land)
        defences = lasting.in_force(state, state.holder(land))
        entries += [entry for each, entry in defences if each.defended(state, entry, plain, land) != plain]
    return list(dict.fromkeys(state.rules.cards[entry.card].name for entry in entries))


def _effect(view: HistoryView, modifier: Modifier, entry: Lasting) -> Effect:
    seats, rules = view.setup.seats, view.state.rules
    card, owner = rules.cards[entry.card], seats[entry.player]
    text = modifier.text(rules)
    if modifier.ends_list:  # a trigger is nothing without the steps that wait for it
        text = card.text(rules)
    else:  # "the next epoch" does not stay true, so the ending is told apart
        text = text.removeprefix(DURATIONS[modifier.lasts]).lstrip(", ")
    text = text[:1].upper() + text[1:]
    if entry.player != view.seat:
        text = _told_of(owner.name, text)
    if entry.chosen.player != NONE:
        text = re.sub(r"\b[Tt]hat player\b", lambda _: seats[entry.chosen.player].name, text)
    whose = "Your" if entry.player == view.seat else f"{owner.name}’s"
    return Effect(owner.colour, f"{whose} {card.name}", _ending(view, modifier, entry), text)


def _ending(view: HistoryView, modifier: Modifier, entry: Lasting) -> str:
    target = entry.chosen.player
    if target != NONE and modifier.levy(view.state, entry, target) is not None:
        return f"until the next turn of {view.setup.seats[target].name}"
    if modifier.lasts == "next-attack":
        return "for one attack"
    return "for this turn" if entry.until == THIS_TURN else f"to the end of Epoch {roman(entry.until)}"


def _told_of(name: str, text: str) -> str:
    """A card speaks to its player as "you", which on the screen means the viewer."""

    def reworded(found: re.Match[str]) -> str:
        if verb := found["verb"]:
            return f"{name} {_IRREGULAR.get(verb, f'{verb}s')}"
        return name if found[0] == "yours" else f"{name}’s"

    return re.sub(r"\b[Yy]ou(?:rs?\b| (?P<verb>[a-z]+))", reworded, text)
