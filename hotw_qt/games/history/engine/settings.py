"""Ways to play. A rule set lists only those that it changes, so each default is the standard game's."""

from dataclasses import dataclass

from hotw_qt.core.parameters import choice, explained, flag, number
from hotw_qt.games.history.engine.constants import MOST_DICE, MOST_PLAYERS

MOST_BID = 99

_DRAFT, _CARDS, _TEAMS, _COMBAT, _BOARD = "The draft", "Cards", "Teams", "Combat", "Building and scoring"
LENT = "lent"

_DRAFTS = {
    "strength": "The lowest total strength draws first",
    "score": "The lowest score draws first",
    "open": "An open pick",
    "auction": "An auction, paid in points",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    draft: str = explained(
        choice("How empires are shared out", _DRAFTS, "strength", _DRAFT),
        "A drawn empire is kept or passed in secret. In an open pick or an auction, all are face up.",
    )
    purse: int = explained(
        number("Points that each player starts with", 0, MOST_BID, 10, _DRAFT),
        "Something to bid with in Epoch I. What is not spent counts as score.",
        needs=("draft", "auction"),
    )
    highest_bid: int = explained(
        number("The highest bid", 1, MOST_BID, 60, _DRAFT),
        "Whoever bids this much cannot be outbid.",
        needs=("draft", "auction"),
    )
    deal: str = explained(
        choice("Cards are dealt", {"start": "At the start", "epoch": "In each epoch"}, "start", _CARDS),
        "An epoch’s deal is from all the cards that can be played in it. Played cards are shuffled back.",
    )
    cards_per_epoch: int = explained(
        number("Cards dealt to each player in an epoch", 1, 9, 2, _CARDS),
        "Those that are not played are kept.",
        needs=("deal", "epoch"),
    )
    one_of_a_name: bool = explained(
        flag("Two cards of one name may not be played in a turn", _CARDS),
        "A second copy has to wait for a later turn.",
    )
    team_size: int = explained(
        number("Players in a team", 2, MOST_PLAYERS // 2, 0, _TEAMS),
        "Team mates’ scores are added. It takes at least two whole teams, whose seats alternate.",
    )
    ties: str = explained(
        choice(
            "A tied roll",
            {"reroll": "Is rolled again", "both-lose": "Costs each side a unit"},
            "reroll",
            _COMBAT,
        ),
        "When both sides lose a unit, a land can be left vacant.",
    )
    fort_takes_loss: bool = explained(
        flag("A fort takes the defender’s first loss", _COMBAT),
        "The fort falls in place of an army, and the battle goes on without it.",
    )
    landing_dice: int = explained(
        number("Dice of a defender against a landing", 1, MOST_DICE, 0, _COMBAT),
        "With none, an attack from the water is like any other difficult attack.",
    )
    hard_straits: bool = explained(
        flag("A strait is difficult even with a fleet in it", _COMBAT),
        "Otherwise any fleet of the attacker’s makes the crossing easy.",
    )
    no_retreats: bool = explained(
        flag("Armies in a start land are removed, and never retreat", _COMBAT),
        "Otherwise they move to a neighbouring land of their empire.",
    )
    fleets: str = explained(
        choice(
            "Fleets",
            {"built": "Are built, fight and score", "lent": "Are lent for the turn, and only carry armies"},
            "built",
            _BOARD,
        ),
        "Lent fleets are free, one in each water that the empire navigates. Seas then score nothing.",
    )
    control_lands: int = explained(
        number("Fewest lands for control, if no rival is in the area", 1, 99, 0, _BOARD),
        "With none, control takes every land of the area.",
    )

    @property
    def lends_fleets(self) -> bool:
        return self.fleets == LENT

    @property
    def is_face_up(self) -> bool:
        """Whether everybody knows who has which empire."""
        return self.draft in ("open", "auction")

    @property
    def orders_by_strength(self) -> bool:
        return self.draft in ("strength", "open")

    @property
    def deals_each_epoch(self) -> bool:
        return self.deal == "epoch"

    @property
    def side_size(self) -> int:
        """Without teams, each player is a side of one."""
        return self.team_size or 1
