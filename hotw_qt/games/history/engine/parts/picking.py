"""Steps that work on places: on all that fit, or on those that the player picks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice, flag, number
from hotw_qt.games.history.engine.masks import NONE, mask_of, members, union
from hotw_qt.games.history.engine.parts.base import MOST_UNITS, Offer, Step
from hotw_qt.games.history.engine.parts.places import WHERE, Lands, Waters
from hotw_qt.games.history.engine.state import Chosen, State

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules

PIECES = "Pieces"  # their heading in the editor's menu

_AREAS = {"area": "One area, for all its lands", "two-areas": "Two adjacent areas, for all their lands"}


class OnPlaces(Step):
    picks: int = number(
        "How many the player picks; with none, it takes all that fit", 1, MOST_UNITS, 0, WHERE
    )
    up_to: bool = flag("The player may stop sooner", WHERE)

    def places(self, state: State) -> int:
        """Those that fit, and on which it can do something."""
        raise NotImplementedError

    def affect(self, state: State, place: int, context: Context) -> bool:
        raise NotImplementedError

    def pick_count(self) -> int:
        return self.picks

    def where(self, rules: Rules) -> str:
        """Its places, as the card words them."""
        raise NotImplementedError

    def in_each(self, rules: Rules) -> str:
        return f"{'each of ' * (self.picks > 1)}{self.where(rules)}"

    def may_stop(self) -> bool:
        return self.up_to

    def targets(self, state: State) -> int:
        picks = state.turn.picks
        return self.places(state) & ~mask_of(picks) if picks else self.places(state)

    def pick(self, state: State, target: int, context: Context) -> bool:
        return self.affect(state, target, context)

    def affect_all(self, state: State, places: list[int], context: Context) -> bool:
        """One that an earlier one's fate has put out of the running is passed over."""
        results = [self.affect(state, place, context) for place in places if self.is_open(state, place)]
        return any(results)

    def is_open(self, state: State, place: int) -> bool:
        return True

    def offers(self) -> Offer:
        return Offer(places=True)

    def faults(self, rules: Rules) -> Iterator[str]:
        if self.up_to and not self.picks:
            yield "it lets the player stop sooner, but has no places to pick"


class OnLands(Lands, OnPlaces):
    whole: str = choice("Or the player picks", _AREAS, "", WHERE)

    def suitable(self, state: State) -> int:
        """The lands on which it can do something."""
        return -1

    def places(self, state: State) -> int:
        lands = self.lands(state, state.turn.player, state.turn.chosen)
        return lands and lands & self.suitable(state)

    def play(self, state: State, context: Context) -> bool:
        lands = self.places(state)
        succeeded = self.affect_all(state, state.rules.board.in_id_order(lands), context)
        state.turn.chosen = Chosen(lands, 0, state.turn.chosen.player)
        return succeeded

    def pick_count(self) -> int:
        return self.picks or (1 if self.whole == "area" else 2 if self.whole else 0)

    def target_table(self) -> str:
        return "areas" if self.whole else "lands"

    def targets(self, state: State) -> int:
        if not self.whole:
            return super().targets(state)
        board, picks = state.rules.board, state.turn.picks
        if picks:
            return board.area_adjacent[picks[0]]
        areas = board.areas_of(self.places(state))
        if self.whole == "area":
            return areas
        return mask_of(area for area in members(areas) if board.area_adjacent[area])

    def can_begin(self, state: State) -> bool:
        is_plain = self.picks or self.whole == "area"
        return bool(self.places(state)) if is_plain else super().can_begin(state)

    def struck(self, state: State, target: int) -> int:
        """The lands that this pick would work on, or that playing would, if the target is NONE."""
        if target == NONE:
            return self.places(state)
        if not self.whole:
            return 1 << target
        return self.places(state) & union(state.rules.board.area_lands, mask_of((*state.turn.picks, target)))

    def pick(self, state: State, target: int, context: Context) -> bool:
        if not self.whole:
            return self.affect(state, target, context)
        is_last = len(state.turn.picks) + 1 == self.pick_count()
        return is_last and self.affect_all(
            state, state.rules.board.in_id_order(self.struck(state, target)), context
        )

    def chosen(self, state: State, picks: tuple[int, ...]) -> Chosen:
        lands = union(state.rules.board.area_lands, mask_of(picks)) if self.whole else mask_of(picks)
        return Chosen(lands, 0, state.turn.chosen.player)

    def where(self, rules: Rules) -> str:
        text = self.lands_text(rules, self.picks, up_to=self.up_to, are_picked=bool(self.picks))
        if not self.whole:
            return text
        areas = "one area" if self.whole == "area" else "two adjacent areas"
        return f"{text} in {areas}" if self.is_filtered else areas

    def wanted(self, state: State) -> str:
        """One place that it could take, for a prompt."""
        return self.lands_text(state.rules, 1, are_picked=True)

    def prompt(self, state: State) -> str:
        picks = state.turn.picks
        if self.whole and picks:
            return f"Pick an area next to {state.rules.board.areas.names[picks[0]]}."
        return f"Pick {'an area with ' * bool(self.whole)}{self.wanted(state)}."

    def refusal(self, state: State) -> str | None:
        return f"It needs {self.wanted(state)}." if self.pick_count() and not self.targets(state) else None

    def scene(self, rules: Rules) -> int:
        return self.land

    def faults(self, rules: Rules) -> Iterator[str]:
        yield from super().faults(rules)
        if self.picks and self.whole:
            yield "the player cannot pick both single lands and whole areas in one step"

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.whole == "two-areas" and not any(rules.board.area_adjacent):
            return "no two areas are adjacent"
        return self.lands_futility(rules)

    def refers_to(self) -> Offer:
        return self.lands_refer_to()


class OnWaters(Waters, OnPlaces):
    def suitable(self, state: State) -> int:
        return -1

    def places(self, state: State) -> int:
        return self.waters(state, state.turn.player, state.turn.chosen) & self.suitable(state)

    def play(self, state: State, context: Context) -> bool:
        waters = self.places(state)
        in_order = sorted(members(waters), key=state.rules.board.waters.ids.__getitem__)
        succeeded = self.affect_all(state, in_order, context)
        state.turn.chosen = Chosen(0, waters, state.turn.chosen.player)
        return succeeded

    def can_begin(self, state: State) -> bool:
        return bool(self.places(state)) if self.picks else super().can_begin(state)

    def target_table(self) -> str:
        return "waters"

    def chosen(self, state: State, picks: tuple[int, ...]) -> Chosen:
        return Chosen(0, mask_of(picks), state.turn.chosen.player)

    def where(self, rules: Rules) -> str:
        return self.waters_text(rules, self.picks, up_to=self.up_to)

    def wanted(self, state: State) -> str:
        return self.waters_text(state.rules, 1)

    def prompt(self, state: State) -> str:
        return f"Pick {self.wanted(state)}."

    def refusal(self, state: State) -> str | None:
        return f"It needs {self.wanted(state)}." if self.picks and not self.targets(state) else None

    def futility(self, rules: Rules, card: Card) -> str | None:
        return self.waters_futility(rules)

    def refers_to(self) -> Offer:
        return self.waters_refer_to()
