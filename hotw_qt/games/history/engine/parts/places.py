"""Which lands or waters a part means. Every filter that is set must fit."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields
from functools import cached_property, reduce
from operator import or_
from typing import TYPE_CHECKING, Final

from hotw_qt.core.parameters import Declared, choice, flag, reference
from hotw_qt.games.history.engine import reach
from hotw_qt.games.history.engine.board import TERRAINS, Board
from hotw_qt.games.history.engine.masks import NONE, mask_of, members, union
from hotw_qt.games.history.engine.parts.base import Offer
from hotw_qt.games.history.engine.parts.players import players_meant
from hotw_qt.games.history.engine.state import Chosen, State
from hotw_qt.games.history.engine.words import counted, listed, number_word, plural

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Rules

WHERE: Final = "Where"

# Each has the words of a form, and then those of a card.
_OWNERS: Final = {
    "mine": ("Me", "of yours"),
    "empire": ("My empire", "of your empire"),
    "past": ("One of my past empires", "of your past empires"),
    "rival": ("A rival", "held by a rival"),
    "picked": ("The player picked before", "held by that player"),
    "leader": ("The leader", "held by the leader"),
    "anyone": ("Anyone", ""),
    "nobody": ("Nobody", ""),
}
_NEIGHBOURS: Final = {
    "before": ("The places of an earlier step", "next to it"),
    "mine": ("A land of mine", "next to a land of yours"),
    "reach": ("Within my empire’s reach", "within your empire’s reach"),
    "rival": ("A rival’s land", "next to a rival’s land"),
    "barren": ("A barren land", "next to a barren land"),
}
PLAYERS_OF_OWNER: Final = {"mine": "me", "rival": "rivals", "picked": "picked", "leader": "leader"}

_HOLDINGS: Final = {
    "armies": "several armies",
    "fort": "a fort",
    "city": "a city",
    "capital": "a capital",
    "town": "a city or capital",
    "stronghold": "a fort, city or capital",
    "monument": "a monument",
    "resource": "a resource",
}
_HOLDING_WORDS: Final = {name: words.capitalize() for name, words in _HOLDINGS.items()}
_INCLUDED: Final = {"town": {"city", "capital"}, "stronghold": {"fort", "city", "capital", "town"}}


def _holding(what: str, state: State) -> int:
    if what == "monument":
        return state.monuments
    if what == "armies":
        return mask_of([land for land, armies in enumerate(state.armies) if armies > 1])
    if what == "resource":
        return state.rules.board.resources
    meant = _INCLUDED.get(what, {what})
    return (
        state.forts * ("fort" in meant)
        | state.cities * ("city" in meant)
        | state.capitals * ("capital" in meant)
    )


def _form_words(table: dict[str, tuple[str, str]]) -> dict[str, str]:
    return {name: words for name, (words, _) in table.items()}


def _empire_in_play(state: State, player: int) -> int:
    return state.turn.major if player == state.turn.player else state.major_of(player, state.epoch)


def quantified(count: int, noun: str, adjective: str = "", *, up_to: bool = False) -> str:
    """As in "each vacant land", "a sea" and "up to two seas". A count below 0 gives "vacant lands"."""
    words = f"{adjective} {noun}".strip()
    if count < 0:
        return f"{adjective} {plural(noun)}".strip()
    if count == 1 and not up_to:
        return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"
    return f"{'up to ' * up_to}{counted(count, noun, adjective)}" if count else f"each {words}"


class Lands(Declared):
    land: int = reference("Only this land", "lands", NONE, WHERE)
    area: int = reference("In the area", "areas", NONE, WHERE)
    owner: str = choice("Whose", _form_words(_OWNERS), "", WHERE)
    held_by: int = reference("Of the empire", "empires", NONE, WHERE)
    holds: str = choice("With", _HOLDING_WORDS, "", WHERE)
    lacks: str = choice("Without", _HOLDING_WORDS, "", WHERE)
    terrain: str = choice(
        "Guarded by", {kind: words[0].upper() + words[1:] for kind, words in TERRAINS.items()}, "", WHERE
    )
    coast: bool = flag("On a coast", WHERE)
    coast_of: int = reference("On the coast of", "waters", NONE, WHERE)
    next_to: str = choice("Next to", _form_words(_NEIGHBOURS), "", WHERE)
    next_to_land: int = reference("Next to the land", "lands", NONE, WHERE)
    same: bool = flag("Only the places of an earlier step", WHERE)

    @cached_property
    def is_filtered(self) -> bool:
        return bool(self.filters())

    @cached_property
    def _on_maps(self) -> dict[Board, int]:
        return {}

    def possible_lands(self, rules: Rules) -> int:
        """Those that the map allows, whatever the pieces."""
        board = rules.board
        lands = board.habitable
        if self.land != NONE:
            lands &= 1 << self.land
        if self.area != NONE:
            lands &= board.area_lands[self.area]
        if self.terrain:
            lands &= board.guarded_by[self.terrain]
        if self.coast:
            lands &= board.coastal
        if self.coast_of != NONE:
            lands &= board.coast[self.coast_of]
        if self.next_to_land != NONE:
            lands &= board.adjacent[self.next_to_land]
        return lands

    def lands(self, state: State, me: int, chosen: Chosen) -> int:
        lands = self._on_maps.get(state.rules.board)
        if lands is None:
            lands = self._on_maps[state.rules.board] = self.possible_lands(state.rules)
        if self.owner:
            lands &= self._owned(state, me, chosen)
        if self.held_by != NONE:
            lands &= state.lands_of[self.held_by]
        if self.holds:
            lands &= _holding(self.holds, state)
        if self.lacks:
            lands &= ~_holding(self.lacks, state)
        if self.next_to:
            lands &= self._neighbours(state, me, chosen)
        return lands & chosen.lands if self.same else lands

    def _owned(self, state: State, me: int, chosen: Chosen) -> int:
        if self.owner in ("anyone", "nobody"):
            return state.occupied if self.owner == "anyone" else ~state.occupied
        if self.owner == "empire":
            empire = _empire_in_play(state, me)
            return 0 if empire == NONE else state.lands_of[empire]
        if self.owner == "rival" and not state.rules.settings.team_size:
            return state.occupied & ~state.held[me]
        if self.owner == "past":
            return union(state.lands_of, mask_of(state.past_empires(me)))
        return union(state.held, mask_of(players_meant(PLAYERS_OF_OWNER[self.owner], state, me, chosen)))

    def _neighbours(self, state: State, me: int, chosen: Chosen) -> int:
        board = state.rules.board
        if self.next_to == "before":
            return union(board.adjacent, chosen.lands) & ~chosen.lands | union(board.coast, chosen.waters)
        if self.next_to == "reach":
            return reach.reach(state) if me == state.turn.player else 0
        if self.next_to == "rival":
            return union(board.adjacent, union(state.held, mask_of(state.rivals(me))))
        return union(board.adjacent, state.held[me] if self.next_to == "mine" else board.barren)

    def lands_text(
        self, rules: Rules, count: int = 0, *, up_to: bool = False, are_picked: bool = False
    ) -> str:
        """For so many of them: see `quantified`."""
        state = {"anyone": "occupied", "nobody": "vacant"}.get(self.owner, "")
        adjective, detail = " ".join(filter(None, (state, "coastal" * self.coast))), self._details(rules)
        if self.land != NONE:
            name = rules.board.lands.names[self.land]
        elif self.same:
            name = f"{'up to ' * up_to}{number_word(count)} of those lands" if are_picked else "that land"
        else:
            return f"{quantified(count, 'land', adjective, up_to=up_to)} {detail}".strip()
        fitting = f"{quantified(1, 'land', adjective)} {detail}".strip()
        return f"{name} (if it is {fitting})" if detail or adjective else name

    def _details(self, rules: Rules) -> str:
        board = rules.board
        having = [TERRAINS[self.terrain]] if self.terrain else []
        having += [_HOLDINGS[self.holds]] if self.holds else []
        near = [f"next to {board.lands.names[self.next_to_land]}"] if self.next_to_land != NONE else []
        near += [_NEIGHBOURS[self.next_to][1]] if self.next_to else []
        details = [
            f"of {rules.empires[self.held_by].name}" if self.held_by != NONE else "",
            _OWNERS[self.owner][1] if self.owner else "",
            f"in {board.areas.names[self.area]}" if self.area != NONE else "",
            f"on the {board.waters.names[self.coast_of]}" if self.coast_of != NONE else "",
            f"with {listed(having)}" if having else "",
            f"{'but ' * bool(having)}without {_HOLDINGS[self.lacks]}" if self.lacks else "",
            listed(near),
        ]
        return " ".join(filter(None, details))

    def filters(self) -> set[str]:
        """The names of those that are set."""
        return {field.name for field in fields(Lands) if getattr(self, field.name) != field.default}

    def lands_futility(self, rules: Rules) -> str | None:
        lands, board = self.possible_lands(rules), rules.board
        lands &= board.resources if self.holds == "resource" else -1
        lands &= ~board.resources if self.lacks == "resource" else -1
        lands &= union(board.adjacent, board.barren) if self.next_to == "barren" else -1
        is_contrary = (
            (self.holds and (self.holds == self.lacks or self.holds in _INCLUDED.get(self.lacks, ())))
            or (self.owner == "nobody" and (self.holds in ("armies", "fort") or self.held_by != NONE))
            or (self.holds == "armies" and rules.constants.armies_per_land == 1)
            or (self.same and self.next_to == "before")
        )
        return f"there can never be {self.lands_text(rules, 1)}" if is_contrary or not lands else None

    def lands_refer_to(self) -> Offer:
        return Offer(self.same or self.next_to == "before", self.owner == "picked")


_SAILORS: Final = {
    "mine": ("Me", "where you have a fleet"),
    "empire": ("My empire", "where your empire has a fleet"),
    "rival": ("A rival", "where a rival has a fleet"),
    "picked": ("The player picked before", "where that player has a fleet"),
    "leader": ("The leader", "where the leader has a fleet"),
    "anyone": ("Anyone", "with fleets in it"),
    "nobody": ("Nobody", "with no fleet in it"),
}
_SHORES: Final = {
    "before": ("The places of an earlier step", "next to it"),
    "mine": ("A land of mine", "on a coast of yours"),
    "rival": ("A rival’s land", "on a rival’s coast"),
}
_KINDS: Final = {"seas": "sea", "oceans": "ocean", "any": "water"}


def sailed_by(owner: str, state: State, me: int, chosen: Chosen) -> int:
    """The waters in which whoever is meant has a fleet."""
    if owner in ("anyone", "nobody"):
        sailed = reduce(or_, state.afloat)
        return sailed if owner == "anyone" else ~sailed
    if owner in ("empire", "past"):
        empires = [_empire_in_play(state, me)] if owner == "empire" else state.past_empires(me)
        return mask_of(
            water
            for water in members(state.afloat[me])
            if any(fleet.empire in empires and fleet.player == me for fleet in state.fleets[water])
        )
    return union(state.afloat, mask_of(players_meant(PLAYERS_OF_OWNER[owner], state, me, chosen)))


class Waters(Declared):
    kind: str = choice(
        "Waters", {"seas": "Seas", "oceans": "Oceans", "any": "Seas and oceans"}, "seas", WHERE
    )
    water: int = reference("Only this water", "waters", NONE, WHERE)
    owner: str = choice("With a fleet of", _form_words(_SAILORS), "", WHERE)
    next_to: str = choice("Next to", _form_words(_SHORES), "", WHERE)
    same: bool = flag("Only the places of an earlier step", WHERE)

    def possible_waters(self, rules: Rules) -> int:
        board = rules.board
        if self.water != NONE:
            return 1 << self.water
        return board.seas * (self.kind != "oceans") | board.oceans * (self.kind != "seas")

    def waters(self, state: State, me: int, chosen: Chosen) -> int:
        board, waters = state.rules.board, self.possible_waters(state.rules)
        if self.owner:
            waters &= sailed_by(self.owner, state, me, chosen)
        if self.next_to == "before":
            waters &= union(board.shores, chosen.lands) | union(board.water_adjacent, chosen.waters)
        elif self.next_to:
            players = [me] if self.next_to == "mine" else state.rivals(me)
            waters &= union(board.shores, union(state.held, mask_of(players)))
        return waters & chosen.waters if self.same else waters

    def fleets_meant(self, state: State, water: int) -> Iterator[int]:
        """By their places in the water."""
        turn = state.turn
        who = PLAYERS_OF_OWNER.get(self.owner, "everyone")
        players = players_meant(who, state, turn.player, turn.chosen)
        for index, fleet in enumerate(state.fleets[water]):
            if fleet.empire == turn.major if self.owner == "empire" else fleet.player in players:
                yield index

    def waters_text(
        self, rules: Rules, count: int = 0, *, up_to: bool = False, owner: str | None = None
    ) -> str:
        details = [
            _SHORES[self.next_to][1] if self.next_to else "",
            (_SAILORS[self.owner][1] if self.owner else "") if owner is None else owner,
        ]
        detail = " ".join(filter(None, details))
        if self.water == NONE and not self.same:
            return f"{quantified(count, _KINDS[self.kind], up_to=up_to)} {detail}".strip()
        name = f"the {rules.board.waters.names[self.water]}" if self.water != NONE else "that water"
        return f"{name} (if it is one {detail})" if detail else name

    def waters_futility(self, rules: Rules) -> str | None:
        return None if self.possible_waters(rules) else f"the map has no {_KINDS[self.kind]}"

    def waters_refer_to(self) -> Offer:
        return Offer(self.same or self.next_to == "before", self.owner == "picked")
