"""Ways to play. A rule set lists only those that it changes, so each default is the standard game's."""

from dataclasses import dataclass

from hotw_qt.core.parameters import choice, flag, number
from hotw_qt.games.history.engine.constants import MOST_DICE

_DRAFT, _CARDS, _COMBAT, _BOARD = "The draft", "Cards", "Combat", "Building and scoring"


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    draft: str = choice(
        "How empires are shared out",
        {"strength": "The lowest total strength draws first", "score": "The lowest score draws first"},
        "strength",
        _DRAFT,
    )
    one_of_a_name: bool = flag("Two cards of one name may not be played in a turn", _CARDS)
    ties: str = choice(
        "A tied roll", {"reroll": "Is rolled again", "both-lose": "Costs each side a unit"}, "reroll", _COMBAT
    )
    fort_takes_loss: bool = flag("A fort takes the defender’s first loss", _COMBAT)
    landing_dice: int = number(
        "Dice of a defender against a landing, if they differ", 1, MOST_DICE, 0, _COMBAT
    )
    hard_straits: bool = flag("A strait is difficult even with a fleet in it", _COMBAT)
    no_retreats: bool = flag("Armies in a start land are removed, and never retreat", _COMBAT)
    fleets: str = choice(
        "Fleets",
        {"built": "Are built, fight and score", "lent": "Are lent for the turn, and only carry armies"},
        "built",
        _BOARD,
    )
    control_lands: int = number("Lands for control with no rival in the area, not all", 1, 99, 0, _BOARD)

    @property
    def lends_fleets(self) -> bool:
        return self.fleets == "lent"
