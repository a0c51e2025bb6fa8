"""Picks that change nothing, and only tell later steps where or whom."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import flag
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.masks import NONE, mask_of
from hotw_qt.games.history.engine.parts.base import Aiming, Offer, Purpose, Step, card_id
from hotw_qt.games.history.engine.parts.picking import OnLands, OnPlaces, OnWaters
from hotw_qt.games.history.engine.state import Chosen, State

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Rules


_PICKS: Final = "Picks for later steps"


class _Marking(OnPlaces):
    family = _PICKS
    example = "picks=1"

    def text(self, rules: Rules) -> str:
        return f"{'Pick' if self.pick_count() else 'Consider'} {self.where(rules)}."

    def affect(self, state: State, place: int, context: Context) -> bool:
        if self.picks:
            id_ = state.rules.names_of(self.target_table()).ids[place]
            context.tell(notes.PlacePicked(place=id_, player=state.turn.player, card=card_id(state)))
        return True

    def purpose(self) -> Purpose:
        return "nothing"

    def aiming(self) -> Aiming:
        return "prepare"


class PickLands(OnLands, _Marking):
    """It changes nothing. Later steps can work on the same lands, or on those next to them."""

    name = "pick-lands"
    label = "Pick lands"


class PickWaters(OnWaters, _Marking):
    """It changes nothing. Later steps can work on the same waters, or on their coasts."""

    name = "pick-waters"
    label = "Pick waters"


class PickPlayer(Step):
    """You pick a player, whom later steps can name as “the player picked before”."""

    name = "pick-player"
    label = "Pick a rival"
    family = _PICKS

    anyone: bool = flag("Any player may be picked, myself included")

    def text(self, rules: Rules) -> str:
        return f"Pick a {'player' if self.anyone else 'rival'}."

    def pick_count(self) -> int:
        return 1

    def target_table(self) -> str:
        return "players"

    def targets(self, state: State) -> int:
        return mask_of(range(len(state.players)) if self.anyone else state.rivals(state.turn.player))

    def prompt(self, state: State) -> str:
        return self.text(state.rules)

    def pick(self, state: State, target: int, context: Context) -> bool:
        context.tell(notes.PlayerPicked(player=state.turn.player, card=card_id(state), picked=target))
        return True

    def chosen(self, state: State, picks: tuple[int, ...]) -> Chosen:
        return state.turn.chosen._replace(player=picks[0] if picks else NONE)

    def offers(self) -> Offer:
        return Offer(player=True)

    def purpose(self) -> Purpose:
        return "nothing"
